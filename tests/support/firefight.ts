import { firefight } from "../../src/games/firefight/game.ts";
import { issue } from "../../src/games/firefight/model/kit.ts";
import { Driver } from "./game-driver.ts";

export const armed = (weapon, fitted = {}) => ({ weapons: [{ ...issue(weapon), ...fitted }] });

/** Characters named A, B, C... with ids 1, 2, 3..., and 3 in everything that is not given. */
export async function atTheTable(sheets, scene?) {
  const game = new Driver(firefight);
  const named = sheets.map((sheet, place) => ({ name: String.fromCharCode(65 + place), ...sheet }));
  await game.play({ type: "add", sheets: named });
  if (scene) await game.play({ type: "set", change: scene });
  return game;
}

export const OWN = { base: "own" };

export const sheetOf = (game, id) => game.state.characters.find((one) => one.id === id);
export const eachOf = (game, key) => game.state.characters.map((one) => one[key]);
export const loadedOf = (game, id = 1) => sheetOf(game, id).weapons[0].loaded;

const MANNER = { gmBonus: 0, distance: 20, line: [] };

/** A at B, unless told otherwise. */
export const shot = (mode = "single", more = {}) => ({
  type: "shoot",
  shooter: 1,
  target: 2,
  mode,
  ...MANNER,
  ...more,
});
export const volley = (shooters, targets, mode = "single", more = {}) => ({
  ...{ type: "volley", shooters, targets, mode },
  ...MANNER,
  ...more,
});
export const edit = (ids, change) => ({ type: "edit", ids: [ids].flat(), change });

export const answers = (...values) => values.map((answer) => ({ answer }));

/** With the stand-in: `successes` out of `dice`. */
export const pool = (dice, successes) => Array.from({ length: dice }, (_, die) => (die < successes ? 4 : 3));
/** An attack on a target who fails the awareness test. */
export const unseen = (dice, successes) => [...pool(dice, successes), 6];

export const shooters = (count, magazineEvery, more = {}) => ({
  ...{ name: "", count, magazineEvery, automatic: false, untrained: false, losses: 0, weapon: "assault-rifle" },
  ...more,
});
