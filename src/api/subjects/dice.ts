import { diceQuestion } from "../../questions/dice.ts";
import type { Subject } from "./subject.ts";

export const subject: Subject = {
  flags: [],
  examples: ["2d6+6", "4d6kh3", '"max(1,1d6-3)"', '"5d10cs>=7"'],
  question: (_, words) => diceQuestion(words.join(" ")),
};
