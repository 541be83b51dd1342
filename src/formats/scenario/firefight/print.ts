import { Document, isScalar, isSeq, visit } from "yaml";
import { tokenOf } from "../../../games/board.ts";
import { issue, playerOf, SCALE, USUAL_PACE } from "../../../games/firefight/index.ts";
import { type Tables, tablesOf } from "../../../packs/tables.ts";
import type { Held, Scenario } from "../../../stored/firefight.ts";
import { mapEntry, placeEntry } from "../../map/print.ts";
import { withNewMarked } from "../../pack/misspelt.ts";
import { objectiveEntry } from "../goals.ts";
import { baseEntry, withOwnTraits } from "./base.ts";
import { USUAL_SHEET, usualHeld } from "./characters.ts";
import { CHARACTER, FIREFIGHT_HEADER, WEAPON } from "./description.ts";

/** The keys of a file in which this is not as usual. */
const changesIn = (one: object, usual: object, keys: object): object =>
  Object.fromEntries(
    Object.entries(one).filter(
      ([key, value]) => key in keys && JSON.stringify(value) !== JSON.stringify(Reflect.get(usual, key)),
    ),
  );

function heldEntry(held: Held, tables: Tables): object | string {
  const usual = { ...usualHeld(held.weapon, held.capacity, tables), capacity: issue(held.weapon, tables).capacity };
  const changes = changesIn(held, usual, WEAPON.shape);
  return Object.keys(changes).length > 0 ? { weapon: held.weapon, ...changes } : held.weapon;
}

/** What objectives call each character: their name, or an `id` when the name would not do. */
function handlesOf({ sheets }: Scenario): Map<number, string> {
  const names = sheets.map(({ name }) => name);
  return new Map(
    names.map((name, place) => {
      let handle = `character-${place + 1}`;
      while (names.includes(handle)) handle += "x";
      return [place + 1, names.indexOf(name) === names.lastIndexOf(name) ? name : handle];
    }),
  );
}

/** Leaves out whatever the reader would assume. */
export function printFirefightScenario(scenario: Scenario): string {
  const { mission, sheets, map, picture, pack, dark, fog } = scenario;
  const { title, briefing, players, rounds, pace, objectives } = mission;
  const handles = handlesOf(scenario);
  const characters = sheets.map(({ side, weapons, ...sheet }, place) => {
    const [token, handle] = [tokenOf(map, place + 1), handles.get(place + 1)];
    return {
      name: sheet.name,
      side: playerOf(mission, side) ?? "none",
      ...(handle !== sheet.name && { id: handle }),
      ...(weapons.length > 0 && { weapons: weapons.map((held) => heldEntry(held, tablesOf(pack))) }),
      ...changesIn(withOwnTraits(sheet, scenario), USUAL_SHEET, CHARACTER.shape),
      ...(map && token && { ...placeEntry(map, token, { base: SCALE.person * 10 }), floor: token.floor || undefined }),
    };
  });
  const document = new Document(
    {
      ...{ ...FIREFIGHT_HEADER, title, briefing: briefing || undefined, players, rounds },
      ...{ pace: pace === USUAL_PACE ? undefined : pace, dark, fog: map && fog },
      objectives: objectives.length > 0 ? objectives.map((one) => objectiveEntry(one, handles)) : undefined,
      pack: pack && withNewMarked(pack),
      base: baseEntry(scenario),
      characters,
      map: map && { ...mapEntry(map, new Map()), picture },
    },
    { aliasDuplicateObjects: false },
  );
  visit(document, {
    Seq(_, list) {
      list.flow = list.items.every((one) => isScalar(one) || isSeq(one));
    },
    Scalar(_, scalar) {
      // A block cannot hold a text made of blanks alone.
      if (typeof scalar.value === "string" && /^\s/.test(scalar.value)) scalar.type = "QUOTE_DOUBLE";
    },
  });
  return document.toString({ lineWidth: 0, flowCollectionPadding: false });
}
