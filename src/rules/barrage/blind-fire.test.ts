import { describe, expect, it } from "vitest";
import { play } from "../../../tests/support/rule-checks.ts";
import { COVERS, type Exposure, underFire } from "./blind-fire.ts";
import { DENSITIES } from "./density.ts";

const TOTALS = [2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12];
const pair = (total: number) => [Math.floor(total / 2), Math.ceil(total / 2)];
const round = (exposure: Exposure, faces: number[], openRounds = 2) =>
  play((dice) => underFire(exposure, "Runner")(dice, openRounds), faces);
/** The impacts on each total, from 2 to 12. */
const impacts = (exposure: Exposure) => TOTALS.map((total) => round(exposure, pair(total)).result).join("");

describe("blind fire", () => {
  it.each([
    ["light", "open", "00000000011"],
    ["medium", "open", "00000000011"],
    ["medium", "third", "00000000001"],
    ["medium", "two-thirds", "00000000000"],
    ["dense", "open", "00000001111"],
    ["dense", "third", "00000000111"],
    ["dense", "two-thirds", "00000000001"],
    ["very-dense", "open", "00011122333"],
    ["very-dense", "third", "00000011111"],
    ["very-dense", "two-thirds", "00000000111"],
  ] as const)("%s, with cover %s, gives %s on 2 to 12", (density, cover, expected) => {
    expect(impacts({ density, cover })).toBe(expected);
  });

  it("when light, rolls only on every second round in the open", () => {
    expect(round({ density: "light", cover: "open" }, [], 1).result).toBe(0);
    expect(round({ density: "light", cover: "third" }, []).result).toBe(0);
    expect(round({ density: "light", cover: "two-thirds" }, []).result).toBe(0);
  });

  it.each(DENSITIES)("never reaches full cover, %s or not", (density) => {
    expect(round({ density, cover: "full", machineGun: "close" }, []).result).toBe(0);
  });

  it("hints at where an impact lands", () => {
    expect(round({ density: "dense", cover: "two-thirds" }, [6, 6]).tags.at(-1)).toBe("barrage.hit-two-thirds");
  });
});

it.each(DENSITIES)("a hidden target is hit on 9 or 11, with no cover modifier, even by %s fire", (density) => {
  for (const cover of COVERS.slice(0, 3)) {
    expect(impacts({ density, cover, hidden: "soft" })).toBe("00000001111");
    expect(impacts({ density, cover, hidden: "hard" })).toBe("00000000011");
  }
});

describe("a machine gun", () => {
  it.each([
    ["far", "open", 8, "111123"],
    ["far", "third", 9, "111123"],
    ["far", "two-thirds", 11, "111123"],
    ["close", "open", 6, "111234"],
    ["close", "third", 7, "111234"],
    ["close", "two-thirds", 9, "111234"],
  ] as const)("%s, with cover %s, hits from %i for %s on 1 to 6", (machineGun, cover, from, expected) => {
    const exposure = { density: undefined, cover, machineGun };
    expect(round(exposure, pair(from - 1)).result).toBe(0);
    expect([1, 2, 3, 4, 5, 6].map((face) => round(exposure, [...pair(from), face]).result).join("")).toBe(expected);
  });

  it("comes second, on top of the blind fire", () => {
    const { result, tags } = round({ density: "very-dense", cover: "open", machineGun: "far" }, [2, 3, 6, 6, 6]);
    expect(result).toBe(1 + 3);
    expect(tags).toEqual(["barrage.blind-fire", "barrage.machine-gun", "barrage.burst", "barrage.hit-open"]);
  });
});
