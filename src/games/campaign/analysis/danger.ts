import { explore } from "../../../map/paths.ts";
import type { Point } from "../../../map/plane.ts";
import { chanceOf } from "../../../odds/enumerate.ts";
import { succeeds } from "../../../rules/infinity/rolls.ts";
import { groundOf, terrainAt } from "../../survey.ts";
import { liveMap, measureAlong, tokenFor } from "../board/measure.ts";
import type { Order } from "../model/deed.ts";
import { newOrder } from "../model/deed.ts";
import type { Piece } from "../model/piece.ts";
import { isModel } from "../model/piece.ts";
import { areFriends, goingOver, pieceOf } from "../model/pieces.ts";
import type { CampaignState } from "../model/state.ts";
import { deedFrom } from "../model/stored.ts";
import { attacksOf } from "../order/attacks.ts";
import { legalDeeds, reactorsTo } from "../order/options.ts";
import { exchangesAmong } from "../order/roll.ts";
import { allowance } from "../skills/allowance.ts";
import { moveOf } from "../skills/skill.ts";
import { isAssault } from "./worth.ts";

export interface Danger {
  /** The side of each square. */
  readonly step: number;
  readonly places: readonly { readonly at: Point; readonly chance: number }[];
}

const ACROSS = 9;

/** With its likeliest attack, unanswered. An observer's mark is no hit. */
function chanceToHit(state: CampaignState, order: Order, enemy: Piece): number {
  const assaults = legalDeeds(state, order, enemy).filter(isAssault);
  const chances = assaults.flatMap((deed) => {
    const move = moveOf(state, order, deed);
    const attacks = attacksOf(move).slice(0, 1);
    const rules = exchangesAmong([...attacks.keys()], { moves: [move], attacks }).map((exchange) =>
      exchange.rule([], []),
    );
    return rules.map((rule) => chanceOf((dice) => rule(dice).landings.some(succeeds)));
  });
  return Math.max(0, ...chances);
}

/**
 * For each place that a model could reach with a whole order of moving, the chance that an ARO hits it there, when each
 * enemy takes its likeliest shot and it does not answer. What a marker could do stays secret.
 */
export function dangerAround(scene: CampaignState, id: number): Danger | undefined {
  const self = pieceOf(scene, id);
  const [map, token] = [liveMap(scene), tokenFor(scene, self)];
  if (!map || !token) return undefined;
  const opening = { by: id, skill: "move" as const, through: ["open" as const] };
  const begun = scene.order?.actors.includes(id) ? scene.order : undefined;
  const planned: Order = begun ?? { ...newOrder("pool", [id], []), first: [opening] };
  // The reach is that of open ground, since the toll pays for the terrain.
  const level = {
    ...scene,
    pieces: scene.pieces.map((piece) => (piece === self ? { ...self, terrain: "open" as const } : piece)),
  };
  const onward = { ...planned, first: planned.first.map((deed) => deedFrom({ ...deed, through: opening.through })) };
  const reach = allowance(moveOf(level, onward, opening)) + (begun ? 0 : allowance(moveOf(level, planned, opening)));
  const step = Math.max(1, reach / ACROSS);
  const toll = (at: Point): number =>
    ({ easy: 1, difficult: 2, "very-difficult": 4, impassable: Infinity })[goingOver(scene, self, terrainAt(map, at))];
  const watchers = scene.pieces.filter(
    (piece) =>
      piece === self || (!piece.marker && !areFriends(piece, self) && piece.weapons.length > 0) || !isModel(piece),
  );
  const known = new Map<string, number>();
  const places: { at: Point; chance: number }[] = [];
  for (const { at, cost } of explore(groundOf(map, token.floor, step, toll), token.at)) {
    if (cost > reach + 1e-9) break;
    // Any move takes a sapper out of its foxhole.
    const there = { ...self, marker: 0, foxhole: false, terrain: terrainAt(map, at) };
    const state = { ...scene, pieces: watchers.map((piece) => (piece === self ? there : piece)) };
    const order = { ...planned, passed: [], answered: [], aros: [], contacts: measureAlong(state, there, [at]) ?? [] };
    const safe = reactorsTo(state, order)
      .filter(({ marker }) => !marker)
      .reduce((product, enemy) => {
        const contact = order.contacts.find((one) => one.with === enemy.id);
        const key = JSON.stringify([{ ...contact, range: Math.ceil(contact?.range ?? 0) }, there.terrain]);
        known.set(key, known.get(key) ?? chanceToHit(state, order, enemy));
        return product * (1 - (known.get(key) ?? 0));
      }, 1);
    places.push({ at, chance: 1 - safe });
  }
  return { step, places };
}
