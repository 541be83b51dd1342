import { GeneratorDice } from "../src/dice/generator.ts";
import { measureAlong } from "../src/games/campaign/board/measure.ts";
import { newOrder } from "../src/games/campaign/model/deed.ts";
import { pieceOf } from "../src/games/campaign/model/pieces.ts";
import { type CampaignState, START } from "../src/games/campaign/model/state.ts";
import { pieceFrom, sheetOf } from "../src/games/campaign/model/stored.ts";
import { reactorsTo } from "../src/games/campaign/order/options.ts";
import { type Survey, surveyOf } from "../src/games/survey.ts";
import { type Point, toward } from "../src/map/plane.ts";
import { GROUND, meetingOn, Walls } from "../src/map/walls.ts";
import type { Token, Wall } from "../src/stored/board.ts";
import type { Subject } from "./figure.ts";
import { sideBySide } from "./timing.ts";

/** No index and no memory, but it does stop at the first wall that blocks a line. */
class EveryWall extends Walls<Wall> {
  override near(): Wall[] {
    return [...this.all];
  }

  override blocks(a: Point, b: Point, floors = GROUND): boolean {
    return this.all.some((wall) => meetingOn(a, b, wall, floors) !== undefined);
  }
}

const SIDE = 400;
const KINDS = ["wall", "wall", "wall", "wall", "wall", "wall", "door", "low", "window", "screen"] as const;

/** Two sides of troopers, among walls of 3 to 10 cm. The first trooper is in the middle. */
export function crowdedTable(troopers = 200, wallCount = 2000): CampaignState {
  const dice = new GeneratorDice(1);
  const upTo = (most: number): number => (dice.face(1000) / 1000) * most;
  const anywhere = (): Point => [upTo(SIDE), upTo(SIDE)];
  const walls = Array.from({ length: wallCount }, (_, place): Wall => {
    const from = anywhere();
    return { id: place + 1, kind: KINDS[place % 10] ?? "wall", from, to: toward(from, upTo(360), 3 + upTo(7)) };
  });
  const tokens = Array.from({ length: troopers }, (_, place): Token => {
    const at: Point = place === 0 ? [SIDE / 2, SIDE / 2] : anywhere();
    return { id: place + 1, at, facing: upTo(360), size: 2.5, floor: 0 };
  });
  const pieces = tokens.map(({ id }) => pieceFrom({ ...sheetOf("trooper", "", id % 2 ? "a" : "b"), id }));
  return { ...START, phase: "play", turn: 1, pieces, map: { width: SIDE, height: SIDE, walls, zones: [], tokens } };
}

export const subject: Subject = {
  title: "A map of 200 tokens and 2,000 walls",
  against: "Every wall",
  *measure() {
    const state = crowdedTable();
    const { sight, bullets, masonry, steps, parapets } = surveyOf(state.map ?? { walls: [] });
    const plain: Survey = {
      sight: new EveryWall(sight.all),
      bullets: new EveryWall(bullets.all),
      masonry: new EveryWall(masonry.all),
      steps: new EveryWall(steps.all),
      parapets: new EveryWall(parapets.all),
    };
    const start: Point = [SIDE / 2, SIDE / 2];
    const path = [start, toward(start, 30, 10)];
    const reactions = (survey?: Survey): unknown => {
      const contacts = measureAlong(state, pieceOf(state, 1), path, survey) ?? [];
      const reactors = reactorsTo(state, { ...newOrder("pool", [1], contacts), first: [{ by: 1, skill: "move" }] });
      if (reactors.length === 0) throw new Error("Nobody reacts, so half of the work is not measured.");
      return { contacts, reactors };
    };
    if (JSON.stringify(reactions()) !== JSON.stringify(reactions(plain))) throw new Error("The two surveys disagree.");
    const times = sideBySide(reactions, () => reactions(plain));
    yield { name: "the reactions to a move of 10 cm", unit: "ms", ...times, target: { faster: 20 } };
  },
};
