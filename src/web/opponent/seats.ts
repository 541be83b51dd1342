import { useEffect, useEffectEvent } from "react";
import type { Question } from "../../dice/dice.ts";
import type { Level } from "../../engine/opponent/tactics.ts";
import { usePlay } from "../game/play.ts";
import { useRemembered } from "../remembered.ts";
import { useSettings } from "../settings.ts";

export const OFFERED_LEVELS = ["easy", "normal", "hard"] as const satisfies readonly Level[];
export type OfferedLevel = (typeof OFFERED_LEVELS)[number];

/** The level of a hint, and of a turn that a game master hands over. */
export const BEST: OfferedLevel = "hard";

/** By the key of a side or a group: the computer's level, or that a player has it. */
export type Seats = Readonly<Record<string, OfferedLevel | "player" | undefined>>;

const NONE: Seats = {};

/** Who plays what in this game. A shared table's seats are its host's to give, and none is the computer's. */
export function useSeats(): [Seats, (change: Seats) => void] {
  const { spine, table } = usePlay();
  const [{ seats }, remember] = useRemembered(`${spine.id}.computer`, { seats: NONE });
  return [table ? NONE : seats, (change) => remember({ seats: { ...seats, ...change } })];
}

export const levelIn = (seat: Seats[string]): OfferedLevel | undefined =>
  OFFERED_LEVELS.find((level) => level === seat);

/** It holds through an undo or a reload, and differs from one game to the next. */
export const useSeed = (): number => usePlay().session.journal.entries[0]?.at ?? 0;

/** Answers a question in mid-roll whenever `answerTo` has an answer. */
export function useComputerAnswers(answerTo: (question: Question) => number | undefined): void {
  const { waiting, session } = usePlay();
  const { roller } = useSettings();
  const answer = waiting?.need.kind === "roll" || !waiting ? undefined : answerTo(waiting.need.question);
  const asked = answer === undefined ? undefined : JSON.stringify(waiting?.used);
  const give = useEffectEvent(() => answer !== undefined && session.giveAnswer(answer, roller));
  useEffect(() => {
    if (asked) give();
  }, [asked]);
}
