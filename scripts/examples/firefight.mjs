// Everyone is invented. Names are ones that read in French and in English.
import { issue } from "../../dist/games/firefight/kit.js";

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

const shot = (shooter, target, mode, distance, line = []) => ({
  ...{ type: "shoot", shooter, target, mode },
  ...{ gmBonus: 0, distance, line },
});

async function play(run) {
  for (const sheets of [TEAM, ESCORT, BYSTANDERS]) await run({ type: "add", sheets });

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
  await run({ type: "run-round" });
  await run({ type: "run-round" });
  await run({ type: "next-turn" });
  await run({ type: "next-turn" });
}

export const firefight = { game: "firefight", name: "Villa Paloma", seed: 3, play };
