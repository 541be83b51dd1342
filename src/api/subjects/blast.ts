import type { BaseInput } from "../../questions/base.ts";
import { blastQuestion } from "../../questions/blast.ts";
import type { Flag, Typed } from "./flags.ts";
import type { Subject } from "./subject.ts";

export const BASE_FLAGS: readonly Flag[] = [
  ["base", "base", "stand-in|d20|percentile|2d6"],
  ["sides", "faces", "N"],
  ["success-on", "succes-sur", "N"],
];

export const baseIn = (typed: Typed): BaseInput => ({
  base: typed.name("base"),
  standIn: { sides: typed.number("sides"), successOn: typed.number("success-on") },
});

export const subject: Subject = {
  flags: [
    ["explosive", "explosif", "ID"],
    ["distance", "distance", "METRES"],
    ["destiny", "destin", "N"],
    ...BASE_FLAGS,
  ],
  flagsOf: { roll: [["results", "resultats", "3,0,1"]] },
  examples: ["--explosive offensive-grenade --distance 8", "--explosive a-bomb --distance 90 --destiny 5"],
  question(typed, _, tables) {
    const input = { distance: typed.number("distance"), destiny: typed.number("destiny"), ...baseIn(typed) };
    return blastQuestion({ explosive: typed.requiredName("explosive"), ...input }, typed.has("results"), tables);
  },
};
