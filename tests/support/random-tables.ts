import { GeneratorDice } from "../../src/dice/generator.ts";
import { printGame } from "../../src/formats/save/print.ts";
import { campaign } from "../../src/games/campaign/game.ts";
import { START } from "../../src/games/campaign/model/state.ts";
import { piece } from "./campaign.ts";
import { armed, atTheTable } from "./firefight.ts";
import { Driver } from "./game-driver.ts";
import { boardOf, wall } from "./map.ts";
import { fight, onTheRoad } from "./road.ts";

/** Seeded chance, for making tables and for choosing among choices. */
export function whims(seed) {
  const dice = new GeneratorDice(seed);
  const below = (count) => (count > 1 ? dice.face(count) - 1 : 0);
  return { below, oneIn: (count) => below(count) === 0, pick: (values) => values[below(values.length)] };
}

export const exported = ({ session }) =>
  printGame({ game: session.game.id, name: "", entries: session.journal.entries });

const ARMS = [
  "rifle",
  "multi-rifle",
  "hmg",
  "light-shotgun",
  "light-flamethrower",
  "grenades",
  "adhesive-launcher",
  "plasma-rifle",
  "viral-rifle",
];
const TRAITS = [
  "mimetism",
  "total-reaction",
  "hacker",
  "heavy-infantry",
  "doctor",
  "no-wound-incapacitation",
  "impetuous",
  "courage",
];

export const randomTrooper = ({ below, pick }, id, side) =>
  piece(id, "trooper", side, {
    ...{ bs: 9 + below(6), ph: 9 + below(6), arm: below(5), wounds: 1 + below(3) },
    weapons: [pick(ARMS), "pistol", "knife"],
    traits: [...new Set([pick(TRAITS), pick(TRAITS)])],
  });

/** Two lines that face each other across a wall and a parapet, `spread` apart. */
function facingLines({ below }, count, size, spread) {
  const tokens = Array.from({ length: count }, (_, place) => {
    const isWest = place < count / 2;
    return [
      (isWest ? 20 : 20 + spread) + below(6),
      30 + 5 * (place % (count / 2)) + below(2),
      { facing: isWest ? 0 : 180 },
    ];
  });
  return boardOf(size, tokens, [wall([28, 42], [28, 60]), wall([18 + spread, 28], [18 + spread, 34], "low")]);
}

export async function campaignWith(pieces, map) {
  const game = new Driver(campaign);
  await game.play({ type: "set-up", mission: { ...START.mission, turns: 3 }, pieces, map });
  await game.play({ type: "start", first: "a" });
  return game;
}

export const campaignMap = (whim) => facingLines(whim, 6, 2.5, 18);

function randomCampaign(whim, isMapped) {
  const pieces = [..."aaabbb"].map((side, place) => randomTrooper(whim, place + 1, side));
  return campaignWith(pieces, isMapped ? campaignMap(whim) : undefined);
}

const GUNS = ["light-pistol", "submachine-gun", "assault-rifle", "shotgun", "rocket-launcher"];

async function randomFirefight(whim, isMapped) {
  const { below, pick } = whim;
  const sheets = [..."xxxyyy"].map((side) => ({
    ...{ side, group: side === "y" ? "Guards" : "" },
    ...{ war: 2 + below(3), destiny: 2 + below(3), armour: below(2) },
    ...armed(pick(side === "y" ? GUNS.slice(0, 3) : GUNS)),
  }));
  const game = await atTheTable(sheets);
  if (isMapped) await game.play({ type: "map-laid", board: facingLines(whim, 6, 0.8, 14) });
  return game;
}

async function randomRoad({ below, pick }) {
  const kind = pick(["shooting", "vehicle", "hand", "classic"]);
  const game = await onTheRoad({ stamina: 8 + below(10) }, {}, kind === "classic" ? "classic" : "freeway");
  await game.play(
    fight(
      kind,
      Array.from({ length: 1 + below(3) }, () => [7 + below(4), 4 + below(6)]),
    ),
  );
  return game;
}

/** Each makes a small game, at its start. */
export const RANDOM_TABLES = {
  "a Campaign with a tape": (whim) => randomCampaign(whim, false),
  "a Campaign on a map": (whim) => randomCampaign(whim, true),
  "a firefight with no map": (whim) => randomFirefight(whim, false),
  "a firefight on a map": (whim) => randomFirefight(whim, true),
  "a fight on the Road": randomRoad,
};
