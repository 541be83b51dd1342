import { hasAny } from "../../../rules/infinity/profiles.ts";
import { change, now } from "../model/changes.ts";
import type { Piece } from "../model/piece.ts";
import { isModel } from "../model/piece.ts";
import { healsItself, isOnTable, settingsOf } from "../model/pieces.ts";
import { destroy } from "../order/harm.ts";
import type { Move, Skill, Skills, Test } from "../skills/skill.ts";
import { testOf, unless } from "../skills/skill.ts";
import { isHurt, mended } from "../skills/support.ts";

// Healing on the patient's own PH: it gets a Wound back, or dies.

const kitTest = ({ state }: Move, patient: Piece): Test =>
  testOf(patient, "ph", { tag: "trait.medikit", value: settingsOf(state).medikitModifier });

/** With no target, the patient is the model itself. */
const outcome: Pick<Skill, "onSuccess" | "onFailure"> = {
  onSuccess: ({ target }, referee) =>
    isOnTable(now(referee, target)) && change(referee, target, mended(now(referee, target))),
  onFailure: ({ state, target }, referee) => settingsOf(state).failedKitKills && destroy(referee, target.id),
};

export const HEALING = {
  medikit: {
    cost: "short",
    rule: "medikits",
    able: (self) => hasAny(self, "medikit") && isModel(self) && !self.disabled,
    aims: (target) => target.body === "living" && isHurt(target),
    reach: "contact",
    test: (move) => kitTest(move, move.target),
    ...outcome,
  },
  recover: {
    revives: true,
    despite: ["immobile"],
    cost: "short",
    rule: "medikits",
    able: healsItself,
    misuse: ({ self, target }) => unless(target === self, "refusal.wrong-target", target),
    test: (move) => (hasAny(move.self, "regeneration") ? testOf(move.self, "ph") : kitTest(move, move.self)),
    ...outcome,
  },
} satisfies Skills;
