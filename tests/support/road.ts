import { road } from "../../src/games/road/game.ts";
import { Driver } from "./game-driver.ts";

const HERO = { skill: 9, stamina: 30, luck: 8, firepower: 10, armour: 32 };

/** A Road game with its hero typed in. A score is a number, or `[current, initial]`. */
export async function onTheRoad(scores = {}, supplies = {}, book = "freeway") {
  const game = new Driver(road);
  const gauges = Object.entries({ ...HERO, ...scores }).map(([score, value]) => {
    const [current, initial = current] = [value].flat();
    return [score, { current, initial }];
  });
  await game.play({ type: "begin", book, scores: Object.fromEntries(gauges), supplies });
  return game;
}

export const score = (game, name) => game.state.sheet.scores[name].current;
export const stock = (game, name) => game.state.sheet.supplies[name];
export const foesOf = (game) => game.state.sheet.encounter.positions.at(-1).foes;
export const endingOf = (game) => game.state.sheet.encounter.ending;

/** Each foe is `[skill, points]`, with its own conditions after them. */
export const fight = (kind, foes, conditions = {}) => ({
  type: "fight",
  terms: { kind, foes: foes.map(([skill, points, own]) => ({ skill, points, ...own })), ...conditions },
});
export const attack = (target = 0) => ({ type: "round", target, rocket: false });
export const rocket = (target = 0) => ({ type: "round", target, rocket: true });

/** The foe's 2d6, then the hero's. */
export const HIT = [1, 1, 6, 6];
export const HURT = [6, 6, 1, 1];

export async function turnTo(game, ...paragraphs) {
  for (const paragraph of paragraphs) await game.play({ type: "visit", paragraph });
}
