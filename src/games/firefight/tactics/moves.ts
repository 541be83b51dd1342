import { distance, type Point } from "../../../map/plane.ts";
import type { Board, Token } from "../../../stored/board.ts";
import type { Character } from "../../../stored/firefight.ts";
import { crossingChance } from "../analysis/attack-odds.ts";
import { lanesCrossed } from "../board/lanes.ts";
import { withOdds } from "../model/base.ts";
import { memo } from "../model/memo.ts";
import { paceIn } from "../run/advance.ts";
import { laneHolders } from "../shot/options.ts";
import { dutyOf, type Errand, huntOf } from "./errands.ts";
import { type FirefightIdea, ideaOf, WEIGHTS } from "./idea.ts";
import { type Lattice, latticeFor } from "./lattice.ts";
import type { Outlook } from "./outlook.ts";

/** How many places of each kind are looked at, and how many metres lie between two. */
const PLACES = { sheltered: { count: 9, apart: 2 }, open: { count: 5, apart: 4 } } as const;
/** A move must gain this much, or it is only fidgeting. */
const FIDGET = 0.03;
/** Whoever weighs nothing but the moment still walks toward the nearest foe. */
const RESTLESS = 0.001;

/** How much it heeds danger, by the rounds that it has to spare: with none, to hide is to fail. */
const CAUTIONS = [0.25, 0.7];

/** The most promising places within a pace, spread out, and none under someone else. */
function placesAmong(
  cells: readonly number[],
  token: Token,
  map: Board,
  lattice: Lattice,
  worthAt: Errand["worthAt"],
): number[] {
  const ranked = cells.map((cell) => ({ cell, worth: worthAt(cell) })).sort((a, b) => b.worth - a.worth);
  const isFree = (at: Point): boolean =>
    map.tokens.every((other) => other.floor !== token.floor || distance(other.at, at) > (other.size + token.size) / 2);
  return (["sheltered", "open"] as const).flatMap((post) => {
    const { count, apart } = PLACES[post];
    const kept = new Map<number, Point>();
    for (const { cell } of ranked) {
      if (kept.size >= count) break;
      if (lattice.postAt(cell) !== post) continue;
      const at = lattice.pointOf(cell);
      if ([...kept.values()].every((other) => distance(other, at) >= apart) && isFree(at)) kept.set(cell, at);
    }
    return [...kept.keys()];
  });
}

export function errandOf(actor: Character, outlook: Outlook): Errand | undefined {
  const { map } = outlook.view;
  const token = outlook.tokenOf(actor);
  if (!map || !token) return undefined;
  const lattice = latticeFor(map, token);
  return dutyOf(actor, token, lattice, outlook) ?? huntOf(actor, token, lattice, outlook);
}

/** Moves of one pace, each weighed against staying put. */
export function moveIdeas(actor: Character, outlook: Outlook): FirefightIdea[] {
  const { view } = outlook;
  const { map } = view;
  const token = outlook.tokenOf(actor);
  if (!map || !token) return [];
  const { id } = actor;
  const lattice = latticeFor(map, token);
  const start = lattice.cellAt(token.at);
  const within = lattice.spread(
    `cell ${start}`,
    () => [start],
    paceIn(view) - distance(token.at, lattice.pointOf(start)),
  );
  const errand = errandOf(actor, outlook);
  const hunt = huntOf(actor, token, lattice, outlook);
  const worthAt = errand?.worthAt ?? (() => 0);
  const here = { ground: worthAt(start), exposed: outlook.exposureOf(actor), prospect: outlook.prospectOf(actor) };
  const caution = CAUTIONS[errand?.spare ?? Infinity] ?? 1;
  const holders = laneHolders(view);
  const dares = memo<number>();
  const daring = (shooter: number): number => dares(shooter, () => crossingChance(withOdds(view), id, shooter) ?? 1);

  return placesAmong(within.reached, token, map, lattice, worthAt).flatMap((cell) => {
    const there = { ...token, at: lattice.pointOf(cell) };
    const ground = worthAt(cell) - here.ground;
    const exposed = caution * (outlook.exposureOf(actor, there) - here.exposed);
    const prospect = outlook.prospectOf(actor, there) - here.prospect;
    const gains = [
      { tag: errand?.why ?? "", gain: ground * WEIGHTS.ground },
      { tag: "squad.shelters", gain: exposed * WEIGHTS.exposed },
      { tag: "squad.flanks", gain: prospect * WEIGHTS.prospect },
    ].sort((a, b) => b.gain - a.gain);
    const [main] = gains;
    if (!main || main.gain < FIDGET) return [];
    const way = (): Point[] => lattice.wayTo(cell, within, token.at);
    const lanes = holders.length > 0 ? lanesCrossed(map, holders, id, [token.at, ...way()]) : [];
    const chance = lanes.reduce((all, shooter) => all * daring(shooter), 1);
    const urge = RESTLESS * (hunt ? hunt.worthAt(cell) - hunt.worthAt(start) : -1);
    const fidget = here.prospect === 0 && ground > 0 ? 0 : FIDGET;
    const terms = { ground: chance * ground, exposed: chance * exposed, prospect: chance * prospect, urge, fidget };
    return [ideaOf(view, { tag: main.tag }, terms, () => ({ type: "advance", moves: [{ id, waypoints: way() }] }))];
  });
}
