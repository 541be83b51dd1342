import { refuse } from "../../dice/input-error.ts";
import { type FightInput, fightQuestion, type SweepRanges, sweepOf } from "../../questions/fight.ts";
import type { FighterSetup } from "../../rules/freeway/fight.ts";
import type { Range } from "../../rules/freeway/sweep.ts";
import { numberIn, type Typed } from "./flags.ts";
import type { Subject } from "./subject.ts";

export function rangeIn(flag: string, text: string): Range {
  const [low = "", high = low] = text.split(/\.\.(.*)/s, 2);
  return [numberIn(flag, low), numberIn(flag, high)];
}

export function scoresIn(flag: string, text: string): [Range, Range] {
  const [skill, points, extra] = text.split("/");
  if (!skill || !points || extra !== undefined) refuse({ tag: "error.scores", flag, text });
  return [rangeIn(flag, skill), rangeIn(flag, points)];
}

/** Given once, a flag holds for every foe; given once for each, for each in turn. */
function forFoe(typed: Typed, flag: string, place: number): string | undefined {
  const values = typed.all(flag);
  const count = typed.all("foe").length;
  if (values.length > 1 && values.length !== count) refuse({ tag: "error.per-foe", flag: `--${flag}`, count });
  return values[values.length > 1 ? place : 0];
}

function fighterIn(side: string, text: string, textOf: (flag: string) => string | undefined): FighterSetup {
  const [skill, points] = scoresIn(`--${side}`, text);
  const modifier = textOf(`${side}-modifier`);
  return {
    skill: skill[0],
    points: points[0],
    modifier: modifier === undefined ? undefined : numberIn(`--${side}-modifier`, modifier),
    damage: textOf(`${side}-damage`),
    openingDamage: textOf(`${side}-opening`),
  };
}

export function fightIn(typed: Typed): FightInput {
  typed.required("foe");
  return {
    kind: typed.requiredName("kind"),
    hero: fighterIn("hero", typed.required("hero"), (flag) => typed.text(flag)),
    foes: typed.all("foe").map((text, place) => fighterIn("foe", text, (flag) => forFoe(typed, flag, place))),
    luck: rangeIn("--luck", typed.text("luck") ?? "0")[0],
    rockets: typed.number("rockets"),
    rounds: typed.number("rounds"),
    inTurn: typed.has("in-turn"),
    toTheDeath: typed.has("to-the-death"),
    rocketsForbidden: typed.has("no-rockets"),
    lastingWound: typed.has("lasting-wound"),
    asPrinted: typed.has("as-printed"),
    firstBlood: typed.has("first-blood"),
    ally: typed.has("ally") ? { skill: typed.number("ally") ?? 0, damage: typed.text("ally-damage") } : undefined,
    play: typed.name("play"),
  };
}

const hasRange = (text: string): boolean => text.includes("..");

const sweeps = (typed: Typed): boolean => ["hero", "foe", "luck"].some((flag) => typed.all(flag).some(hasRange));

function rangesIn(typed: Typed): SweepRanges {
  const [first = "", ...others] = typed.all("foe");
  if (others.some(hasRange)) refuse({ tag: "error.range-foe" });
  const [heroSkill, heroPoints] = scoresIn("--hero", typed.required("hero"));
  const [foeSkill, foePoints] = scoresIn("--foe", first);
  return { heroSkill, heroPoints, foeSkill, foePoints, luck: rangeIn("--luck", typed.text("luck") ?? "0") };
}

export const subject: Subject = {
  flags: [
    ["kind", "type", "hand|shooting|vehicle|classic"],
    ["hero", "heros", "9/30"],
    ["foe", "adversaire", "8/14"],
    ["in-turn", "un-par-un"],
    ["rockets", "roquettes", "N"],
    ["luck", "chance", "N"],
    ["hero-damage", "degats-heros", "EXPR"],
    ["foe-damage", "degats-adversaire", "EXPR"],
    ["hero-modifier", "modificateur-heros", "N"],
    ["foe-modifier", "modificateur-adversaire", "N"],
    ["hero-opening", "entame-heros", "EXPR"],
    ["foe-opening", "entame-adversaire", "EXPR"],
    ["rounds", "assauts", "N"],
    ["to-the-death", "a-mort"],
    ["no-rockets", "sans-roquettes"],
    ["lasting-wound", "sequelle"],
    ["as-printed", "tel-quel"],
    ["first-blood", "premier-sang"],
    ["ally", "allie", "N"],
    ["ally-damage", "degats-allie", "EXPR"],
    ["play", "jeu", "best|in-order"],
  ],
  flagsOf: { odds: [["csv", "csv"]] },
  examples: [
    "--kind shooting --hero 9/30 --foe 8/14",
    "--kind vehicle --hero 10/32 --foe 8/12 --foe 9/14 --rockets 1",
    "--kind classic --hero 9/20 --foe 11/12 --luck 9",
  ],
  question(typed) {
    if (sweeps(typed)) refuse({ tag: "error.range-roll" });
    return fightQuestion(fightIn(typed));
  },
  sweep(typed) {
    if (!sweeps(typed) && !typed.has("csv")) return undefined;
    if (typed.has("csv") && typed.has("json")) refuse({ tag: "error.csv-and-json" });
    const fight = fightIn(typed);
    return (onProgress) => sweepOf(fight, rangesIn(typed), onProgress);
  },
};
