import type { Fact } from "../../../dice/fact.ts";
import type { Character, FirefightCommand } from "../../../stored/firefight.ts";
import { forecastUnlessRefused } from "../analysis/attack-odds.ts";
import { sightingOf, victimsOf } from "../board/sighting.ts";
import { withOdds } from "../model/base.ts";
import { Cast, idsOf } from "../model/cast.ts";
import { explosiveOf, shellOf } from "../model/charges.ts";
import { hindranceTo, holdsHeavyWeapon } from "../model/kit.ts";
import { testsFrom } from "../shot/blast-commands.ts";
import { throwsOf } from "../turn/choices.ts";
import type { Gauged } from "./gauge.ts";
import { type FirefightIdea, ideaOf, WEIGHTS } from "./idea.ts";
import type { Outlook } from "./outlook.ts";

/** In metres: as far as it trusts its arm. */
const LONGEST_THROW = 25;
/** A grenade counts as this many cartridges, so that it is kept for a crowd or for cover. */
const GRENADE = 60;
/** What is gained by firing as one, which is only the table's time. */
const TOGETHER = 0.04;
/** How many ways of attacking each foe are put forward. */
const WAYS = 2;

interface Harms {
  readonly dealt: number;
  readonly taken: number;
}

function harmsOf(losses: Iterable<readonly [id: number, loss: number]>, { stakeIn }: Outlook): Harms {
  let [dealt, taken] = [0, 0];
  for (const [id, loss] of losses) {
    const worth = stakeIn(id) * loss;
    if (worth > 0) dealt += worth;
    else taken -= worth;
  }
  return { dealt, taken };
}

/** A blast is rare enough to be run down every branch. */
function blastHarms(command: FirefightCommand, outlook: Outlook): Harms {
  const { tolls } = forecastUnlessRefused(withOdds(outlook.view), command);
  return harmsOf(
    Array.from(tolls, ([id, { weakened }]) => [id, weakened]),
    outlook,
  );
}

interface Shot extends Harms {
  readonly foe: Character;
  readonly way: Gauged;
  readonly command: FirefightCommand;
}

const worthOf = ({ dealt, taken, way }: Shot): number =>
  dealt * WEIGHTS.dealt + taken * WEIGHTS.taken + way.plan.cartridges * WEIGHTS.spent;

function shotsAt(foe: Character, shooter: Character, outlook: Outlook): Shot[] {
  const { view, gauge } = outlook;
  const ways = outlook
    .reaching(shooter, foe, outlook.gap(foe, outlook.tokenOf(shooter)))
    .filter(({ mode, weakens }) => weakens > 0 && !hindranceTo(shooter, mode));
  if (ways.length === 0) return [];
  const pair = { shooter: shooter.id, target: foe.id };
  const line = sightingOf(view, pair).line.map(new Cast(view).get);
  return ways.flatMap((way): Shot[] => {
    const { mode, aim } = way;
    const command: FirefightCommand = { type: "shoot", ...pair, mode, ...(aim && { aim }), gmBonus: 0 };
    if (shellOf(shooter, mode)) {
      const harms = aim ? undefined : blastHarms(command, outlook);
      return harms?.taken === 0 ? [{ foe, way, command, ...harms }] : [];
    }
    const strays = gauge.strays(way, line).map((loss, place) => [line[place]?.id ?? 0, loss] as const);
    return [{ foe, way, command, ...harmsOf([[foe.id, way.weakens], ...strays], outlook) }];
  });
}

/** Best first. */
const shotsOf = (shooter: Character, outlook: Outlook): Shot[] =>
  outlook
    .watchedBy(shooter)
    .flatMap((foe) => shotsAt(foe, shooter, outlook))
    .filter((shot) => worthOf(shot) > 0)
    .sort((a, b) => worthOf(b) - worthOf(a));

/** What this character's best shot is worth, if they have one. */
export function bestWorthOf(shooter: Character, outlook: Outlook): number {
  const [best] = shotsOf(shooter, outlook);
  return best ? worthOf(best) : 0;
}

function reasonFor({ foe, way }: Shot, { stakeIn }: Outlook): Fact {
  if (way.mode === "melee") return { tag: "squad.strikes" };
  if (stakeIn(foe.id) > 1) return { tag: "squad.quarry" };
  if (way.aim) return { tag: "squad.calls" };
  return { tag: foe.wounds + foe.pain > 0 ? "squad.finishes" : "squad.shoots" };
}

/** Those who have the leader's mode as their best, at foes whom each of them can reach without risk to a friend. */
function volleyIdeas(
  leader: Character,
  own: readonly Shot[],
  mates: readonly Character[],
  outlook: Outlook,
): FirefightIdea[] {
  const [best] = own;
  if (!best || best.way.mode === "melee" || holdsHeavyWeapon(leader)) return [];
  const { mode, aim } = best.way;
  const alike = (shots: readonly Shot[]): Shot[] =>
    shots.filter(({ way, taken }) => way.mode === mode && way.aim === aim && taken === 0);
  let marks = alike(own).filter((shot) => worthOf(shot) >= 0.7 * worthOf(best));
  const shooters = [leader];
  let forgone = 0;
  for (const mate of mates.filter((one) => !holdsHeavyWeapon(one))) {
    const shots = shotsOf(mate, outlook);
    const shared = marks.filter(({ foe }) => alike(shots).some((shot) => shot.foe === foe));
    // A volley whose only target falls would waste the others' turn.
    if (!shots[0] || shared.length < Math.min(shooters.length + 1, outlook.foes.length, 3)) continue;
    marks = shared;
    shooters.push(mate);
    forgone += worthOf(shots[0]);
  }
  if (shooters.length < 2) return [];
  const dealt = shooters.reduce((sum, _, place) => sum + (marks[place % marks.length]?.dealt ?? 0), 0);
  const terms = { dealt, forgone, spent: shooters.length * best.way.plan.cartridges, urge: TOGETHER * shooters.length };
  return [
    ideaOf(outlook.view, { tag: "squad.volley" }, terms, () => ({
      ...{ type: "volley", shooters: idsOf(shooters), targets: marks.map(({ foe }) => foe.id) },
      ...{ mode, ...(aim && { aim }), gmBonus: 0 },
    })),
  ];
}

/** Only grenades that the sheet counts, at a foe in sight, and never within reach of a friend or a passer-by. */
function throwIdeas(thrower: Character, outlook: Outlook): FirefightIdea[] {
  if (!thrower.grenades) return [];
  const { view, stakeIn } = outlook;
  const near = outlook.watchedBy(thrower).filter((foe) => {
    const { cover, distance } = outlook.gap(foe, outlook.tokenOf(thrower));
    return distance === undefined || (distance <= LONGEST_THROW && cover !== "full");
  });
  return throwsOf(thrower, near, view).flatMap((command) => {
    const explosive = explosiveOf(command.charge, view.pack);
    const caught = victimsOf(view, command).filter(({ distance }) => testsFrom(explosive, distance) > 0);
    if (caught.some(({ id }) => stakeIn(id) < 0)) return [];
    const terms = { ...blastHarms(command, outlook), spent: GRENADE };
    return [ideaOf(view, { tag: caught.length > 1 ? "squad.crowd" : "squad.grenade" }, terms, () => command)];
  });
}

/** `mates` may fire with them. */
export function attackIdeas(actor: Character, mates: readonly Character[], outlook: Outlook): FirefightIdea[] {
  const shots = shotsOf(actor, outlook);
  const best = outlook.watchedBy(actor).flatMap((foe) => shots.filter((shot) => shot.foe === foe).slice(0, WAYS));
  return [
    ...best.map((shot) => {
      const { dealt, taken, way, command } = shot;
      return ideaOf(
        outlook.view,
        reasonFor(shot, outlook),
        { dealt, taken, spent: way.plan.cartridges },
        () => command,
      );
    }),
    ...(mates.length > 0 ? volleyIdeas(actor, shots, mates, outlook) : []),
    ...throwIdeas(actor, outlook),
  ];
}
