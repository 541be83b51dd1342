// Scenarios in which the two sides have the same force, the same ground and the same objectives.
import { readFileSync } from "node:fs";

type Point = [number, number];

const SQUAD = [
  { name: "Leader", bs: 12, weapons: ["combi-rifle", "pistol", "knife"], traits: ["lieutenant"] },
  { name: "Gunner", bs: 12, weapons: ["hmg", "pistol"] },
  { name: "Sniper", bs: 12, weapons: ["sniper-rifle", "pistol"], traits: ["mimetism"] },
  { name: "Breacher", arm: 3, weapons: ["boarding-shotgun", "pistol", "knife"] },
  { name: "Rifleman", weapons: ["rifle", "pistol", "knife"] },
];

const CAMPAIGN = { format: 1, kind: "scenario", game: "campaign", turns: 3 };

const LOSSES = [
  ["a", "b"],
  ["b", "a"],
].flatMap(([side, destroy]) =>
  [1, 2, 3, 4].map((count) => ({ text: `${count} down`, side, destroy, count, points: 1 })),
);

const squadOf = (side: string, placed: (place: number) => object = () => ({})): object[] =>
  SQUAD.map((trooper, place) => ({ ...trooper, name: `${trooper.name} ${side}`, ...placed(place) }));

export const NO_MAP = JSON.stringify({
  ...CAMPAIGN,
  title: "Five a side, no map",
  objectives: LOSSES,
  forces: { a: squadOf("a"), b: squadOf("b") },
});

const SIZE = 80;
const turned = ([x, y]: Point): Point => [SIZE - x, SIZE - y];
const startOf = (place: number): Point => [20 + 10 * place, 74];

// biome-ignore format: one wall to a line
const SOUTH: readonly { kind: string; line: Point[] }[] = [
  { kind: "wall", line: [[16, 68], [34, 68]] },
  { kind: "wall", line: [[38, 68], [64, 68]] },
  { kind: "wall", line: [[30, 58], [42, 58]] },
  { kind: "wall", line: [[58, 46], [58, 58]] },
  { kind: "low", line: [[10, 54], [22, 54]] },
  { kind: "low", line: [[30, 47], [38, 47]] },
  { kind: "low", line: [[44, 49], [52, 49]] },
];

const MAP = {
  size: [SIZE, SIZE],
  walls: [...SOUTH, ...SOUTH.map(({ kind, line }) => ({ kind, line: line.map(turned) }))],
  // biome-ignore format: a square
  zones: [{ name: "Middle", outline: [[28, 28], [52, 28], [52, 52], [28, 52]] }],
};

const OBJECTIVES = [{ text: "Hold the middle", hold: "Middle", points: 3 }, ...LOSSES];

const CROSSROADS = JSON.stringify({
  ...CAMPAIGN,
  title: "Five a side, on a map",
  objectives: OBJECTIVES,
  forces: {
    a: squadOf("a", (place) => ({ at: startOf(place), facing: 270 })),
    b: squadOf("b", (place) => ({ at: turned(startOf(place)), facing: 90 })),
  },
  map: MAP,
});

const TEAM = ["assault-rifle", "submachine-gun", "shotgun", "heavy-pistol"];

/** The same ground in metres. The sides take turns. */
const FIREFIGHT = JSON.stringify({
  format: 1,
  kind: "scenario",
  game: "firefight",
  title: "Four a side, a firefight",
  players: { a: "South", b: "North" },
  rounds: 10,
  objectives: OBJECTIVES,
  characters: TEAM.flatMap((weapons, place) => [
    { name: `South ${place + 1}`, side: "a", weapons, at: startOf(place), facing: 270 },
    { name: `North ${place + 1}`, side: "b", weapons, at: turned(startOf(place)), facing: 90 },
  ]),
  map: MAP,
});

export const MIRRORS = [readFileSync("scenarios/first-steps.yaml", "utf8"), CROSSROADS, NO_MAP, FIREFIGHT];
