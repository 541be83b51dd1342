import { type BaseInput, blastQuestion } from "../../questions/blast.ts";
import type { Flag, Typed } from "./flags.ts";
import type { Subject } from "./subject.ts";

export const STAND_IN_FLAGS: readonly Flag[] = [
  ["sides", "faces", "N"],
  ["success-on", "succes-sur", "N"],
];

export const standInOf = (typed: Typed): BaseInput["standIn"] => ({
  sides: typed.number("sides"),
  successOn: typed.number("success-on"),
});

export const subject: Subject = {
  flags: [
    ["explosive", "explosif", "ID"],
    ["distance", "distance", "METRES"],
    ["destiny", "destin", "N"],
    ...STAND_IN_FLAGS,
  ],
  flagsOf: { roll: [["results", "resultats", "3,0,1"]] },
  examples: ["--explosive offensive-grenade --distance 8", "--explosive a-bomb --distance 90 --destiny 5"],
  question(typed, _, tables) {
    const input = { distance: typed.number("distance"), destiny: typed.number("destiny"), standIn: standInOf(typed) };
    return blastQuestion({ explosive: typed.requiredName("explosive"), ...input }, typed.has("results"), tables);
  },
};
