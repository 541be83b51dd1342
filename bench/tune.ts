// Tunes the Campaign's weights by self-play: `node build/bench/tune.js ROUNDS`, after `npx tsc -p bench`.
// Each round nudges every weight up or down at random, plays the nudge against its opposite from both sides, and
// moves toward the winner (SPSA). One round in three plays both against the greedy level instead.
import { GeneratorDice } from "../src/dice/generator.ts";
import { type Contender, playOut } from "../src/engine/opponent/self-play.ts";
import type { Terms } from "../src/engine/opponent/tactics.ts";
import { type CampaignState, campaignTactics } from "../src/games/campaign/index.ts";
import { variantOf } from "../src/playtest/variant.ts";
import { MIRRORS } from "./mirrors.ts";

const TUNED = ["taken", "progress", "haste", "exposed", "flanked", "followUp", "sheltered", "urge", "idle"];
/** As natural logarithms of a weight's factor. */
const [NUDGE, STEP] = [0.6, 0.05];

const starts = MIRRORS.map((text) => variantOf(text, "en").state as CampaignState).filter(({ map }) => map);
const rounds = Number(process.argv[2] ?? 400);
const coin = new GeneratorDice(1);

/** 1 if the first wins, -1 if the second does. */
function resultOf(start: CampaignState, seed: number, contenders: Contender[]): number {
  const [a = 0, b = 0] = campaignTactics.scoresIn(playOut(campaignTactics, start, { seed, contenders }));
  return Math.sign(a - b);
}

function scaled(weights: Terms, signs: readonly number[], by: number): Terms {
  const changed = TUNED.map((term, place) => [term, (weights[term] ?? 0) * Math.exp(by * (signs[place] ?? 0))]);
  return { ...weights, ...Object.fromEntries(changed) };
}

let { weights } = campaignTactics;
for (let round = 1; round <= rounds; round++) {
  const start = starts[round % starts.length];
  if (!start) break;
  const signs = TUNED.map(() => 2 * coin.face(2) - 3);
  const up: Contender = { level: "hard", weights: scaled(weights, signs, NUDGE) };
  const down: Contender = { level: "hard", weights: scaled(weights, signs, -NUDGE) };
  const lead =
    round % 3 === 0
      ? resultOf(start, round, [up, { level: "greedy" }]) - resultOf(start, round, [down, { level: "greedy" }])
      : resultOf(start, round, [up, down]) - resultOf(start, round, [down, up]);
  weights = scaled(weights, signs, STEP * lead * (1 - round / (2 * rounds)));
  if (round % 25 === 0) console.log(round, TUNED.map((term) => `${term}: ${weights[term]?.toPrecision(2)}`).join(", "));
}
