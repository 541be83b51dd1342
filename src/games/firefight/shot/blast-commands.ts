import type { Dice } from "../../../dice/dice.ts";
import type { Fact } from "../../../dice/fact.ts";
import { refuse } from "../../../dice/input-error.ts";
import type { Pack } from "../../../packs/pack.ts";
import { entryIn, tablesOf } from "../../../packs/tables.ts";
import type { Explosive } from "../../../rules/firearms/armoury.ts";
import { reactsInTime, sufferBlast, testsAt, throwExplosive } from "../../../rules/firearms/blast.ts";
import type { Charge, FirefightCommand } from "../../../stored/firefight.ts";
import type { Of } from "../../common.ts";
import { known } from "../../house-rules.ts";
import { Cast, type FirefightReferee } from "../model/cast.ts";
import { casualties } from "../model/casualties.ts";
import { endTurnOf } from "../turn/turns.ts";

type Explode = Of<FirefightCommand, "explode">;

/** In metres. */
export const AT_ONES_FEET = 1;
const LONGEST_DASH = 1000;

export const isThrown = (charge: Charge, pack?: Pack): boolean => Object.hasOwn(tablesOf(pack).explosives, charge);

export const chargeName = (charge: Charge, pack?: Pack): Fact => ({
  tag: `${isThrown(charge, pack) ? "explosive" : "weapon"}.${charge}`,
});

export function explosiveOf(charge: Charge, pack?: Pack): Explosive {
  const { explosives, weapons } = tablesOf(pack);
  return (
    entryIn(explosives, charge) ??
    known(weapons, charge).explosive ??
    refuse({ tag: "refusal.no-blast", weapon: chargeName(charge) })
  );
}

const onceEach = (victims: Explode["victims"]): Map<number, number> =>
  new Map(victims.map(({ id, distance }) => [id, distance]));

export function blastAll(cast: Cast, explosive: Explosive, victims: Explode["victims"], dice: Dice): void {
  for (const [id, distance] of onceEach(victims)) {
    if (testsAt(explosive.blast, distance) + testsAt(explosive.radioactivity, distance) === 0) continue;
    const { name: who, destiny } = cast.get(id);
    const harm = sufferBlast(explosive, distance, { who, destiny }, cast.base, dice);
    cast.harm(id, harm);
    if (harm.stunned) cast.change(id, { stunned: true });
  }
}

const REACTIONS: readonly Fact[] = [{ tag: "firefight.stays" }, { tag: "firefight.runs" }, { tag: "firefight.pushes" }];

/** Instinct tests for those who have it at their feet. Those who run change `distances`. Whether it is pushed away. */
function pushedAway(cast: Cast, distances: Map<number, number>, tested: number[], dice: Dice): boolean {
  for (const [id, distance] of distances) {
    if (distance > AT_ONES_FEET || tested.includes(id) || cast.isOut(id)) continue;
    const { name: who, instinct } = cast.get(id);
    tested.push(id);
    if (!reactsInTime(who, instinct, cast.base, dice)) continue;
    const reaction = dice.decide({ about: { tag: "firefight.ask-reaction", who }, max: 2, labels: REACTIONS });
    if (reaction === 2) return true;
    if (reaction === 1)
      distances.set(id, dice.decide({ about: { tag: "firefight.ask-distance", who }, max: LONGEST_DASH }));
  }
  return false;
}

/** The throw, the Instinct tests, then everyone within reach. One that lands elsewhere waits for the GM to place it. */
export function explode({ charge, thrower, victims }: Explode, referee: FirefightReferee): void {
  const cast = new Cast(referee.state);
  const { dice } = referee;
  const { loose } = cast.scene;
  const { pack } = referee.state;
  const explosive = explosiveOf(charge, pack);
  const by = thrower && cast.get(thrower.id);
  referee.announce(
    { tag: by ? "firefight.throws" : "firefight.goes-off", who: by?.name, charge: chargeName(charge, pack) },
    "explosives",
  );
  cast.expect(victims.map(({ id }) => id));
  const awaited = !by && loose?.charge === charge;
  referee.insist(!loose || awaited, { tag: "refusal.loose" });
  if (by) {
    referee.insist(!cast.isOut(by.id), { tag: "refusal.out", who: by.name });
    cast.change(by.id, { aiming: false, covering: false });
  }
  const tested = awaited ? [...loose.tested] : [];
  const distances = onceEach(victims);
  const wide = thrower && by && !throwExplosive({ ...thrower, who: by.name, skill: by.war }, cast.base, dice);
  // A shell goes off as it lands.
  const moved = wide || (isThrown(charge, pack) && pushedAway(cast, distances, tested, dice));
  if (!moved)
    blastAll(
      cast,
      explosive,
      Array.from(distances, ([id, distance]) => ({ id, distance })),
      dice,
    );
  endTurnOf(by ? [by.id] : [], cast, referee);
  if (moved || awaited) referee.emit({ type: "loose", loose: moved ? { charge, tested } : undefined });
  referee.conclude(moved ? { tag: "firefight.loose" } : casualties(cast, { tag: "firefight.nobody-hurt" }));
}
