// Everyone is invented. Names are ones that read in French and in English.

import { FIRST_GROUP_TOKEN } from "../../dist/games/firefight/board/routes.js";
import { issue } from "../../dist/games/firefight/model/kit.js";
import { villa } from "./villa.mjs";

const [COBRA, LYNX, TANGO, ZENITH] = [1, 2, 3, 4];
const GUARDS = [5, 6, 7, 8, 9, 10];
const [TAXI, REPORTER] = [11, 12];

const armed = (weapon, capacity, fitted = {}) => [
  { ...issue(weapon), capacity, loaded: capacity, spare: capacity * 2, ...fitted },
];
const commando = (name, sheet) => ({ name, side: "Commando", war: 4, armour: 1, cover: "two-thirds", ...sheet });

const TEAM = [
  commando("Cobra", { war: 5, weapons: armed("assault-rifle", 30, { accessories: ["laser"] }) }),
  commando("Lynx", { instinct: 4, weapons: armed("sniper-rifle", 5, { accessories: ["bipod"], setUp: true }) }),
  commando("Tango", { gymnastics: 4, weapons: armed("submachine-gun", 15, { accessories: ["silencer"] }) }),
  commando("Zenith", { courage: 4, destiny: 4, weapons: armed("shotgun", 6) }),
];
const ESCORT = GUARDS.map((_, place) => ({
  ...{ name: `Cartel ${place + 1}`, side: "Cartel", group: "Cartel" },
  ...{ war: 2, armour: 1, weapons: armed("light-pistol", 12) },
}));
const BYSTANDERS = [
  { name: "Taxi", side: "Public", war: 1, cover: "third" },
  { name: "Reporter", side: "Public", war: 1, destiny: 4 },
];
const SHOOTERS = [
  { name: "Villa", count: 8, automatic: true, untrained: false, magazineEvery: 3, magazines: 2, losses: 1 },
  { name: "Garage", count: 5, automatic: false, untrained: true, magazineEvery: 5, losses: 0 },
].map((group) => ({ ...group, weapon: group.automatic ? "submachine-gun" : "shotgun" }));

const token = (id, x, y, facing, size = 0.8) => ({ id, at: [x, y], facing, size, floor: 0 });
const PEOPLE = [
  token(COBRA, 7, 20, 0),
  token(LYNX, 4, 7, 20),
  token(TANGO, 15, 31, 340),
  token(ZENITH, 22, 11, 0),
  token(GUARDS[0], 37, 20, 180),
  token(GUARDS[1], 40, 20.4, 180),
  token(GUARDS[2], 34, 25, 160),
  token(GUARDS[3], 36, 12, 180),
  token(GUARDS[4], 39, 16, 180),
  token(GUARDS[5], 38, 27, 180),
  token(TAXI, 23, 28.6, 180),
  token(REPORTER, 26, 19.5, 180),
];
const GROUPS = [token(FIRST_GROUP_TOKEN, 45.5, 12, 180, 2), token(FIRST_GROUP_TOKEN + 1, 47.5, 32, 180, 2)];

const shot = (shooter, target, mode, distance, line = []) => ({
  ...{ type: "shoot", shooter, target, mode },
  ...{ gmBonus: 0, distance, line },
});

async function play(run) {
  for (const sheets of [TEAM, ESCORT, BYSTANDERS]) await run({ type: "add", sheets });
  await run({ type: "map-laid", board: { ...villa, tokens: PEOPLE } });

  await run({ ...shot(COBRA, GUARDS[0], "short-burst", 30, [REPORTER, GUARDS[1]]), gmBonus: 1 });
  await run({ type: "take-aim", id: LYNX });
  await run(shot(TANGO, GUARDS[2], "long-burst", 20, [TAXI]));
  await run({ type: "reload", ids: [TANGO] });
  await run({
    type: "explode",
    charge: "offensive-grenade",
    thrower: { id: ZENITH, gmBonus: 1, difficulty: 2 },
    victims: [
      { id: GUARDS[3], distance: 3 },
      { id: GUARDS[4], distance: 8 },
      { id: TAXI, distance: 18 },
    ],
  });
  await run({ type: "cross", id: GUARDS[5], shooter: TANGO });
  const volley = { mode: "rapid", gmBonus: -1, distance: 25, line: [] };
  await run({ type: "volley", shooters: GUARDS, targets: [COBRA, TANGO, ZENITH], ...volley });

  await run({ type: "set", change: { shooters: SHOOTERS, impactsWound: true } });
  await run({ type: "edit", ids: [TAXI, REPORTER], change: { running: true } });
  await run({ type: "map-drawn", tokens: GROUPS });
  await run({ type: "run-round" });
  await run({ type: "run-round" });
}

export const firefight = { game: "firefight", name: "Villa Paloma", seed: 3, play };
