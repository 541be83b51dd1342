import { refuse } from "../../../dice/input-error.ts";
import { lengthOf } from "../../../map/plane.ts";
import type { FirefightCommand, Route } from "../../../stored/firefight.ts";
import { tokenOf } from "../../board.ts";
import type { Of } from "../../common.ts";
import { Cast, type FirefightReferee, idsOf } from "../model/cast.ts";
import { passing, thenBooked } from "../model/dealing.ts";
import { type FirefightFact, namesOf, whoIs } from "../model/facts.ts";
import type { FirefightState } from "../model/state.ts";
import { endTurnOf, insistOnAble } from "../turn/turns.ts";
import { testCourage } from "./commands.ts";
import { type Daring, stridesIn } from "./round.ts";
import type { Stride } from "./strides.ts";

/** In metres a turn. It is ours: the supplement leaves moving to the base game. */
export const USUAL_PACE = 10;

export const paceIn = ({ mission }: FirefightState): number => mission?.pace ?? USUAL_PACE;

function outcomeOf(id: number, stride: Stride, isPinned: boolean, cast: Cast): FirefightFact {
  const about = { audience: [id], who: whoIs(cast.get(id)) };
  if (isPinned) return { tag: "firearms.pinned", ...about };
  if (stride.isLast && stride.stop)
    return { tag: stride.stop === "door" ? "firefight.at-door" : "firefight.no-way", ...about };
  const start = tokenOf(cast.scene.map, id) ?? stride.token;
  return { tag: "firefight.advanced", ...about, metres: Math.round(lengthOf([start.at, ...stride.corners])) };
}

function settle(
  routes: readonly Route[],
  pinned: readonly Daring[],
  strides: Map<number, Stride>,
  referee: FirefightReferee,
): void {
  const cast = new Cast(referee.state);
  const moves = [...strides].filter(([, { passed }]) => passed.length > 0);
  for (const id of idsOf(routes)) cast.change(id, { aiming: false, covering: false });
  for (const [id] of moves) {
    const { weapons } = cast.get(id);
    if (weapons.some(({ setUp }) => setUp))
      cast.change(id, { weapons: weapons.map((held) => ({ ...held, setUp: false })) });
  }
  if (moves.length > 0) referee.emit({ type: "map-drawn", tokens: moves.map(([, { token }]) => token) });
  endTurnOf(idsOf(routes), cast, referee);
  if (!referee.isHeard) return;
  const items = Array.from(strides, ([id, stride]) => outcomeOf(id, stride, idsOf(pinned).includes(id), cast));
  referee.conclude({ tag: "journal.list", items });
}

/** A move that takes the turn: a pace at most, around walls, and across covering fire only for those who dare. */
export function advance({ moves }: Of<FirefightCommand, "advance">, referee: FirefightReferee): void {
  const { state } = referee;
  const cast = new Cast(state);
  const routes = [...new Map(moves.map((move) => [move.id, { ...move, pace: paceIn(state) }])).values()];
  referee.announce({ tag: "firefight.advances", who: namesOf(idsOf(routes).map(cast.get)) }, "turns");
  for (const { id } of routes) {
    if (!tokenOf(state.map, id)) refuse({ tag: "refusal.no-token", who: whoIs(cast.get(id)) });
    insistOnAble(cast, id, referee);
  }
  const planned = stridesIn(state, routes, []);
  referee.resolve(
    thenBooked<readonly Daring[]>(
      [],
      [() => testCourage(planned.darings, cast, referee)],
      passing((pinned) => {
        const { strides } = pinned.length > 0 ? stridesIn(state, routes, pinned) : planned;
        settle(routes, pinned, strides, referee);
      }),
    ),
  );
}
