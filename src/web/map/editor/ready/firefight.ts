import { area, block, builder, line, mapOf, patch, type ReadyMap } from "./plan.ts";

// In metres.

const CAR = [4.4, 1.8] as const;
const LORRY = [9, 2.5] as const;
const RACK = [9, 1.2] as const;

const house = builder(1.4);

const STREET = mapOf(
  "ready.street",
  [60, 40],
  house([2, 3, 18, 14], {
    doors: [7, 14, 15, 3, 12, 8],
    windows: [4, 14, 10, 14, 15, 14, 18, 9],
    partitions: [[12, 3, 12, 14]],
  }),
  house([22, 2, 40, 14], {
    doors: [31, 14, 25, 2, 25, 7, 37, 7, 34, 4.5],
    windows: [25, 14, 28, 14, 34, 14, 37, 14],
    partitions: [
      [22, 7, 40, 7],
      [34, 2, 34, 7],
    ],
  }),
  house([47, 4, 58, 14], { doors: [50, 14, 47, 7], windows: [55, 14, 47, 11] }),
  house([3, 26, 15, 37], { doors: [9, 26, 15, 34], windows: [5.5, 26, 12.5, 26, 15, 29] }),
  house([36, 26, 57, 37], {
    doors: [41, 26, 52, 26, 46, 32, 40, 37],
    windows: [38, 26, 44, 26, 49, 26, 55, 26, 36, 31],
    partitions: [[46, 26, 46, 37]],
  }),
  line("low", 18, 26, 24, 26),
  line("low", 27, 26, 33, 26),
  line("screen", 18, 29, 18, 38, 33, 38),
  patch("forest", 27, 33, 3.5),
  block("low", [11, 17], CAR),
  block("low", [27, 17], CAR),
  block("low", [34, 20.5], CAR, 35),
  block("low", [20, 23.5], CAR),
  block("wall", [50, 22.5], LORRY),
  block("low", [43.5, 9], [2, 1.2], 90),
);

const WAREHOUSE = mapOf(
  "ready.warehouse",
  [60, 40],
  house([16, 5, 54, 27], {
    doors: [16, 16, 24, 27, 36, 27, 54, 23, 45, 9, 45, 23, 50, 13, 50, 19],
    windows: [45, 16, 54, 9, 54, 16, 22, 5, 38, 5, 49, 27],
    partitions: [
      [45, 5, 45, 27],
      [45, 13, 54, 13],
      [45, 19, 54, 19],
    ],
  }),
  ...[9, 14, 19].flatMap((y) => [block("wall", [24.5, y], RACK), block("wall", [36.5, y], RACK)]),
  ...[20, 30, 41].map((x) => block("low", [x, 23.5], [2, 1.6])),
  house([4, 28, 9, 33], { doors: [6.5, 28], windows: [9, 30.5, 6.5, 33] }),
  line("fence", 10, 38, 2, 38, 2, 2, 58, 2, 58, 38, 17, 38),
  block("wall", [28, 33], LORRY, 90),
  block("wall", [41, 33], LORRY, 10),
  block("wall", [8, 10], [6, 2.5], 90),
  block("low", [9, 21], CAR, 60),
  block("low", [53, 33], CAR, 90),
);

const FARM = mapOf(
  "ready.farm",
  [90, 60],
  house([34, 14, 52, 25], {
    doors: [40, 25, 48, 14, 44, 21.5, 48, 19],
    windows: [36.5, 25, 48, 25, 34, 19, 39, 14, 52, 22],
    partitions: [
      [44, 14, 44, 25],
      [44, 19, 52, 19],
    ],
  }),
  house([58, 24, 70, 42], { doors: [58, 30, 64, 42], windows: [70, 29, 70, 37, 58, 37] }),
  house([32, 36, 42, 43], { doors: [37, 36], windows: [32, 39.5, 37, 43] }),
  line("low", 34, 25, 28, 25, 28, 30),
  line("low", 28, 34, 28, 43, 32, 43),
  line("low", 42, 43, 48, 43),
  line("low", 52, 43, 58, 42),
  line("fence", 55, 14, 55, 6, 82, 6, 82, 24, 74, 24),
  line("screen", 2, 28, 20, 28),
  line("screen", 2, 36, 20, 36),
  area("canal", 0, 51, 30, 49, 46, 51, 46, 54, 30, 52, 0, 54),
  area("canal", 52, 51, 72, 53, 90, 49, 90, 52, 72, 56, 52, 54),
  patch("forest", 13, 12, 10),
  patch("dense-forest", 11, 11, 4.5),
  patch("forest", 81, 38, 7),
  block("low", [48, 33], CAR, 25),
  ...[62, 69, 76].map((x) => block("wall", [x, 13 + (x % 4)], [2.5, 2.5], x)),
);

const CHECKPOINT = mapOf(
  "ready.checkpoint",
  [120, 70],
  area("deep-water", 52, 0, 66, 0, 68, 16, 65, 30, 53, 30, 55, 15),
  area("deep-water", 53, 40, 65, 40, 62, 55, 66, 70, 52, 70, 49, 54),
  line("low", 49, 30, 69, 30),
  line("low", 49, 40, 69, 40),
  house([76, 20, 85, 28], { doors: [85, 24], windows: [76, 24, 80, 28] }),
  house([94, 44, 112, 55], {
    doors: [99, 44, 103, 50, 112, 50],
    windows: [94, 49, 108, 44],
    partitions: [[103, 44, 103, 55]],
  }),
  line("low", 77, 42, 73, 43, 73, 48, 77, 49),
  line("low", 75, 30, 75, 35),
  line("low", 82, 35, 82, 40),
  line("fence", 72, 2, 72, 26),
  line("fence", 70, 52, 72, 68),
  line("wall", 30, 26, 30, 19, 39, 19),
  line("wall", 39, 23, 39, 26, 35, 26),
  line("screen", 4, 42, 22, 42),
  patch("forest", 14, 15, 12),
  patch("forest", 28, 57, 10),
  patch("forest", 104, 13, 10),
  patch("rocks", 44, 47, 4),
  block("low", [38, 36], CAR, 20),
  block("wall", [19, 33], LORRY, -8),
  block("wall", [96, 33], LORRY),
);

export const MAPS: readonly ReadyMap[] = [STREET, WAREHOUSE, FARM, CHECKPOINT];
