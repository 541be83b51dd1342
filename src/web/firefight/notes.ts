import type { Detail } from "../../dice/fact.ts";
import type { FirefightState } from "../../games/firefight/index.ts";
import { bodyOf, conditionBonusOf, conditionOf, hasOdds, isOut, toldHeld } from "../../games/firefight/index.ts";
import type { Character, Sheet } from "../../stored/firefight.ts";

/** Where the base game counts health in points. */
export function pointsLeft(sheet: Sheet, state: FirefightState): { left: number; points: number } | undefined {
  const points = hasOdds(state) ? bodyOf(sheet, state).points : undefined;
  return points === undefined ? undefined : { left: points - sheet.wounds, points };
}

/** How a character is, and what that does to their rolls. */
export function healthNotes(sheet: Sheet, state: FirefightState): Detail[] {
  const condition = conditionOf(sheet, state);
  if (isOut(sheet, state)) return condition;
  const { stunned, stunnedFor: turns = 1 } = sheet;
  const bonus = conditionBonusOf(sheet, state);
  return [
    ...condition,
    ...(stunned && turns > 1 ? [{ tag: "roster.stun-lasts", turns }] : []),
    ...(bonus === 0 ? [] : [{ tag: bonus < 0 ? "roster.penalty" : "roster.bonus", steps: Math.abs(bonus) }]),
  ];
}

/** What a character holds, and how they are. */
export function notesOn(character: Character, state: FirefightState): Detail[] {
  const {
    weapons: [main],
    pain,
    cover,
    aiming,
    covering,
    impacts,
  } = character;
  return [
    main && (main.capacity && !character.veiled ? toldHeld(main) : { tag: `weapon.${main.weapon}` }),
    ...(character.veiled ? conditionOf(character, state) : healthNotes(character, state)),
    character.grenades !== undefined && { tag: "care.grenades", count: character.grenades },
    pain > 0 && { tag: "roster.pain", pain },
    impacts > 0 && { tag: "roster.impacts", count: impacts },
    cover !== "open" && { tag: `cover.${cover}` },
    aiming && { tag: "entry.aiming" },
    covering !== false && { tag: "entry.covering" },
  ].filter(Boolean);
}
