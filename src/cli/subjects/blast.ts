import { type BaseInput, blastQuestion } from "../../library/blast.ts";
import { STAND_IN } from "../../rules/firearms/base-game.ts";
import type { Flag, Typed } from "../flags.ts";
import type { Subject } from "../subject.ts";

export const STAND_IN_FLAGS: readonly Flag[] = [
  ["sides", "faces", "N"],
  ["success-on", "succes-sur", "N"],
];

export const standInOf = (typed: Typed): BaseInput["standIn"] => ({
  sides: typed.number("sides") ?? STAND_IN.sides,
  successOn: typed.number("success-on") ?? STAND_IN.successOn,
});

export const subject: Subject = {
  flags: [
    ["explosive", "explosif", "ID"],
    ["distance", "distance", "METRES"],
    ["destiny", "destin", "N"],
    ...STAND_IN_FLAGS,
  ],
  examples: ["--explosive offensive-grenade --distance 8", "--explosive a-bomb --distance 90 --destiny 5"],
  question(typed) {
    const input = { distance: typed.number("distance"), destiny: typed.number("destiny"), standIn: standInOf(typed) };
    return blastQuestion({ explosive: typed.requiredName("explosive"), ...input }, typed.has("results"));
  },
};
