import { type ShotInput, shotQuestion } from "../src/questions/shot.ts";
import { BASE_GAME_IDS } from "../src/rules/firearms/base-rules.ts";
import type { Subject } from "./figure.ts";
import { fromRelease, RELEASE } from "./released.ts";
import { sideBySide } from "./timing.ts";

const SHOT: ShotInput = { weapon: "assault-rifle", mode: "short-burst", with: ["laser"], armour: 1, bystanders: [{}] };

export const subject: Subject = {
  title: `The odds of a burst under each base game, against the stand-in of ${RELEASE}`,
  against: "Stand-in",
  async *measure() {
    const old = await fromRelease<{ shotQuestion: typeof shotQuestion }>(["library/shot"]);
    for (const base of BASE_GAME_IDS) {
      const times = sideBySide(
        () => shotQuestion({ ...SHOT, base }).odds(),
        () => old.shotQuestion(SHOT).odds(),
      );
      yield { name: base, unit: "ms", ...times, target: { within: 2 } };
    }
  },
};
