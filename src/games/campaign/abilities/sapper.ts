import { hasAny } from "../../../rules/infinity/profiles.ts";
import { change, now } from "../model/changes.ts";
import { isModel } from "../model/piece.ts";
import type { Skills } from "../skills/skill.ts";

export const SAPPER = {
  "dig-in": {
    cost: "long",
    rule: "sapper",
    able: (self) => hasAny(self, "sapper") && isModel(self) && !self.foxhole && !self.inside,
    onSuccess: ({ self }, referee) => now(referee, self).condition === "up" && change(referee, self, { foxhole: true }),
  },
} satisfies Skills;
