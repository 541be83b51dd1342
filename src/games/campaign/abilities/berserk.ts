import { hasAny } from "../../../rules/infinity/profiles.ts";
import { isModel } from "../model/piece.ts";
import { COMBAT } from "../skills/combat.ts";
import type { Skills } from "../skills/skill.ts";

/** Close combat, for one who chooses to give up its guard. The rules of the blow do the rest. */
export const BERSERK = {
  berserk: { ...COMBAT.melee, rule: "martial-arts", able: (self) => hasAny(self, "berserk") && isModel(self) },
} satisfies Skills;
