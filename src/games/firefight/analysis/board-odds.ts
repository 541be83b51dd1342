import { item } from "../../../dice/fact.ts";
import { GeneratorDice } from "../../../dice/generator.ts";
import type { Forecast, Toll } from "../../../engine/forecast.ts";
import { playQuietly } from "../../../engine/playing.ts";
import { lengthOf, type Point, type Segment } from "../../../map/plane.ts";
import type { Character, FirefightCommand } from "../../../stored/firefight.ts";
import { tokenOf } from "../../board.ts";
import { baseOf } from "../../survey.ts";
import { movingTo, turningTo, walkingTo } from "../board/gestures.ts";
import { lanesCrossed, measureShot } from "../board/lanes.ts";
import { apart, firingTokens } from "../board/routes.ts";
import type { Explode, Shoot } from "../board/sighting.ts";
import { aroundBlast, seenThrough, sightingOf, victimsOf } from "../board/sighting.ts";
import { isOut } from "../model/base.ts";
import { Cast, idsOf } from "../model/cast.ts";
import { memo } from "../model/memo.ts";
import { opponentsOf } from "../model/parties.ts";
import type { FirefightState } from "../model/state.ts";
import { firefightRules } from "../rules.ts";
import { paceIn } from "../run/advance.ts";
import { stridesIn } from "../run/round.ts";
import { planAttack } from "../shot/attack.ts";
import { isWithinReach } from "../turn/choices.ts";
import type { Attack, BlastToll } from "./attack-odds.ts";
import { attackForecast, attackOdds, attemptOf, blastTolls, crossingChance, sightingFor } from "./attack-odds.ts";

// What the board shows before a choice is made: who is seen, who is caught, and what a move would meet.

/** Who would attack, and how. */
export interface Bearers extends Pick<Attack, "mode"> {
  readonly shooters: readonly number[];
}

/** A foe in sight. */
export interface Sighted extends Pick<Forecast, "margin"> {
  readonly id: number;
  /** Nothing when the attack cannot reach them, or under the table's own base game. */
  readonly toll?: Pick<Toll, "hurt" | "falls">;
}

/** What a forecast says of one target. */
export function sightedIn({ tolls, margin }: Pick<Forecast, "tolls" | "margin">, id: number): Sighted {
  const { hurt = 0, falls = 0 } = tolls.get(id) ?? {};
  return { id, toll: { hurt, falls }, margin };
}

const standing = (state: FirefightState, ids: readonly number[]): Character[] =>
  state.characters.filter((one) => ids.includes(one.id) && !isOut(one, state));

/** Moving and turning throw no dice. */
const after = (state: FirefightState, command: FirefightCommand): FirefightState =>
  playQuietly(firefightRules, state, command, new GeneratorDice(0));

/** Those around a lone target change nothing of that target's own fate, so they are left out for speed. */
function attackOn(target: number, { shooters, mode }: Bearers): Attack {
  const [shooter, ...others] = shooters;
  return shooter !== undefined && others.length === 0
    ? { type: "shoot", shooter, target, mode, gmBonus: 0, line: [], nearby: [] }
    : { type: "volley", shooters: [...shooters], targets: [target], mode, gmBonus: 0, line: [] };
}

type Known = ReturnType<typeof memo<Sighted>>;

/** A drag asks about many places, and most give the same few plans of a shot. */
const knownIn = new WeakMap<FirefightState, Known>();

function sightedFrom(state: FirefightState, bearers: Bearers, known: Known): Sighted[] {
  const [leader] = standing(state, bearers.shooters);
  if (!leader) return [];
  const cast = new Cast(state);
  const { mode } = bearers;
  return opponentsOf(leader, state).flatMap((foe): Sighted[] => {
    const { id } = foe;
    const attack = attackOn(id, bearers);
    const sighting = sightingFor(state, attack, id);
    if (!sighting.measured?.sees) return [];
    if (state.base === "own" || !isWithinReach(mode, foe, sighting)) return [{ id }];
    const solve = (): Sighted => {
      const attempt = attemptOf(attack, cast);
      return sightedIn(attackForecast(attempt.state, attempt.attack), id);
    };
    if (attack.type === "volley") return [solve()];
    const manner = { mode, gmBonus: 0, distance: sighting.distance };
    const plan = planAttack(leader, seenThrough(foe, sighting), manner, state);
    return [known(JSON.stringify([leader.id, id, mode, plan]), solve)];
  });
}

/** Each foe whom these shooters see, with the chances of a plain attack on them alone. */
export const foesInSight = (state: FirefightState, bearers: Bearers): Sighted[] => sightedFrom(state, bearers, memo());

/** Covering fire that is in someone's way. */
export interface Crossing {
  readonly shooter: number;
  /** The chance of passing its Courage test. Nothing under the table's own base game. */
  readonly dares: number | undefined;
}

export const crossingsOf = (state: FirefightState, id: number, shooters: readonly number[]): Crossing[] =>
  shooters.map((shooter) => ({ shooter, dares: crossingChance(state, id, shooter) }));

/** The covering fire that a token crosses on its way straight to a place. The fallen dare nothing and hold no lane. */
export function crossingsTo(state: FirefightState, id: number, to: Point): Crossing[] {
  const { map, characters } = state;
  const token = tokenOf(map, id);
  if (!map || !token || standing(state, [id]).length === 0) return [];
  return crossingsOf(state, id, lanesCrossed(map, standing(state, idsOf(characters)), id, [token.at, to]));
}

/** The foes who would see a character there, and for a runner the shooters on the map too. */
export function watchersAt(state: FirefightState, id: number, at: Point): number[] {
  const { map } = state;
  const [one] = standing(state, [id]);
  if (!map || !one) return [];
  const there = { ...map, tokens: map.tokens.map((token) => (token.id === id ? { ...token, at } : token)) };
  const foes = [...opponentsOf(one, state), ...(one.running ? firingTokens(map, state) : [])];
  return idsOf(foes).filter((foe) => measureShot(there, foe, id)?.sees);
}

export interface MoveOdds {
  readonly id: number;
  /** Where the token comes to rest, and how far that is. */
  readonly at: Point;
  readonly length: number;
  readonly crossings: readonly Crossing[];
  /** The foes who then see it. */
  readonly watchers: readonly number[];
  /** What the shooters then see. */
  readonly sighted: readonly Sighted[];
}

/** What putting a token down there would bring. */
export function moveOdds(state: FirefightState, id: number, to: Point, bearers: Bearers): MoveOdds | undefined {
  const token = tokenOf(state.map, id);
  if (!token) return undefined;
  const isPaced = walkingTo(state, token, to).type === "advance";
  const walk = isPaced ? stridesIn(state, [{ id, waypoints: [to], pace: paceIn(state) }], []) : undefined;
  const moved = after(state, movingTo(token, walk?.strides.get(id)?.token.at ?? to));
  const known = knownIn.get(state) ?? memo<Sighted>();
  knownIn.set(state, known);
  const rest = tokenOf(moved.map, id) ?? token;
  return {
    id,
    at: rest.at,
    length: walk ? lengthOf([token.at, ...(walk.strides.get(id)?.corners ?? [])]) : apart(baseOf(token), baseOf(rest)),
    crossings: walk
      ? crossingsOf(
          state,
          id,
          walk.darings.map(({ shooter }) => shooter),
        )
      : crossingsTo(state, id, to),
    watchers: watchersAt(state, id, rest.at),
    sighted: sightedFrom(moved, bearers, known),
  };
}

/** What an attack may do, and where its bullets fly. */
export interface AimOdds extends Pick<Forecast, "tolls" | "margin"> {
  readonly lane: Segment | undefined;
  /** Those who stand in it, whatever the base game. */
  readonly line: readonly number[];
}

/** A shot at its target, or else the covering fire that is laid once its shooter has turned to `point`. */
export function aimOdds(start: FirefightState, shot: Shoot, point: Point): AimOdds {
  const token = tokenOf(start.map, shot.shooter);
  const state = token && shot.target === undefined ? after(start, turningTo(token, point)) : start;
  const { measured, line } = sightingOf(state, shot);
  const { tolls, margin } = state.base === "own" ? { tolls: new Map(), margin: undefined } : attackOdds(state, shot);
  return { lane: measured?.lane, line, tolls, margin };
}

export interface LandingOdds extends Pick<Explode, "point"> {
  readonly caught: readonly (BlastToll & { readonly id: number })[];
  /** Within its rings, but not caught: behind a wall or a floor, or spared by the GM. */
  readonly spared: readonly number[];
}

/** What a charge does to each of those around the place where it is aimed. */
export function landingOdds(state: FirefightState, command: Explode): LandingOdds {
  const victims = victimsOf(state, command);
  const caught = idsOf(victims);
  const tolls = blastTolls(state, command, command.charge, victims);
  return {
    point: command.point,
    caught: caught.map((id, place) => ({ id, ...item(tolls, place) })),
    spared: idsOf(aroundBlast(state, command)).filter((id) => !caught.includes(id)),
  };
}
