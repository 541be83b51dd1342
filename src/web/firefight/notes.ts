import type { Detail } from "../../dice/fact.ts";
import type { FirefightState } from "../../games/firefight/index.ts";
import { conditionOf, toldHeld } from "../../games/firefight/index.ts";
import type { Character } from "../../stored/firefight.ts";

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
    ...conditionOf(character, state),
    pain > 0 && { tag: "roster.pain", pain },
    impacts > 0 && { tag: "roster.impacts", count: impacts },
    cover !== "open" && { tag: `cover.${cover}` },
    aiming && { tag: "entry.aiming" },
    covering !== false && { tag: "entry.covering" },
  ].filter(Boolean);
}
