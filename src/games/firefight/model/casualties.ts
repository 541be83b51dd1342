import { agreeing, type Fact } from "../../../dice/fact.ts";
import { nameOfLevel } from "../../../rules/firearms/base-rules.ts";
import type { Sheet } from "../../../stored/firefight.ts";
import { type Base, isOut, levelOf } from "./base.ts";
import type { Cast } from "./cast.ts";
import type { FirefightFact } from "./facts.ts";
import { whoIs } from "./facts.ts";

/** How a character is, in a word or two. */
export function conditionOf(sheet: Sheet, base: Base): Fact[] {
  const level = levelOf(sheet, base);
  const isSilent = level?.out || level?.dead;
  // A level that is named for its stun would go on saying so after the stun has worn off.
  const isShown = level && (level.name !== "stunned" || sheet.stunned);
  return [
    ...(isShown ? [nameOfLevel(level)] : level ? [{ tag: "health.shaken" }] : []),
    ...(sheet.stunned && level?.name !== "stunned" && !isSilent ? [{ tag: "health.stunned" }] : []),
    ...(isOut(sheet, base) && !isSilent ? [{ tag: "health.out" }] : []),
  ].map((fact) => agreeing(fact, sheet));
}

/** More than this many are counted rather than named. */
const NAMED = 4;

/** `items` tell of each who was hurt, and `felled` names those of them who went down. */
export function tollOf(items: readonly Fact[], felled: readonly Fact[]): FirefightFact | undefined {
  if (items.length <= NAMED) return items.length > 0 ? { tag: "journal.list", items } : undefined;
  return { tag: "firefight.many-hurt", count: items.length, fallen: felled.length, felled, items };
}

/** Who was hurt by a command, or `otherwise`. Each may read their own part of it. */
export function casualties(cast: Cast, otherwise: FirefightFact): FirefightFact {
  const harmed = cast.harmed();
  const items = harmed.map(
    ({ before, after }): FirefightFact => ({
      tag: after.wounds > before.wounds ? "firefight.hurt" : "firefight.pained",
      audience: [after.id],
      who: whoIs(after),
      damage: after.wounds - before.wounds,
      pain: after.pain - before.pain,
      condition: conditionOf(after, cast.scene),
    }),
  );
  const fallen = harmed.filter(({ before, after }) => isOut(after, cast.scene) && !isOut(before, cast.scene));
  const felled = fallen.map(({ after }) => whoIs(after));
  return tollOf(items, felled) ?? otherwise;
}
