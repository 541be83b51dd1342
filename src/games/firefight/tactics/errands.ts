import { isInside } from "../../../map/areas.ts";
import { distance } from "../../../map/plane.ts";
import type { Token } from "../../../stored/board.ts";
import type { Character } from "../../../stored/firefight.ts";
import { areaOf } from "../mission/goals.ts";
import { paceIn } from "../run/advance.ts";
import type { Lattice } from "./lattice.ts";
import type { Outlook } from "./outlook.ts";
import type { Wish } from "./wishes.ts";

/** Somewhere that a character has reason to go. */
export interface Errand {
  readonly why: string;
  /** What it is worth to end this turn on a cell. */
  worthAt(cell: number): number;
  /** The rounds that it can lose, and still be there in time. */
  readonly spare?: number;
}

/** What each pace that is left to go costs, as a share of the goal, when there is no round to spare. */
const HASTE = 0.22;
/** To guard an area is to be this many paces from it, at most. */
const GUARD = { paces: 0.7, worth: 0.12 };
/** Keeps a group that has time in hand from standing about. */
const DRIFT = 0.06;

/** The share of a goal that one character answers for. */
function shareOf(actor: Character, { goal, isOwn }: Wish, { friends }: Outlook): number {
  if (goal.type === "hold") return 1.5 / Math.sqrt(friends.length);
  if (!isOwn) return 0;
  if (goal.type === "reach") return Math.min(1, (goal.count + 1) / friends.length);
  if (goal.type !== "escort") return 0;
  return goal.pieces.includes(actor.id) ? 1 : 0.25;
}

function dutyFor(
  wish: Wish,
  actor: Character,
  token: Token,
  lattice: Lattice,
  outlook: Outlook,
): (Errand & { rank: number }) | undefined {
  const { goal, worth, isOwn, later } = wish;
  const area = areaOf(goal);
  if (!area || isOwn !== worth > 0) return undefined;
  const { costs } = lattice.spread(`area ${area}`, () => lattice.cellsWhere((at) => isInside(area, at)));
  const pace = paceIn(outlook.view) - lattice.step / 2;
  const pacesAt = (cell: number): number => Math.min(1000, (costs[cell] ?? Infinity) / pace);
  const paces = pacesAt(lattice.cellAt(token.at));
  if (paces > later + 1) return undefined;
  const stake = Math.abs(worth) * shareOf(actor, wish, outlook);
  if (stake === 0) {
    const worthAt = (cell: number): number => -GUARD.worth * Math.max(0, pacesAt(cell) - GUARD.paces);
    return { why: "squad.guards", worthAt, rank: 0 };
  }
  const worthAt = (cell: number): number => {
    const left = pacesAt(cell);
    const spare = later - Math.ceil(left);
    if (spare < 0) return -stake * (1 + HASTE * left);
    // Stepping in counts for more than any other step.
    return left === 0 ? 0 : -(left + 0.5) * (DRIFT + (stake * HASTE) / (1 + spare));
  };
  const why = goal.type === "escort" && !goal.pieces.includes(actor.id) ? "squad.escorts" : `squad.to-${goal.type}`;
  return { why, worthAt, rank: stake / (2 + paces), spare: paces > 0 ? later + 1 - Math.ceil(paces) : undefined };
}

/** The objective that it can do most for. An area that friends already hold needs it less. */
export function dutyOf(actor: Character, token: Token, lattice: Lattice, outlook: Outlook): Errand | undefined {
  const crowding = ({ goal }: Wish): number => {
    if (goal.type !== "hold") return 1;
    const isThere = (one: Character): boolean => isInside(goal.area, outlook.tokenOf(one)?.at ?? [-1, -1]);
    const lead =
      outlook.friends.filter((one) => one.id !== actor.id && isThere(one)).length - outlook.foes.filter(isThere).length;
    return lead > 0 ? 1 + 2 * lead : 1;
  };
  return outlook.wishes
    .flatMap((wish) => dutyFor({ ...wish, worth: wish.worth / crowding(wish) }, actor, token, lattice, outlook) ?? [])
    .sort((a, b) => b.rank - a.rank)[0];
}

/** A pace toward the foe. It grows with the rounds, so that two sides in cover do not wait for ever. */
const ZEAL = { first: 0.2, eachRound: 0.06 };
/** In fog, it searches each corner of the map for so many rounds. */
const SEARCH = {
  rounds: 4,
  places: [
    [0.5, 0.5],
    [0.2, 0.2],
    [0.8, 0.2],
    [0.8, 0.8],
    [0.2, 0.8],
  ],
} as const;

/** With nothing to shoot at, it closes on the nearest foe, or looks for one. */
export function huntOf(actor: Character, token: Token, lattice: Lattice, outlook: Outlook): Errand | undefined {
  const { view } = outlook;
  const { map, round } = view;
  if (!map || outlook.prospectOf(actor) > 0) return undefined;
  const [nearest] = outlook.foes
    .flatMap((foe) => outlook.tokenOf(foe) ?? [])
    .sort((a, b) => distance(a.at, token.at) - distance(b.at, token.at));
  const [across, down] = SEARCH.places[Math.floor(round / SEARCH.rounds) % SEARCH.places.length] ?? SEARCH.places[0];
  const goal = lattice.cellAt(nearest?.at ?? [across * map.width, down * map.height]);
  const { costs } = lattice.spread(`cell ${goal}`, () => [goal]);
  const isCutOff = costs[lattice.cellAt(token.at)] === Infinity;
  const metresAt = (cell: number): number =>
    isCutOff ? distance(lattice.pointOf(cell), lattice.pointOf(goal)) : (costs[cell] ?? 0);
  const zeal = ZEAL.first + ZEAL.eachRound * round;
  return {
    why: nearest ? "squad.closes" : "squad.searches",
    worthAt: (cell) => (-zeal * metresAt(cell)) / paceIn(view),
  };
}
