import type { Detail, Fact } from "../../../dice/fact.ts";
import { isFact, piecesIn } from "../../../dice/fact.ts";
import type { Account } from "../../../engine/entry.ts";
import type { FirefightCommand, Placed } from "../../../stored/firefight.ts";
import { nearbyOf, sightingOf, victimsOf, volleySighting } from "../board/sighting.ts";
import { tollOf } from "../model/casualties.ts";
import { shellOf } from "../model/charges.ts";
import type { FirefightState } from "../model/state.ts";

// A hidden foe in the way of an attack is caught like anyone else, and the seats are told of it as if nobody were there.

type IsHidden = (id: number) => boolean;

/** Each attack's result when it hurts nobody. */
const HARMLESS: Readonly<Record<string, string>> = {
  "firefight.shoots": "firefight.harmless",
  "firefight.lays-fire": "firefight.lane",
  "firefight.volley": "firefight.nobody-hurt",
  "firefight.throws": "firefight.nobody-hurt",
  "firefight.goes-off": "firefight.nobody-hurt",
};

/** The account of an attack, as it would read without the hidden who were caught in it. Nothing for any other step, or if the hidden take part. */
export function withoutBystanders(account: Account, isHidden: IsHidden): Account | undefined {
  const { title, story, outcome } = account;
  const harmless = HARMLESS[title.tag];
  // A long list of shooters or targets names only its first.
  const pairs = story.map(({ about }) => about).filter(({ tag }) => tag === "firefight.shoots");
  if (!harmless || piecesIn([title, pairs]).some(isHidden)) return undefined;
  const isTold = (detail: Detail): boolean => {
    const pieces = piecesIn(detail);
    return pieces.length === 0 || !pieces.every(isHidden);
  };
  const told = (all: Detail): Fact[] => (Array.isArray(all) ? all.filter(isFact).filter(isTold) : []);
  const tollIn = (toll: Detail): Fact | undefined =>
    isFact(toll) ? tollOf(told(toll.items), told(toll.felled)) : undefined;
  const resultOf = (result: Fact): Fact => {
    if (!piecesIn(result).some(isHidden)) return result;
    const toll = tollIn(result.items ? result : result.toll);
    if (result.tag === "firefight.shell-loose") return { tag: result.tag, ...(toll && { toll }) };
    if (result.tag === "firefight.miss-but") return toll ? { ...result, toll } : { tag: "firefight.miss" };
    return toll ?? { tag: harmless };
  };
  return { ...account, story: story.filter(({ about }) => isTold(about)), outcome: outcome && resultOf(outcome) };
}

/** Each of the hidden goes before the first of those given who stands behind them. */
function lineWith(given: readonly number[], measured: readonly number[], isHidden: IsHidden): number[] {
  return measured.filter(isHidden).reduce(
    (line, id) => {
      const behind = line.findIndex((other) => measured.indexOf(other) > measured.indexOf(id));
      return line.toSpliced(behind < 0 ? line.length : behind, 0, id);
    },
    [...given],
  );
}

/** A seat that corrects a line or a blast cannot name the hidden, so they are put back where the map finds them. */
export function withBystanders(command: FirefightCommand, state: FirefightState, isHidden: IsHidden): FirefightCommand {
  const among = (measured: Placed): Placed => measured.filter(({ id }) => isHidden(id));
  if (command.type === "explode" && command.victims) {
    const measured = victimsOf(state, { ...command, victims: undefined });
    return { ...command, victims: [...command.victims, ...among(measured)] };
  }
  if (command.type === "volley" && command.line) {
    const { shooters, targets } = command;
    const measured = new Set(targets.flatMap((id) => volleySighting(state, { shooters }, id).line));
    return { ...command, line: lineWith(command.line, [...measured], isHidden) };
  }
  if (command.type !== "shoot") return command;
  const { shooter, target, mode, line, nearby } = command;
  const by = state.characters.find(({ id }) => id === shooter);
  const charge = by && shellOf(by, mode);
  return {
    ...command,
    ...(line && { line: lineWith(line, sightingOf(state, { shooter, target }).line, isHidden) }),
    ...(nearby && charge && { nearby: [...nearby, ...among(nearbyOf(state, charge, { target }))] }),
  };
}
