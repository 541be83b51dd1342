// The grounds of the example firefight, in metres: a road to the west, then a garden, the villa and its garage.
const points = (text) => text.split(" ").map((point) => point.split(",").map(Number));

const LINES = [
  // The villa
  ["wall", "44,9 44,5 57,5 57,23 44,23 44,19"],
  ["window", "44,9 44,14"],
  ["wall", "44,14 44,17"],
  ["door", "44,17 44,19"],
  ["wall", "50,5 50,12"],
  ["wall", "50,14 50,23"],
  // The garage, open to the west
  ["wall", "46,30 46,28 55,28 55,36 46,36 46,34"],
  // The garden
  ["low", "30,4 30,17"],
  ["low", "30,29 30,37"],
  ["screen", "30,4 42,3"],
  ["screen", "33,33 42,37"],
  // Along the road
  ["low", "8,17 8,23"],
  ["low", "5,5 5,10"],
  ["low", "16,28 16,34"],
  ["low", "23,9 23,13"],
  ["wall", "17,4 13,4 13,8 17,8"],
  ["wall", "8,34 12,34 12,38"],
];

const walls = LINES.flatMap(([kind, line]) =>
  points(line).flatMap((to, place, all) => (place > 0 ? [{ kind, from: all[place - 1], to }] : [])),
);
const zones = [
  ["building", "44,5 57,5 57,23 44,23"],
  ["building", "46,28 55,28 55,36 46,36"],
  ["forest", "0,26 5,27 7,33 5,40 0,40"],
].map(([kind, outline]) => ({ kind, outline: points(outline) }));

const numbered = (items) => items.map((item, place) => ({ id: place + 1, ...item }));

export const villa = { width: 60, height: 40, walls: numbered(walls), zones: numbered(zones) };
