import type { Question } from "../../../dice/dice.ts";
import type { Fact } from "../../../dice/fact.ts";
import { refuse } from "../../../dice/input-error.ts";
import type { Dealing, Stage } from "../../../engine/referee.ts";
import type { Explosive } from "../../../rules/firearms/armoury.ts";
import { reactsInTime, stunsAt, sufferBlast, testsAt, throwExplosive } from "../../../rules/firearms/blast.ts";
import type { Character, Placed } from "../../../stored/firefight.ts";
import { tokenOf } from "../../board.ts";
import { flightFrom } from "../board/footing.ts";
import { floorAt, type Reached } from "../board/reach.ts";
import type { Explode } from "../board/sighting.ts";
import { aroundBlast, victimsOf } from "../board/sighting.ts";
import { conditionBonusOf, physiqueOf } from "../model/base.ts";
import type { FirefightReferee } from "../model/cast.ts";
import { Cast, idsOf } from "../model/cast.ts";
import { casualties } from "../model/casualties.ts";
import { AT_ONES_FEET, chargeName, explosiveOf, isThrown } from "../model/charges.ts";
import { dealingOf, passing } from "../model/dealing.ts";
import { whoIs } from "../model/facts.ts";
import { reveal } from "../model/revealed.ts";
import { endTurnOf, insistOnAble } from "../turn/turns.ts";
import { bystanderOf } from "./attack.ts";

const LONGEST_DASH = 1000;

export const testsFrom = ({ blast, radioactivity }: Explosive, distance: number): number =>
  testsAt(blast, distance) + testsAt(radioactivity, distance);

const reachedBy = (explosive: Explosive, victims: Placed): Placed =>
  victims.filter(({ distance }) => testsFrom(explosive, distance) > 0);

export function blastOn(cast: Cast, explosive: Explosive, victims: Placed): Dealing {
  return dealingOf(
    reachedBy(explosive, victims).map(({ id, distance }) => {
      const victim = bystanderOf(cast.get(id), cast.scene);
      const likeness = `${victim.destiny} ${testsAt(explosive.blast, distance)} ${testsAt(explosive.radioactivity, distance)}`;
      return { id, likeness, rule: (dice) => sufferBlast(explosive, distance, victim, cast.base, dice) };
    }),
  );
}

export function stunAll(cast: Cast, explosive: Explosive, victims: Placed): void {
  for (const { id, distance } of reachedBy(explosive, victims)) {
    if (stunsAt(explosive, distance)) cast.stun(id);
  }
}

const REACTIONS: readonly Fact[] = [{ tag: "firefight.stays" }, { tag: "firefight.runs" }, { tag: "firefight.pushes" }];
const [STAYS, RUNS, PUSHES] = [0, 1, 2];

/** The odds take it that nobody runs from a charge, or pushes it away. The table's own base game has no odds. */
export const usualAnswer = ({ about }: Question): number | undefined =>
  about.tag === "firefight.ask-reaction" ? STAYS : undefined;

/** A charge between the throw and the blast. */
interface Fuse {
  /** It has landed wide, or been pushed away. */
  readonly moved: boolean;
  readonly tested: readonly number[];
  /** Those who ran, with how far they got. */
  readonly fled: Placed;
  /** Those whose token ran, and whom the map measures again. */
  readonly ran: readonly number[];
}

/** Moves the token of someone who runs from a charge, if both are on the map. */
function fleeOnMap(character: Character, { point }: Explode, metres: number, referee: FirefightReferee): boolean {
  const { map } = referee.state;
  const token = tokenOf(map, character.id);
  if (!map || !token || !point) return false;
  const at = flightFrom(map, token, point, metres);
  const reached = Math.round(Math.hypot(at[0] - point[0], at[1] - point[1]) * 10) / 10;
  referee.tell({ tag: "firefight.flees", audience: [character.id], who: whoIs(character), metres: reached });
  referee.emit({ type: "map-drawn", tokens: [{ ...token, at }] });
  return true;
}

/** Says who had a wall or a floor between them and a blast, and whether it spared them. */
export function tellShelters(around: readonly Reached[], caught: Placed, referee: FirefightReferee): void {
  for (const { id, behind } of around) {
    if (!behind) continue;
    const tag = caught.some((one) => one.id === id) ? "firefight.behind" : "firefight.sheltered";
    const who = whoIs(new Cast(referee.state).get(id));
    referee.tell({ tag, audience: [id], who, behind: { tag: `firefight.behind-${behind}` } });
  }
}

/** The Instinct test of someone who has it at their feet. */
function reactionOf(
  character: Character,
  command: Explode,
  { base, scene }: Cast,
  referee: FirefightReferee,
): Stage<Fuse> {
  const { id } = character;
  const { instinct } = physiqueOf(character, scene).scores;
  const who = whoIs(character);
  return (fuse) => {
    if (fuse.moved) return fuse;
    const { dice } = referee;
    const after = { ...fuse, tested: [...fuse.tested, id] };
    if (!reactsInTime(who, instinct, base, dice, conditionBonusOf(character, scene))) return after;
    const reaction = dice.decide({ about: { tag: "firefight.ask-reaction", who }, max: PUSHES, labels: REACTIONS });
    if (reaction !== RUNS) return { ...after, moved: reaction === PUSHES };
    const distance = dice.decide({ about: { tag: "firefight.ask-distance", who }, max: LONGEST_DASH });
    if (fleeOnMap(character, command, distance, referee)) return { ...after, ran: [...fuse.ran, id] };
    return { ...after, fled: [...fuse.fled, { id, distance }] };
  };
}

/** A throw must say where it is meant to land. An empty list of victims does. */
export const lacksLanding = ({ thrower, point, victims }: Explode): boolean => !!thrower && !point && !victims;

/** The throw, the Instinct tests, then everyone within reach. One that lands elsewhere waits for the GM to place it. */
export function explode(command: Explode, referee: FirefightReferee): void {
  const { charge, thrower } = command;
  const cast = new Cast(referee.state);
  const { loose, pack } = cast.scene;
  const explosive = explosiveOf(charge, pack);
  const by = thrower && cast.get(thrower.id);
  const name = chargeName(charge, pack);
  if (by)
    referee.announce({ tag: "firefight.throws", audience: "everyone", who: whoIs(by), charge: name }, "explosives");
  else referee.announce({ tag: "firefight.goes-off", charge: name }, "explosives");
  if (command.point && !command.victims && !cast.scene.map) refuse({ tag: "refusal.no-map" });
  if (lacksLanding(command)) refuse({ tag: "refusal.aimless-throw" });
  const victims = victimsOf(cast.scene, command);
  cast.expect(idsOf(victims));
  const awaited = !by && loose?.charge === charge;
  referee.insist(!loose || awaited, { tag: "refusal.loose" });
  if (by) insistOnAble(cast, by.id, referee);
  if (by) referee.insist(by.grenades !== 0, { tag: "refusal.no-grenade", who: whoIs(by) });
  const tested = awaited ? loose.tested : [];

  const fly: Stage<Fuse> = (fuse) => {
    if (!thrower || !by) return fuse;
    const [skill, condition] = [physiqueOf(by, cast.scene).scores.throw, conditionBonusOf(by, cast.scene)];
    const lands = throwExplosive({ ...thrower, who: whoIs(by), skill, condition }, cast.base, referee.dice);
    referee.count("lands", Number(lands));
    return { ...fuse, moved: !lands };
  };
  // A shell goes off as it lands.
  const reactions = (isThrown(charge, pack) ? victims : [])
    .filter(({ id, distance }) => distance <= AT_ONES_FEET && !tested.includes(id) && !cast.isOut(id))
    .map(({ id }) => reactionOf(cast.get(id), command, cast, referee));
  // Its floor is settled before anyone runs.
  const floor = command.floor ?? (cast.scene.map && command.point && floorAt(cast.scene.map, command.point));
  const landing = { charge, point: command.point, floor };
  const caught = ({ moved, fled, ran }: Fuse): Placed => {
    if (moved) return [];
    const measured = ran.length > 0 ? victimsOf(referee.state, landing) : [];
    return victims.flatMap((one) =>
      ran.includes(one.id) ? measured.filter(({ id }) => id === one.id) : (fled.find(({ id }) => id === one.id) ?? one),
    );
  };
  const blast = passing((fuse: Fuse) => {
    if (referee.isHeard && !fuse.moved) tellShelters(aroundBlast(referee.state, landing), caught(fuse), referee);
    referee.deal(blastOn(cast, explosive, caught(fuse)));
  });
  const settle = passing((fuse: Fuse) => {
    const { moved } = fuse;
    const after = new Cast(referee.state);
    if (by) after.change(by.id, { aiming: false, covering: false });
    if (by?.grenades)
      after.change(by.id, { grenades: by.grenades - 1, fullGrenades: Math.max(by.grenades, by.fullGrenades ?? 0) });
    after.suffer(referee.dealt);
    stunAll(after, explosive, caught(fuse));
    if (by) reveal([by.id], referee);
    endTurnOf(by ? [by.id] : [], after, referee);
    const fled = [...((awaited && loose.fled) || []), ...fuse.fled];
    const waiting = { charge, tested: [...fuse.tested], ...(fled.length > 0 && { fled }) };
    if (moved || awaited) referee.emit({ type: "loose", loose: moved ? waiting : undefined });
    if (moved) referee.conclude({ tag: "firefight.loose", audience: "everyone" });
    else if (referee.isHeard) referee.conclude(casualties(after, { tag: "firefight.nobody-hurt" }));
  });
  referee.resolve<Fuse>({
    start: { moved: false, tested, fled: [], ran: [] },
    stages: [fly, ...reactions, blast, settle],
  });
}
