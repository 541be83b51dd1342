import type { ReactNode } from "react";
import { piecesIn } from "../../dice/fact.ts";
import { firefight } from "../../games/firefight/index.ts";
import type { Character } from "../../stored/firefight.ts";
import { among, useFirefight } from "../firefight/use-firefight.ts";
import { useWords } from "../settings.ts";
import { type Seatable, Seating } from "./seating.tsx";
import { levelIn, type OfferedLevel, useComputerAnswers, useSeats } from "./seats.ts";

const sideKey = ({ side }: Character): string => `side ${side}`;
const groupKey = ({ group }: Character): string => `group ${group}`;

/** The level at which the computer plays a character, if it does. A group's seat comes before its side's. */
export function useLevelOf(): (character: Character | undefined) => OfferedLevel | undefined {
  const [seats] = useSeats();
  return (character) => character && levelIn(seats[groupKey(character)] ?? seats[sideKey(character)]);
}

export function FirefightSeating(): ReactNode {
  const t = useWords();
  const fighters = useFirefight().state.characters.filter(({ nameOnly }) => !nameOnly);
  const parties = fighters.flatMap((one): Seatable[] => {
    const side = { key: sideKey(one), name: one.side || t("forecast.no-side") };
    const isAPart = one.group && fighters.some((other) => other.side === one.side && other.group !== one.group);
    return isAPart ? [side, { key: groupKey(one), name: one.group, within: side.key }] : [side];
  });
  return <Seating parties={[...new Map(parties.map((party) => [party.key, party])).values()]} />;
}

/** The computer's characters answer for themselves in mid-roll, as when a grenade lands among them. */
export function useCharactersAnswer(): void {
  const { state } = useFirefight();
  const levelOf = useLevelOf();
  useComputerAnswers((question) => {
    const [asked] = among(state.characters, piecesIn(question.about));
    return levelOf(asked) && firefight.usualAnswer(question, state);
  });
}
