import type { Dice } from "../../../dice/dice.ts";
import type { Fact } from "../../../dice/fact.ts";
import { refuse } from "../../../dice/input-error.ts";
import type { Character, FirefightCommand } from "../../../stored/firefight.ts";
import type { Of } from "../../common.ts";
import { type Base, baseGameOf, bodyOf, hasOdds, isDead, physiqueOf } from "../model/base.ts";
import { Cast, type FirefightReferee, isVulnerable } from "../model/cast.ts";
import { conditionOf } from "../model/casualties.ts";
import { type FirefightFact, namesOf, whoIs } from "../model/facts.ts";
import { isFought } from "../model/parties.ts";
import { endTurnOf, insistOnAble } from "../turn/turns.ts";
import { passesFirstAid } from "./tests.ts";

const YES_OR_NO: readonly Fact[] = [{ tag: "journal.true" }, { tag: "journal.false" }];

/** The wounds that this care takes off, which are never more than there are. */
export function woundsMended(care: "firstAid" | "rest", patient: Character, base: Base, dice: Dice): number {
  const { wounds } = patient;
  if (wounds === 0) return 0;
  const game = baseGameOf(base);
  const about = { tag: "care.mended-of", audience: [patient.id], who: whoIs(patient) };
  const amount = game.amountFor(game.formulas[care], physiqueOf(patient, base).named({ wounds }), about, dice);
  return Math.max(0, Math.min(wounds, amount));
}

const isDying = (one: Character, base: Base): boolean =>
  hasOdds(base) && one.wounds >= bodyOf(one, base).outAt && !isDead(one, base);

export const needsFirstAid = (one: Character, base: Base): boolean =>
  isVulnerable(one, base) && one.wounds > 0 && !one.treated;

export const needsRest = (one: Character, base: Base): boolean =>
  isVulnerable(one, base) && (one.wounds + one.pain > 0 || one.stunned);

/** Under its own base game, only the table can say who is back on their feet. */
function mend(cast: Cast, id: number, mended: number, dice: Dice): FirefightFact {
  const patient = cast.get(id);
  const who = whoIs(patient);
  cast.change(id, { wounds: patient.wounds - mended });
  const isAsked = patient.out && !hasOdds(cast.scene);
  if (isAsked && dice.decide({ about: { tag: "care.ask-back", who }, max: 1, labels: YES_OR_NO }) === 0)
    cast.change(id, { out: false });
  return { tag: "care.mended", audience: [id], who, count: mended, condition: conditionOf(cast.get(id), cast.scene) };
}

export function firstAid(
  { by, patient: id, gmBonus = 0 }: Of<FirefightCommand, "first-aid">,
  referee: FirefightReferee,
): void {
  const { state, dice } = referee;
  const cast = new Cast(state);
  const [medic, patient] = [cast.get(by), cast.get(id)];
  const who = whoIs(patient);
  referee.announce({ tag: "care.gives-aid", audience: "everyone", who: whoIs(medic), patient: who }, "care");
  if (patient.wounds === 0) refuse({ tag: "refusal.unhurt", who });
  insistOnAble(cast, by, referee);
  referee.insist(by !== id, { tag: "refusal.own-aid" });
  referee.insist(!isDead(patient, state), { tag: "refusal.past-aid", who });
  referee.insist(!patient.treated, { tag: "refusal.treated", who });
  const passed = passesFirstAid(medic, gmBonus, state, dice);
  referee.count("passes", Number(passed));
  cast.change(id, { treated: true });
  if (passed) {
    const mended = isDying(patient, state)
      ? patient.wounds - bodyOf(patient, state).outAt + 1
      : woundsMended("firstAid", patient, state, dice);
    referee.conclude(mend(cast, id, mended, dice));
  } else referee.conclude({ tag: "care.failed", audience: [by], who: whoIs(medic) });
  if (!isFought(state)) {
    cast.commit(referee);
    return;
  }
  cast.change(by, { aiming: false, covering: false });
  endTurnOf([by], cast, referee);
}

export function rest({ ids }: Of<FirefightCommand, "rest">, referee: FirefightReferee): void {
  const { state, dice } = referee;
  const cast = new Cast(state);
  const weary = [...new Set(ids)].map(cast.get).filter((one) => needsRest(one, state));
  if (weary.length === 0) refuse({ tag: "refusal.no-rest" });
  referee.announce({ tag: "care.rests", who: namesOf(weary) }, "care");
  const items = weary.map((one) => {
    cast.change(one.id, { pain: 0, stunned: false });
    return mend(cast, one.id, woundsMended("rest", one, state, dice), dice);
  });
  cast.commit(referee);
  referee.conclude({ tag: "journal.list", items });
}
