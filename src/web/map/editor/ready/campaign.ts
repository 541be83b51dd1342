import { area, block, builder, line, mapOf, onBothSides, patch, type ReadyMap } from "./plan.ts";

// In centimetres. The sides deploy along the top and the bottom, and each has the same ground before it.

const TABLE = [120, 120] as const;
const SMALL_TABLE = [80, 60] as const;
const CONTAINER = [15, 6] as const;
const CRATE = [4, 4] as const;
const CAR = [9, 4] as const;

const house = builder(4);

const QUARTER = mapOf(
  "ready.quarter",
  TABLE,
  block("wall", [60, 60], [8, 8], 45),
  onBothSides(
    TABLE,
    house([8, 14, 32, 32], {
      doors: [14, 14, 26, 32, 20, 23],
      windows: [14, 32, 32, 23, 8, 23],
      partitions: [[20, 14, 20, 32]],
    }),
    house([48, 20, 70, 36], { doors: [59, 20, 48, 28], windows: [54, 36, 64, 36, 70, 28] }),
    house([88, 12, 110, 28], { doors: [99, 12, 88, 20], windows: [94, 28, 104, 28] }),
    house([14, 46, 34, 66], { doors: [24, 46, 24, 66], windows: [34, 52, 34, 60, 14, 56] }),
    line("wall", 76, 42, 92, 42, 92, 36),
    line("low", 46, 54, 46, 46, 54, 46),
    line("low", 66, 46, 74, 46, 74, 54),
    line("screen", 0, 40, 10, 40),
    line("low", 36, 10, 46, 10),
    block("low", [40, 30], CAR, 80),
    block("low", [79, 18], CAR, 105),
    block("low", [100, 35], CAR, 10),
    patch("forest", 7, 74, 6),
  ),
);

const DOCKS = mapOf(
  "ready.docks",
  TABLE,
  onBothSides(
    TABLE,
    area("canal", 0, 55, 20, 55, 20, 65, 0, 65),
    area("canal", 30, 55, 54, 55, 54, 65, 30, 65),
    line("low", 20, 53, 20, 67),
    line("low", 30, 53, 30, 67),
    house([72, 14, 108, 36], {
      doors: [80, 14, 72, 26, 84, 36, 98, 22],
      windows: [103, 36, 92, 36, 108, 24],
      partitions: [[98, 14, 98, 36]],
    }),
    // These are open at one end, so that nobody is deployed where there is no way out.
    block("wall", [16, 20], CONTAINER).slice(0, 3),
    block("wall", [36, 27], CONTAINER, 90).slice(0, 3),
    block("wall", [54, 18], CONTAINER, 180).slice(0, 3),
    block("wall", [22, 42], CONTAINER, 10),
    block("wall", [58, 43], CONTAINER, -15),
    block("wall", [102, 47], CONTAINER),
    block("low", [7, 33], CRATE),
    block("low", [43, 46], CRATE, 30),
    block("low", [53, 30], CRATE),
    block("low", [78, 47], CRATE, 15),
    block("low", [86, 24], CRATE),
    line("fence", 110, 40, 120, 40),
  ),
);

const OUTPOST = mapOf(
  "ready.outpost",
  TABLE,
  house([49, 52, 71, 68], { doors: [49, 60, 71, 60], windows: [55, 52, 65, 52, 55, 68, 65, 68] }),
  onBothSides(
    TABLE,
    patch("forest", 20, 28, 16),
    patch("dense-forest", 19, 28, 8),
    patch("forest", 96, 22, 13),
    patch("forest", 60, 22, 9),
    patch("mangrove", 13, 66, 12),
    patch("deep-water", 12, 66, 5),
    patch("rocks", 100, 38, 5),
    line("fence", 36, 54, 36, 40, 54, 40),
    line("fence", 66, 40, 84, 40, 84, 54),
    line("low", 55, 45, 65, 45),
    line("low", 38, 18, 42, 22, 47, 22),
    line("wall", 72, 30, 82, 30, 82, 24),
    line("wall", 22, 50, 30, 50),
    block("wall", [43, 46], [6, 5]),
    block("low", [77, 47], CRATE, 20),
  ),
);

const STATION = mapOf(
  "ready.station",
  SMALL_TABLE,
  house([30, 22, 50, 38], { doors: [30, 30, 50, 30], windows: [36, 22, 44, 38] }),
  block("low", [40, 30], CRATE, 45),
  onBothSides(
    SMALL_TABLE,
    house([4, 12, 22, 26], { doors: [10, 12, 16, 26], windows: [22, 19] }),
    line("wall", 56, 12, 68, 12, 68, 20),
    line("low", 32, 11, 44, 11),
    block("low", [58, 22], CRATE),
    line("fence", 72, 26, 80, 26),
    patch("rocks", 74, 7, 4),
  ),
);

export const MAPS: readonly ReadyMap[] = [QUARTER, DOCKS, OUTPOST, STATION];
