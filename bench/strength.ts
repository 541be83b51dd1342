import { readFileSync } from "node:fs";
import { item } from "../src/dice/fact.ts";
import type { Level } from "../src/engine/opponent/tactics.ts";
import type { Variant } from "../src/playtest/outline.ts";
import { variantOf } from "../src/playtest/variant.ts";
import type { Subject } from "./figure.ts";
import { gamesOr, reportOn, SEED } from "./games.ts";
import { MIRRORS } from "./mirrors.ts";

/** Its map and its forces are mirrored, and the sides swap places in the turn order. */
const FIREFIGHT = readFileSync("scenarios/pump-house.yaml", "utf8");

/** In percent of the points. */
const TARGETS = [
  ["random", 95],
  ["greedy", 70],
] as const;

/** Each seed is played from both sides. A draw is half, and a game that goes wrong is nothing. */
async function pointsAgainst(rival: Level, variant: Variant, pairs: number): Promise<number> {
  let points = 0;
  for (const place of [0, 1]) {
    const levels = [rival, rival].with(place, "hard");
    const { games, draws, sides } = await reportOn(variant, { levels, games: pairs, seed: SEED });
    points += games * (item(sides, place).wins + draws / 2);
  }
  return (100 * points) / (2 * pairs);
}

const PAIRS = Math.ceil(gamesOr(100) / 2);

export const subject: Subject = {
  title: `The hard level's share of the points, in ${2 * PAIRS} games a row, with sides swapped`,
  against: "Its rival's",
  async *measure() {
    const variants = [...MIRRORS, FIREFIGHT].map((text) => variantOf(text, "en"));
    for (const [rival, least] of TARGETS) {
      let mean = 0;
      for (const variant of variants) {
        const ours = await pointsAgainst(rival, variant, PAIRS);
        mean += ours / variants.length;
        yield { name: `${variant.name}, ${rival}`, unit: "%", ours, theirs: 100 - ours, target: {} };
      }
      yield { name: `All of them, ${rival}`, unit: "%", ours: mean, theirs: 100 - mean, target: { least } };
    }
  },
};
