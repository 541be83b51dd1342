import { change, progress } from "../model/changes.ts";
import type { Skills } from "../skills/skill.ts";

export const ENTER = {
  enter: {
    opens: true,
    alights: true,
    cost: "long",
    rule: "airborne",
    able: (self) => self.condition === "away",
    ready: (self, state) => state.incoming === self.id,
    arrives: () => true,
    onDeclared({ self }, referee) {
      // It has to be on the table to draw fire.
      if (self.condition === "away") change(referee, self, { condition: "up" });
      progress(referee, { incoming: 0 });
    },
  },
} satisfies Skills;
