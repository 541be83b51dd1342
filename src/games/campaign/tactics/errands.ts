import { type Fact, item } from "../../../dice/fact.ts";
import { outcomesOf, TooManyBranches } from "../../../engine/outcomes.ts";
import type { Outline } from "../../../map/areas.ts";
import type { Goal } from "../../../stored/campaign/goal.ts";
import { isA, type Player, rivalOf } from "../../../stored/campaign/kinds.ts";
import { RESOLUTION } from "../analysis/resolution-game.ts";
import { isAssault } from "../analysis/worth.ts";
import type { Deed } from "../model/deed.ts";
import { orderWith } from "../model/deed.ts";
import { whoIs } from "../model/facts.ts";
import type { Piece } from "../model/piece.ts";
import { isModel, isOpen } from "../model/piece.ts";
import { findPiece, isOnTable, pieceOf, sideOf } from "../model/pieces.ts";
import type { CampaignState } from "../model/state.ts";
import { legalDeeds } from "../order/options.ts";
import { troopersIn } from "../score/goals.ts";
import { facing } from "./exchange.ts";
import { likenessOf, Memory } from "./memory.ts";
import { rulesNumber, sandbox } from "./sandbox.ts";
import { interestIn, stakesFor, worthOfPoints } from "./stakes.ts";

// The objectives, as the next things that a side's models could go and do.

/** Something to be done to a piece. Which skill does it is found by trying them. */
export interface Task {
  readonly piece: Piece;
  readonly name: string;
  isDone(after: CampaignState, self: Piece): boolean;
}

export interface Errand {
  /** In troopers. */
  readonly worth: number;
  readonly why: Fact;
  readonly to: Task | { readonly area: Outline } | "edge";
  /** How many models it takes. */
  readonly hands: number;
  /** Only these can run it. */
  readonly who?: readonly number[];
}

type Step = Pick<Errand, "to" | "who"> & { readonly hands?: number; readonly share?: number };

const task = (
  piece: Piece,
  name: string,
  isDone: (now: Piece, self: Piece, after: CampaignState) => boolean,
): Task => ({
  piece,
  name,
  isDone: (after, self) => isDone(pieceOf(after, piece.id), pieceOf(after, self.id), after),
});

export const opening = (gate: Piece): Task => task(gate, "open", (now) => isOpen(now) || !isOnTable(now));

const using = (piece: Piece): Task =>
  piece.kind === "data-server"
    ? task(piece, "copy", (_, self) => self.data)
    : task(piece, "use", (now) => !isModel(now) && !!now.activated);

/** What lets a locked piece go, from the end of its chain of controllers. */
function releaseOf(state: CampaignState, piece: Piece, depth = 0): Step[] {
  const controller = findPiece(state, piece.controller);
  if (!controller || depth > 4) return [];
  return controller.locked ? releaseOf(state, controller, depth + 1) : [{ to: using(controller), share: 0.5 }];
}

type Escort = Extract<Goal, { type: "escort" }>;

function deliveryOf(state: CampaignState, cargo: Piece, bearer: Piece, to: Escort["to"]): Step[] {
  const who = [bearer.id];
  if (to === "hands") return [];
  if (to === "away") return [{ to: "edge", who }];
  if ("area" in to) return [{ to, who }];
  const vehicle = findPiece(state, to.aboard);
  if (!vehicle || bearer.inside === vehicle.id) return [];
  const isAboard = (_: Piece, self: Piece, after: CampaignState): boolean =>
    [self, pieceOf(after, cargo.id)].some(({ inside }) => inside === vehicle.id);
  if (isOnTable(vehicle)) return [{ to: task(vehicle, `board ${cargo.id}`, isAboard), who }];
  const beacon = state.pieces.find(({ kind }) => kind === "beacon");
  return beacon && state.rescue === "none" ? [{ to: using(beacon), share: 0.5 }] : [];
}

function stepsToEscort(state: CampaignState, player: Player, cargo: Piece, to: Escort["to"]): Step[] {
  const holder = findPiece(state, cargo.inside);
  if (!isOnTable(cargo) || (typeof to === "object" && "aboard" in to && holder?.id === to.aboard)) return [];
  if (cargo.locked) return releaseOf(state, cargo);
  if (isModel(cargo))
    return sideOf(cargo) === player && cargo.condition === "up" ? deliveryOf(state, cargo, cargo, to) : [];
  if (holder && isModel(holder)) return sideOf(holder) === player ? deliveryOf(state, cargo, holder, to) : [];
  if (holder && !isOpen(holder) && !isA(holder, "vehicle")) return [{ to: opening(holder), share: 0.6 }];
  return [{ to: task(cargo, "take", (now, self) => now.inside === self.id), share: to === "hands" ? 1 : 0.6 }];
}

function stepsTo(state: CampaignState, player: Player, goal: Goal): Step[] {
  if (goal.type === "hold")
    return [{ to: { area: goal.area }, hands: troopersIn(state, rivalOf(player), goal.area) + 2 }];
  if (goal.type === "reach") return [{ to: { area: goal.area }, hands: goal.count }];
  if (goal.type === "use") {
    const piece = findPiece(state, goal.piece);
    const hasUsed = ({ feats }: CampaignState): boolean => !!feats?.[player].used.includes(goal.piece);
    return piece && isOnTable(piece) && !hasUsed(state) ? [{ to: { piece, name: "score", isDone: hasUsed } }] : [];
  }
  if (goal.type !== "escort") return [];
  const own = state.pieces.filter((piece) => sideOf(piece) === player);
  const cargo =
    goal.pieces === "data"
      ? own.filter((piece) => piece.data && isModel(piece) && piece.condition !== "dead")
      : goal.pieces.flatMap((id) => findPiece(state, id) ?? []);
  const server =
    goal.pieces === "data" && cargo.length === 0 && state.pieces.find(({ kind }) => kind === "data-server");
  if (server) return isOnTable(server) ? [{ to: using(server), share: 0.5 }] : [];
  const share = 1 / Math.max(goal.count, cargo.length);
  return cargo
    .flatMap((piece) => stepsToEscort(state, player, piece, goal.to))
    .map((step) => ({ ...step, share: (step.share ?? 1) * share }));
}

const rescues = (state: CampaignState, player: Player): Errand[] =>
  state.pieces
    .filter((piece) => sideOf(piece) === player && piece.kind === "trooper" && piece.condition === "unconscious")
    .map((piece) => ({
      worth: -0.8 * (stakesFor(state, player).get(piece.id) ?? 0),
      why: { tag: "why.rescues", who: whoIs(piece) },
      to: task(piece, "raise", (now) => now.condition === "up"),
      hands: 1,
    }));

export function errandsOf(state: CampaignState, player: Player): Errand[] {
  const mission = state.mission.objectives.flatMap((objective) => {
    const { goal, by = Infinity, text } = objective;
    if (!goal || by < state.turn) return [];
    // Ground that the rival would hold is taken from it by holding it.
    const contests = goal.type === "hold" && interestIn(objective, player, rivalOf(player)) < 0;
    const worth = worthOfPoints(state, objective);
    if (worth <= 0 || (interestIn(objective, player, player) <= 0 && !contests)) return [];
    return stepsTo(state, player, goal).map(
      ({ share = 1, hands = 1, ...step }): Errand => ({
        ...step,
        hands,
        worth: worth * share,
        why: { tag: "why.objective", text },
      }),
    );
  });
  return [...mission, ...rescues(state, player)];
}

/** A way to do a task from base contact. */
export interface Knack {
  readonly deed: Deed;
  readonly chance: number;
  /** It takes the whole order. */
  readonly isLong: boolean;
}

function tryOut(state: CampaignState, { piece, isDone }: Task): Knack | undefined {
  const self = item(state.pieces, 0);
  const after = orderWith(facing(self, piece, {}), { stage: "second" });
  const fresh = orderWith(after, { first: [] });
  const wants = (deed: Deed): boolean => deed.target === piece.id && (!isAssault(deed) || isA(piece, "doorway"));
  const short = legalDeeds(state, after, self, { wants });
  const long = legalDeeds(state, fresh, self, { wants }).filter(
    ({ skill }) => !short.some((one) => one.skill === skill),
  );
  const knacks = [...short, ...long].map((deed): Knack => {
    const isLong = long.includes(deed);
    const order = isLong ? orderWith(fresh, { first: [deed] }) : orderWith(after, { second: [deed] });
    try {
      const ends = outcomesOf(RESOLUTION, state, [order], { effort: 2000 });
      return { deed, isLong, chance: ends.reduce((sum, end) => sum + (isDone(end.state, self) ? end.chance : 0), 0) };
    } catch (error) {
      if (error instanceof TooManyBranches) return { deed, isLong, chance: 0 };
      throw error;
    }
  });
  const worth = ({ chance, isLong, deed }: Knack): number => chance * (isLong ? 0.6 : 1) * (isAssault(deed) ? 0.8 : 1);
  return knacks.filter(({ chance }) => chance > 0.2).toSorted((a, b) => worth(b) - worth(a))[0];
}

const knacks = new Memory<string, Knack | undefined>();

/** Nothing if this model has no likely way to do it. */
export function knackFor(state: CampaignState, self: Piece, chore: Task): Knack | undefined {
  if (chore.isDone(state, self)) return undefined;
  const { piece } = chore;
  const bears = (other: Piece): boolean =>
    [self, piece].some(({ id, inside }) => other.inside === id || other.id === inside) ||
    other.id === self.controller ||
    (piece.kind === "beacon" && other.kind === "relay");
  const cast = [...new Set([self, piece, ...state.pieces.filter(bears)])];
  const key = [rulesNumber(state), chore.name, ...cast.map(likenessOf)].join();
  return knacks.of(key, () => tryOut(sandbox(state, cast), chore));
}
