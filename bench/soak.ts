import { played } from "../src/api/match.ts";
import { readMatch } from "../src/api/read-match.ts";
import { item } from "../src/dice/fact.ts";
import { LEVELS, type Level } from "../src/engine/opponent/tactics.ts";
import { namesOfSides, stewardOf, type Variant } from "../src/playtest/outline.ts";
import { seedOf } from "../src/playtest/plan.ts";
import { variantOf } from "../src/playtest/variant.ts";
import type { Subject } from "./figure.ts";
import { gamesOr, reportOn, SEED, shippedTexts } from "./games.ts";
import { MIRRORS } from "./mirrors.ts";

/** As it is, and with its map taken away. */
function tablesOf(text: string): Variant[] {
  const variant = variantOf(text, "en");
  if (!stewardOf(variant.game).mapOf(variant.state)) return [variant];
  const { state } = played(readMatch(text, "en"), { type: "map-laid" }, 0);
  return [variant, { ...variant, name: `${variant.name}, no map`, state }];
}

/** Each level meets the next, so that all are played from both sides. */
const levelsFrom = (first: number, variant: Variant): Level[] =>
  namesOfSides(variant).map((_, side) => item(LEVELS, (first + side) % LEVELS.length));

/** A guess at what a game costs: pieces weigh each other, a map is measured, and the hard level solves its ideas. */
function costOf({ game, state }: Variant, levels: readonly Level[]): number {
  const { castOf, mapOf } = stewardOf(game);
  return castOf(state).length ** 2 * (mapOf(state) ? 4 : 1) * (levels.includes("hard") ? 3 : 1);
}

export const subject: Subject = {
  title: "Self-played games that throw, choose illegally or stall",
  against: "Played",
  async *measure() {
    const tables = [...new Set([...shippedTexts(), ...MIRRORS])].flatMap(tablesOf);
    const batches = tables.flatMap((variant) =>
      LEVELS.map((_, first) => {
        const levels = levelsFrom(first, variant);
        return { variant, levels, weight: 1 / costOf(variant, levels) };
      }),
    );
    const gamesByWeight = gamesOr(10_000) / batches.reduce((sum, { weight }) => sum + weight, 0);
    const all = { ours: 0, theirs: 0 };
    for (const table of tables) {
      const own = { ours: 0, theirs: 0 };
      for (const [place, { variant, levels, weight }] of batches.entries()) {
        if (variant !== table) continue;
        const games = Math.ceil(weight * gamesByWeight);
        const report = await reportOn(variant, { levels, games, seed: seedOf(SEED, place * 1e6) });
        for (const sums of [own, all]) {
          sums.ours += report.failed;
          sums.theirs += report.failed + report.games;
        }
      }
      yield { name: table.name, unit: "games", ...own, target: {} };
    }
    yield { name: "All of them", unit: "games", ...all, target: { most: 0 } };
  },
};
