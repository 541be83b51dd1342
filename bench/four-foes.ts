import type { FightInput } from "../src/questions/fight.ts";

export const FOUR_FOES: FightInput = {
  kind: "shooting",
  hero: { skill: 11, points: 36 },
  foes: [
    { skill: 8, points: 12 },
    { skill: 7, points: 11 },
    { skill: 9, points: 14 },
    { skill: 8, points: 13 },
  ],
};

export const WITH_LUCK: FightInput = { ...FOUR_FOES, kind: "classic", hero: { skill: 11, points: 24 }, luck: 12 };
