import type { Rule } from "../dice/dice.ts";
import type { Fact } from "../dice/fact.ts";
import { checkNumber } from "../dice/input-error.ts";
import { type Chances, meanOf, Tally } from "../odds/distribution.ts";
import { walk } from "../odds/enumerate.ts";
import type { Tables } from "../packs/tables.ts";
import { EXPLOSIVES, type Explosive, type ExplosiveId, FIREARM_LIMITS, type Reach } from "../rules/firearms/armoury.ts";
import { type BlastHarm, type Harm, ringsOf, sufferBlast, testsAt } from "../rules/firearms/blast.ts";
import "../text/words/armoury.ts";
import "../text/words/firearms.ts";
import { type BaseInput, basisOf } from "./base.ts";
import { type Chart, chartOf, lookUp, type Question, required } from "./question.ts";

export interface BlastInput extends BaseInput {
  readonly explosive: ExplosiveId;
  /** In metres. */
  readonly distance?: number;
  readonly destiny?: number;
}

export interface HarmOdds {
  readonly damage: Chances;
  readonly pain: Chances;
}

export interface BlastOdds extends HarmOdds {
  /** How many Destiny tests, radioactivity included. */
  readonly tests: number;
  readonly stunned: boolean;
}

export interface BlastResult extends BlastHarm {
  readonly tests: number;
}

export const distanceOf = (value = 0): number => checkNumber("distance", value, 0, FIREARM_LIMITS.distance);

/** `visit` sees each branch too. */
export function harmOdds<T extends Harm>(rule: Rule<T>, visit?: (value: T, chance: number) => void): HarmOdds {
  const damage = new Tally();
  const pain = new Tally();
  walk(rule, (value, chance) => {
    damage.add(value.damage, chance);
    pain.add(value.pain, chance);
    visit?.(value, chance);
  });
  return { damage: damage.toJSON(), pain: pain.toJSON() };
}

export const harmCharts = ({ damage, pain }: HarmOdds): Chart[] => [
  chartOf({ tag: "chart.damage" }, damage),
  chartOf({ tag: "chart.pain" }, pain),
];

export function ringFacts(name: Fact, { blast, radioactivity }: Explosive): Fact[] {
  const rings = (reach: Reach): Fact[] => ringsOf(reach).map((ring) => ({ tag: "firearms.ring", ...ring }));
  const facts = [{ tag: "firearms.rings", explosive: name, rings: rings(blast) }];
  return radioactivity ? [...facts, { tag: "firearms.radioactive", rings: rings(radioactivity) }] : facts;
}

export function blastQuestion(input: BlastInput, ownBase = false, tables?: Tables): Question<BlastOdds, BlastResult> {
  const [id, explosive] = lookUp<Explosive>(
    "explosive",
    tables?.explosives ?? EXPLOSIVES,
    required("explosive", input.explosive),
  );
  const distance = distanceOf(input.distance);
  const { base, scoreOf, told } = basisOf(input, ownBase, tables);
  const victim = {
    who: { tag: "who.target" },
    destiny: scoreOf("destiny", input.destiny),
  };
  const tests = testsAt(explosive.blast, distance) + testsAt(explosive.radioactivity, distance);
  const rule: Rule<BlastResult> = (dice) => ({ tests, ...sufferBlast(explosive, distance, victim, base, dice) });
  return {
    odds() {
      let stunned = false;
      const harm = harmOdds(rule, (value) => {
        stunned ||= value.stunned;
      });
      return { tests, ...harm, stunned };
    },
    report: (odds) => ({
      answer: [
        { tag: "firearms.blast-odds", tests, damage: meanOf(odds.damage), pain: meanOf(odds.pain) },
        ...(odds.stunned ? [{ tag: "firearms.flash-stun", who: victim.who }] : []),
      ],
      reasons: [
        ...ringFacts({ tag: `explosive.${id}` }, explosive),
        { tag: "firearms.blast-test", who: victim.who, score: victim.destiny },
        told,
      ],
      charts: harmCharts(odds),
    }),
    rule: () => rule,
  };
}
