import { centreOf, isInside } from "../../../map/areas.ts";
import { distance } from "../../../map/plane.ts";
import type { AimId } from "../../../rules/firearms/armoury.ts";
import { AIM_IDS } from "../../../rules/firearms/armoury.ts";
import type { Character, Charge, FirefightCommand, Loose, Stroke } from "../../../stored/firefight.ts";
import { tokenOf } from "../../board.ts";
import { present } from "../../common.ts";
import { baseOf } from "../../survey.ts";
import { apart } from "../board/routes.ts";
import type { Explode, Shoot, Sighting, Volley } from "../board/sighting.ts";
import { seenThrough, sightingOf, USUAL_DISTANCE, volleySighting } from "../board/sighting.ts";
import { areaOf } from "../mission/goals.ts";
import { fightersIn, idsOf } from "../model/cast.ts";
import { explosiveOf } from "../model/charges.ts";
import { canTakeAim, hindranceTo, modesOf, reloaded, strokesOf, weaponOf } from "../model/kit.ts";
import type { Party } from "../model/parties.ts";
import { isFought, opponentsOf, partiesOf, partyOn } from "../model/parties.ts";
import type { FirefightState } from "../model/state.ts";
import { withLatecomers } from "../model/wings.ts";
import { CEASE_FIRE } from "../run/start.ts";
import { isUnderFire } from "../run/under-fire.ts";
import { isSheltered } from "../shot/attack.ts";
import { drawsOf } from "../shot/draw.ts";
import { strokeInVolley } from "../shot/volley-plan.ts";
import type { FirefightSeat } from "../view/view.ts";
import { viewFrom } from "../view/view.ts";
import { isBarrageTurn, whoseTurn } from "./turns.ts";

export const CALLED_SHOTS: readonly (AimId | undefined)[] = [undefined, ...AIM_IDS];

export const USUAL_THROW = { explosive: "offensive-grenade", difficulty: 1, gmBonus: 0 } as const;

/** How many places are listed for a charge. Any other is accepted too. */
const LANDINGS = 3;
/** In metres. On a map, a blow is offered only this near. */
const ARMS_LENGTH = 2;

type Seen = Pick<Sighting, "cover"> & { readonly measured?: { readonly distance?: number } };

export const isWithinReach = (mode: Stroke, target: Character, sighting: Seen): boolean =>
  mode === "melee"
    ? (sighting.measured?.distance ?? 0) <= ARMS_LENGTH
    : !isSheltered(seenThrough(target, sighting), mode);

const everyAim = (attack: Shoot | Volley): FirefightCommand[] =>
  CALLED_SHOTS.map((aim) => (aim ? { ...attack, aim } : attack));

function shotsOf(shooter: Character, foes: readonly Character[], state: FirefightState): FirefightCommand[] {
  const [main] = shooter.weapons;
  const waits = !!state.loose && !!main && !!weaponOf(main).explosive;
  const modes = strokesOf(shooter).filter((mode) => !hindranceTo(shooter, mode) && (!waits || mode === "melee"));
  return foes.flatMap((foe) => {
    const pair = { shooter: shooter.id, target: foe.id };
    const sighting = sightingOf(state, pair);
    return modes
      .filter((mode) => isWithinReach(mode, foe, sighting))
      .flatMap((mode) => everyAim({ type: "shoot", ...pair, mode, gmBonus: 0 }));
  });
}

function volleysOf(
  members: readonly Character[],
  foes: readonly Character[],
  state: FirefightState,
): FirefightCommand[] {
  const shooters = idsOf(members);
  const sightings = new Map(foes.map(({ id }) => [id, volleySighting(state, { shooters }, id)]));
  const modes = modesOf(members).filter((mode) => members.some((one) => strokeInVolley(one, mode) === mode));
  return partiesOf(foes, ["side", "group"]).flatMap((party) =>
    modes
      .filter((mode) => party.members.some((foe) => isWithinReach(mode, foe, present(sightings.get(foe.id)))))
      .flatMap((mode) => everyAim({ type: "volley", shooters, targets: idsOf(party.members), mode, gmBonus: 0 })),
  );
}

/** A charge on one character: at their token, or else with them alone in its first ring. */
function landingOn({ id }: Character, charge: Charge, { map, pack }: FirefightState): Explode {
  const token = tokenOf(map, id);
  if (token) return { type: "explode", charge, point: token.at, floor: token.floor };
  return { type: "explode", charge, victims: [{ id, distance: explosiveOf(charge, pack).blast.radius }] };
}

export function throwsOf({ id, grenades }: Character, foes: readonly Character[], state: FirefightState): Explode[] {
  if (state.loose || grenades === 0) return [];
  const { explosive, difficulty, gmBonus } = USUAL_THROW;
  const from = tokenOf(state.map, id);
  const gapTo = (foe: Character): number => {
    const to = tokenOf(state.map, foe.id);
    return from && to ? apart(baseOf(from), baseOf(to)) : USUAL_DISTANCE;
  };
  const nearest = foes.toSorted((a, b) => gapTo(a) - gapTo(b)).slice(0, LANDINGS);
  return nearest.map((foe) => ({ ...landingOn(foe, explosive, state), thrower: { id, gmBonus, difficulty } }));
}

/** In a scenario: toward each objective's area, and toward the nearest foe. Any other way is accepted too. */
function advancesOf(
  { id }: Character,
  foes: readonly Character[],
  { mission, map }: FirefightState,
): FirefightCommand[] {
  const from = tokenOf(map, id);
  if (!mission || !from) return [];
  const areas = mission.objectives.map(({ goal }) => areaOf(goal)).filter((area) => area !== undefined);
  const nearest = foes
    .flatMap((foe) => tokenOf(map, foe.id) ?? [])
    .sort((a, b) => distance(from.at, a.at) - distance(from.at, b.at))
    .slice(0, 1);
  const ends = [...areas.filter((area) => !isInside(area, from.at)).map(centreOf), ...nearest.map(({ at }) => at)];
  return [...new Map(ends.map((end) => [end.join(), end])).values()].map((end) => ({
    type: "advance",
    moves: [{ id, waypoints: [end] }],
  }));
}

/** All that a character can do, alone or at the head of a group. */
function actionsOf(actor: Character, party: Party | undefined, state: FirefightState): FirefightCommand[] {
  const foes = opponentsOf(actor, state);
  const members = party?.members ?? [actor];
  return [
    ...shotsOf(actor, foes, state),
    ...(members.length > 1
      ? volleysOf(
          members,
          foes.filter((foe) => !members.includes(foe)),
          state,
        )
      : []),
    ...(canTakeAim(actor) ? [{ type: "take-aim", id: actor.id } as const] : []),
    ...(members.some((one) => reloaded(one)) ? [{ type: "reload", ids: idsOf(members) } as const] : []),
    ...throwsOf(actor, foes, state),
    ...advancesOf(actor, foes, state),
    ...drawsOf([actor]),
    ...(members.length > 1 ? drawsOf(members) : []),
  ];
}

export const passOf = (members: readonly Character[]): FirefightCommand =>
  members.length > 1 ? { type: "next-turn", ids: idsOf(members) } : { type: "next-turn" };

export const isOver = (state: FirefightState): boolean =>
  state.mission ? !!state.score?.end : !state.loose && !isUnderFire(state) && !isFought(withLatecomers(state));

/** Out of everyone's reach, or on one of a few. */
function placingsOf({ charge }: Loose, state: FirefightState): FirefightCommand[] {
  const near = fightersIn(state).slice(0, LANDINGS);
  return [{ type: "explode", charge, victims: [] }, ...near.map((one) => landingOn(one, charge, state))];
}

/** The GM is given those of whoever's turn it is. Any other seat's characters may act out of turn too. */
export function choicesIn(state: FirefightState, seat: FirefightSeat = {}): FirefightCommand[] {
  const { characters: held, atWar } = seat;
  if (state.score?.end) return [];
  if (atWar && state.loose) return placingsOf(state.loose, state).slice(0, 1);
  if (!held && state.loose) return placingsOf(state.loose, state);
  if (atWar && isBarrageTurn(state)) return [{ type: "run-round" }];
  const rounds: FirefightCommand[] = !held && isUnderFire(state) ? [{ type: "run-round" }, CEASE_FIRE] : [];
  // The computer may see no foe, and still has its turn.
  if (!atWar && (isOver(state) || (!held && !isFought(withLatecomers(state))))) return rounds;
  const view = viewFrom(state, seat);
  const turn = whoseTurn(state)?.id;
  const own = fightersIn(view).filter(({ id }) => !held || held.includes(id));
  const parties = partiesOf(own, ["group"]);
  const holder = own.find(({ id }) => id === turn);
  const actors = [...(holder ? [holder] : []), ...(held && !atWar ? own.filter((one) => one !== holder) : [])];
  return [
    ...actors.flatMap((actor) => actionsOf(actor, partyOn(actor, parties), view)),
    ...(holder ? [passOf(partyOn(holder, parties)?.members ?? [holder])] : []),
    ...rounds,
  ];
}
