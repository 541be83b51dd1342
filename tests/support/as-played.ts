import { expect } from "vitest";
import { oddsOf } from "../../src/api/choices.ts";
import { played } from "../../src/api/match.ts";

const PLAYS = 400;

/** Four and a half standard errors, and room for two plays of what is very rare. */
const leeway = (spread, margin = 0) => 4.5 * Math.sqrt(spread / PLAYS) + 2 / PLAYS + 2 * margin;

/** What is certain, and not sampled, must always happen, and what is impossible never. */
export function expectShare(what, plays, holds, chance, margin = undefined) {
  const gap = Math.abs(plays.filter(holds).length / PLAYS - chance);
  const isCertain = margin === undefined && (chance === 0 || chance === 1);
  expect(gap, what).toBeLessThanOrEqual(isCertain ? 0 : leeway(Math.max(0, chance * (1 - chance)), margin));
}

function expectMean(what, values, mean, margin) {
  const average = values.reduce((sum, value) => sum + value, 0) / PLAYS;
  const spread = values.reduce((sum, value) => sum + (value - average) ** 2, 0) / PLAYS;
  const scale = Math.max(1, ...values.map(Math.abs));
  expect(Math.abs(average - mean), what).toBeLessThanOrEqual(scale * leeway(spread / scale ** 2, margin));
}

/** One play for a table, with the figures that it counts, which a journal does not keep. */
function playCounting(match, command, seed) {
  const counts = {};
  const play = (one, referee) => {
    referee.count = (figure, amount) => {
      counts[figure] = (counts[figure] ?? 0) + amount;
    };
    match.game.play(one, referee);
  };
  return { state: played({ ...match, game: { ...match.game, play } }, command, seed).state, counts };
}

/** Only the last of a choice and what it assumes throws dice. */
export function playsOf(match, { choice, assumes }) {
  const commands = [choice, ...assumes];
  const ready = commands.slice(0, -1).reduce((sofar, command) => played(sofar, command, 0), match);
  return Array.from({ length: PLAYS }, (_, seed) => playCounting(ready, commands.at(-1), seed));
}

const UNTOUCHED = { falls: 0, hurt: 0, mended: 0, pain: 0, weakened: 0 };

function expectToll(match, id, prospect, plays) {
  const { game } = match;
  const standingIn = (state) =>
    game.standingOf(
      game.pieces(state).find((piece) => piece.id === id),
      state,
    );
  const before = standingIn(match.state);
  const fates = plays.map(({ state }) => standingIn(state));
  const { margin, choice, tolls } = prospect;
  const { down, harm } = oddsOf(match, prospect).pieces[id] ?? { down: Number(before.down), harm: { 0: 1 } };
  const { falls, hurt, mended, pain, weakened } = tolls.get(id) ?? UNTOUCHED;
  const told = (what) => `piece ${id} ${what} after ${JSON.stringify(choice)}`;
  const share = (what, holds, chance) => expectShare(told(what), fates, holds, chance, margin);
  const mean = (what, measure, figure) => expectMean(told(what), fates.map(measure), figure, margin);
  const isWorse = (fate) => fate.harm > before.harm || fate.pain > before.pain || fate.strength < before.strength;
  const isBetter = (fate) => fate.harm < before.harm || fate.pain < before.pain || fate.strength > before.strength;
  share("is down", (fate) => fate.down, down);
  share("falls", (fate) => fate.down && !before.down, falls);
  share("is hurt", isWorse, hurt);
  share("is mended", (fate) => isBetter(fate) && !isWorse(fate), mended);
  for (const loss of new Set([...Object.keys(harm).map(Number), ...fates.map((fate) => fate.harm - before.harm)]))
    share(`loses ${loss}`, (fate) => fate.harm - before.harm === loss, harm[loss] ?? 0);
  mean("is in pain", (fate) => fate.pain - before.pain, pain);
  mean("is weakened", (fate) => before.strength - fate.strength, weakened);
}

/** Holds every figure of a forecast to the plays: each piece's toll, and each success or expense that is counted. */
export function expectForecast(match, prospect, plays) {
  const { choice, means, margin } = prospect;
  for (const { id } of match.game.pieces(match.state)) expectToll(match, id, prospect, plays);
  for (const figure of new Set([...Object.keys(means), ...plays.flatMap(({ counts }) => Object.keys(counts))])) {
    const values = plays.map(({ counts }) => counts[figure] ?? 0);
    expectMean(`"${figure}" after ${JSON.stringify(choice)}`, values, means[figure] ?? 0, margin);
  }
}
