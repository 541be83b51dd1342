import type { Question } from "../../../dice/dice.ts";
import type { Fact } from "../../../dice/fact.ts";
import { refuse } from "../../../dice/input-error.ts";
import type { Dealing, Stage } from "../../../engine/referee.ts";
import type { Explosive } from "../../../rules/firearms/armoury.ts";
import type { BaseGame } from "../../../rules/firearms/base-game.ts";
import { reactsInTime, stunsAt, sufferBlast, testsAt, throwExplosive } from "../../../rules/firearms/blast.ts";
import type { Character, Placed } from "../../../stored/firefight.ts";
import type { Explode } from "../board/sighting.ts";
import { victimsOf } from "../board/sighting.ts";
import type { FirefightReferee } from "../model/cast.ts";
import { Cast, idsOf } from "../model/cast.ts";
import { casualties } from "../model/casualties.ts";
import { AT_ONES_FEET, chargeName, explosiveOf, isThrown } from "../model/charges.ts";
import { dealingOf, passing } from "../model/dealing.ts";
import { whoIs } from "../model/facts.ts";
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
      const victim = bystanderOf(cast.get(id));
      const likeness = `${victim.destiny} ${testsAt(explosive.blast, distance)} ${testsAt(explosive.radioactivity, distance)}`;
      return { id, likeness, rule: (dice) => sufferBlast(explosive, distance, victim, cast.base, dice) };
    }),
  );
}

export function stunAll(cast: Cast, explosive: Explosive, victims: Placed): void {
  for (const { id, distance } of reachedBy(explosive, victims)) {
    if (stunsAt(explosive, distance)) cast.change(id, { stunned: true });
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
}

/** The Instinct test of someone who has it at their feet. */
function reactionOf(character: Character, base: BaseGame, referee: FirefightReferee): Stage<Fuse> {
  const { id, instinct } = character;
  const who = whoIs(character);
  return (fuse) => {
    if (fuse.moved) return fuse;
    const { dice } = referee;
    const after = { ...fuse, tested: [...fuse.tested, id] };
    if (!reactsInTime(who, instinct, base, dice)) return after;
    const reaction = dice.decide({ about: { tag: "firefight.ask-reaction", who }, max: PUSHES, labels: REACTIONS });
    if (reaction !== RUNS) return { ...after, moved: reaction === PUSHES };
    const distance = dice.decide({ about: { tag: "firefight.ask-distance", who }, max: LONGEST_DASH });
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
  const tested = awaited ? loose.tested : [];

  const fly: Stage<Fuse> = (fuse) => {
    if (!thrower || !by) return fuse;
    const lands = throwExplosive({ ...thrower, who: whoIs(by), skill: by.war }, cast.base, referee.dice);
    referee.count("lands", Number(lands));
    return { ...fuse, moved: !lands };
  };
  // A shell goes off as it lands.
  const reactions = (isThrown(charge, pack) ? victims : [])
    .filter(({ id, distance }) => distance <= AT_ONES_FEET && !tested.includes(id) && !cast.isOut(id))
    .map(({ id }) => reactionOf(cast.get(id), cast.base, referee));
  const caught = ({ moved, fled }: Fuse): Placed =>
    moved ? [] : victims.map((one) => fled.find(({ id }) => id === one.id) ?? one);
  const blast = passing((fuse: Fuse) => referee.deal(blastOn(cast, explosive, caught(fuse))));
  const settle = passing((fuse: Fuse) => {
    const { moved } = fuse;
    const after = new Cast(referee.state);
    if (by) after.change(by.id, { aiming: false, covering: false });
    after.suffer(referee.dealt);
    stunAll(after, explosive, caught(fuse));
    endTurnOf(by ? [by.id] : [], after, referee);
    const fled = [...((awaited && loose.fled) || []), ...fuse.fled];
    const waiting = { charge, tested: [...fuse.tested], ...(fled.length > 0 && { fled }) };
    if (moved || awaited) referee.emit({ type: "loose", loose: moved ? waiting : undefined });
    if (moved) referee.conclude({ tag: "firefight.loose", audience: "everyone" });
    else if (referee.isHeard) referee.conclude(casualties(after, { tag: "firefight.nobody-hurt" }));
  });
  referee.resolve<Fuse>({ start: { moved: false, tested, fled: [] }, stages: [fly, ...reactions, blast, settle] });
}
