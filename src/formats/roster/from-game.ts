import { type CampaignState, forceOf, storedPiece, troopersOf } from "../../games/campaign/index.ts";
import { type Base, baseRulesOf, traitsOf } from "../../games/firefight/index.ts";
import { nameOfTrait } from "../../rules/firearms/base-rules.ts";
import { STAND_IN_TRAITS } from "../../rules/firearms/stand-in.ts";
import type { Player } from "../../stored/campaign/kinds.ts";
import type { Sheet as TrooperSheet } from "../../stored/campaign/schema.ts";
import type { Sheet as FighterSheet } from "../../stored/firefight.ts";
import { templateOf } from "../../text/catalogue.ts";
import "../../text/words/infinity-names.ts";
import type { Speaker } from "../../text/say.ts";
import { columnOf } from "./columns.ts";
import type { Fighter, Roster, Trooper } from "./format.ts";
import { type Reading, readingOf } from "./names/reading.ts";
import { singleSpaced } from "./text.ts";

// A game's sheets as a roster holds them: who they are and what they carry, and nothing of what play did to them.

/** With all that its names bring when they are read, as a hacking device makes a hacker. So its export reads back the same. */
export function withImplied(trooper: Trooper): Trooper {
  const read = (kind: string, id: string): Reading | undefined => {
    const name = templateOf(`${kind}.${id}`, "en");
    return name ? readingOf("campaign", name) : undefined;
  };
  const readings = [
    ...trooper.weapons.map((id) => read("arms", id)),
    ...trooper.skills.map((id) => read("trait", id) ?? { skills: [id], unplayed: [] }),
    ...(trooper.unplayed ?? []).map((id) => read("unplayed", id)),
  ];
  return {
    ...trooper,
    skills: [...new Set(readings.flatMap((one) => one?.skills ?? []))],
    unplayed: [...new Set(readings.flatMap((one) => one?.unplayed ?? []))],
  };
}

export function trooperEntry(sheet: TrooperSheet): Trooper {
  const { arm, wounds, cost, swc, group, weapons, traits, unplayed = [] } = sheet;
  const { mov = null, cc = null, bs = null, ph = null, wip = null, bts = null } = sheet;
  return withImplied({
    ...{ name: singleSpaced(sheet.name), mov, cc, bs, ph, wip, arm, bts, wounds, cost },
    // A roster counts SWC in halves.
    ...(swc !== undefined && { swc: Math.round(swc * 2) / 2 }),
    ...{ group, weapons, skills: traits, unplayed, notes: sheet.notes.trim() },
  });
}

export function rosterOfForce(state: CampaignState, side: Player): Roster {
  const { sheets } = forceOf(state, side);
  // A seat is not handed the pieces as they were deployed.
  const known = sheets.length > 0 ? sheets : troopersOf(state, side).map(storedPiece);
  return { game: "campaign", entries: known.map(trooperEntry) };
}

export const BLANK_FIGHTER: Fighter = {
  ...{ name: "", war: null, gymnastics: null, instinct: null, destiny: null, courage: null },
  ...{ armour: 0, plating: 0, weapons: [] },
};

function fighterEntry(sheet: FighterSheet, scene: Base, { title }: Speaker): Fighter {
  const scores: Partial<Record<(typeof STAND_IN_TRAITS)[number], number>> = {};
  const traits: [heading: string, value: number][] = [];
  for (const [id, value] of Object.entries(traitsOf(sheet, scene))) {
    const heading = title(nameOfTrait(baseRulesOf(scene), id));
    // Another game's Courage is read back as that column.
    const score = STAND_IN_TRAITS.find((one) => one === (scene.base === "pack" ? columnOf("firefight", heading) : id));
    if (score) scores[score] = value;
    else traits.push([heading, value]);
  }
  return {
    ...{ ...BLANK_FIGHTER, name: singleSpaced(sheet.name), ...scores, armour: sheet.armour, plating: sheet.plating },
    weapons: sheet.weapons.map(({ weapon }) => weapon),
    ...(traits.length > 0 && { traits: Object.fromEntries(traits) }),
  };
}

/** A base game's own traits are headed in the speaker's language. */
export const rosterOfCharacters = (characters: readonly FighterSheet[], scene: Base, speaker: Speaker): Roster => ({
  game: "firefight",
  entries: characters.map((one) => fighterEntry(one, scene, speaker)),
});
