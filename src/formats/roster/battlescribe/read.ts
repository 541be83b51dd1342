import { unzipSync } from "fflate";
import { InputError, refuse } from "../../../dice/input-error.ts";
import { decode } from "../../decode.ts";
import type { Line } from "../columns.ts";
import { ROSTER_LIMITS, type Warn } from "../format.ts";
import { type Targets, troopersOf } from "./bundle.ts";
import { loadOutsIn } from "./catalogue.ts";
import { type Chosen, chosenIn } from "./roster.ts";
import { type Element, listed, parseXml } from "./xml.ts";

/** The catalogues, rosters and game systems in a zip file. */
export function textsInZip(bytes: Uint8Array): Promise<string[]> {
  const megabytes = ROSTER_LIMITS.unpackedMegabytes;
  let total = 0;
  try {
    const parts = unzipSync(bytes, {
      filter: ({ name, originalSize }) => {
        if (!/\.(cat|ros|gst)$/i.test(name) || name.startsWith("__MACOSX/")) return false;
        total += originalSize;
        return total <= megabytes * 1e6 || refuse({ tag: "error.file-size", megabytes });
      },
    });
    return Promise.all(Object.values(parts).map(decode));
  } catch (error) {
    if (error instanceof InputError) throw error;
    return refuse({ tag: "muster.zip" });
  }
}

function targetsIn(roots: readonly Element[]): Targets {
  const targets = new Map<string, Element>();
  const visit = (element: Element): void => {
    if (element.attributes.id) targets.set(element.attributes.id, element);
    element.children.forEach(visit);
  };
  roots.forEach(visit);
  return targets;
}

/** Whether its types of troop are links into a game system that did not come with it. */
function lacksSystem(root: Element, targets: Targets): boolean {
  return listed(root, "selectionEntry", "entryLink")
    .flatMap((entry) => listed(entry, "categoryLink"))
    .some(({ attributes }) => !targets.has(attributes.targetId ?? ""));
}

/** A line for each load-out of a catalogue, or each model of a roster. Files that come together share their entries. */
export function linesOfBattleScribe(texts: readonly string[], warn: Warn): Line[] {
  const roots = texts.map(parseXml);
  const targets = targetsIn(roots);
  const rosters = roots.filter(({ tag }) => tag === "roster");
  const chosen: Chosen[] =
    rosters.length > 0 ? rosters.flatMap((root) => chosenIn(root)) : roots.flatMap((root) => loadOutsIn(root, targets));
  if (chosen.length > ROSTER_LIMITS.rows) refuse({ tag: "muster.rows", most: ROSTER_LIMITS.rows });
  const lines: Line[] = [];
  const companions = new Set<string | undefined>();
  const [shared, unscored] = [new Set<string>(), new Set<string>()];
  for (const { unit, bundle, name, group } of chosen) {
    const found = troopersOf(unit, bundle, name);
    if (!found.main && bundle.points > 0) unscored.add(unit);
    if (found.companions.length > 0) shared.add(unit);
    const fresh = found.companions.filter(({ entry }) => rosters.length > 0 || !companions.has(entry));
    for (const { entry } of fresh) companions.add(entry);
    for (const line of [found.main ?? [], fresh].flat())
      lines.push(group ? { ...line, cells: { ...line.cells, group: [{ ...line, text: group }] } } : line);
  }
  if (lines.length === 0) refuse({ tag: "muster.no-infinity" });
  if (chosen.every(({ bundle }) => bundle.types.length === 0) && roots.some((root) => lacksSystem(root, targets)))
    warn({ tag: "muster.no-system" });
  for (const name of unscored) warn({ tag: "muster.unscored", name });
  for (const name of shared) warn({ tag: "muster.shared-kit", name });
  return lines;
}
