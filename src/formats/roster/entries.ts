import { refuse } from "../../dice/input-error.ts";
import { FIREARM_LIMITS } from "../../rules/firearms/armoury.ts";
import { INFINITY_LIMITS } from "../../rules/infinity/rulings.ts";
import { CAMPAIGN_LIMITS } from "../../stored/campaign/schema.ts";
import { LONGEST_LABEL, LONGEST_TEXT } from "../../stored/fields.ts";
import type { Column, Line } from "./columns.ts";
import { at, type Cell, type Fighter, quoted, ROSTER_LIMITS, type Trooper, type Warn } from "./format.ts";
import { kitOf } from "./kit.ts";
import { isDash, singleSpaced } from "./text.ts";
import { skillsOfType } from "./troop-types.ts";
import { movIn, swcIn, traitIn, wholeIn } from "./values.ts";

/** What accents become in the wrong encoding: UTF-8 read as Windows-1252, Mac Roman, or DOS. */
const GARBLED = /[\ufffd\p{Cc}ƒ‚]|Ã[\u00a0-¿‰]|Å“|â€|\p{Ll}[ŽÏŠ]/u;

/** What a spreadsheet shows for a formula that fails, in English or French. */
const FAILED = /^(#(REF|VALUE|VALEUR|DIV\/0|NUM|NOMBRE|NULL?|SPILL|CALC|ERROR)!|#(NAME|NOM) ?\?|#N\/A|Err ?:\d{3})$/;

function nameIn(line: Line, warn: Warn): string {
  if (line.fault) refuse(line.fault);
  for (const cell of Object.values(line.cells).flat()) {
    if (cell.text.length > ROSTER_LIMITS.cell) refuse(at(cell, { tag: "muster.long", most: ROSTER_LIMITS.cell }));
    if (FAILED.test(cell.text)) refuse(at(cell, { tag: "muster.formula", text: cell.text }));
  }
  const cell = line.cells.name?.[0] ?? { ...line, text: "" };
  const name = singleSpaced(cell.text);
  if (!name) refuse(at(cell, { tag: "muster.needed" }));
  if (name.length > LONGEST_LABEL) refuse(at(cell, { tag: "muster.long", most: LONGEST_LABEL }));
  if (GARBLED.test(name)) warn(at(cell, { tag: "muster.garbled", name }));
  return name;
}

/** What a list prints for a score that the player is to choose. */
const isOpen = (text: string): boolean => /^x$/i.test(text);

/** The cell of a score that one may be without. */
function stated({ cells }: Line, column: Column, warn: Warn): Cell | undefined {
  const cell = cells[column]?.[0];
  if (cell?.text === "") warn(at(cell, { tag: "muster.empty" }));
  return cell?.text && !isDash(cell.text) ? cell : undefined;
}

const quietly: Warn = () => {};

/** Wounds or STR, whichever is filled in. */
function needed(line: Line, column: "arm" | "wounds"): number {
  const cells = line.cells[column] ?? [];
  const [cell = cells[0], other] = cells.filter(({ text }) => text && !isDash(text));
  if (!cell) return refuse(at(line, { tag: "muster.no-column", column: { tag: `heading.${column}` } }));
  if (other) refuse(at(other, { tag: "muster.twice", other: cell.column }));
  if (isOpen(cell.text)) return column === "arm" ? 0 : 1;
  return column === "arm" && isDash(cell.text) ? 0 : wholeIn(cell, INFINITY_LIMITS.score);
}

function typeSkills(line: Line, warn: Warn): readonly string[] {
  const cell = stated(line, "type", quietly);
  const skills = cell && skillsOfType(cell.text);
  if (cell && !skills) warn(at(cell, { tag: "muster.unknown-type", text: quoted(cell.text) }));
  return skills ?? [];
}

/** Only what the roster gives. */
function listed(line: Line): Pick<Trooper, "swc" | "group"> {
  const [swc, group] = [stated(line, "swc", quietly), stated(line, "group", quietly)];
  return {
    ...(swc && { swc: swcIn(swc) }),
    ...(group && { group: Math.max(1, wholeIn(group, CAMPAIGN_LIMITS.groups)) }),
  };
}

export function trooperOf(line: Line, warn: Warn): Trooper {
  const name = nameIn(line, warn);
  const score = (column: Column): number | null => {
    const cell = stated(line, column, warn);
    return cell && !isOpen(cell.text) ? wholeIn(cell, INFINITY_LIMITS.score, column === "bts") : null;
  };
  const moves = stated(line, "mov", warn);
  const mov = moves ? movIn(moves, warn) : null;
  const scores = { cc: score("cc"), bs: score("bs"), ph: score("ph"), wip: score("wip"), arm: needed(line, "arm") };
  const bts = score("bts");
  const price = stated(line, "cost", quietly);
  const { weapons, skills, unplayed, remarks } = kitOf(line, warn);
  const notes = [...remarks, ...(line.cells.notes ?? []).map(({ text }) => text)].filter(Boolean).join("\n");
  if (notes.length > LONGEST_TEXT) warn(at(line, { tag: "muster.cut", most: LONGEST_TEXT }));
  return {
    ...{ name, mov, ...scores, bts: bts && -bts, wounds: needed(line, "wounds") },
    ...{ cost: price ? wholeIn(price, CAMPAIGN_LIMITS.cost) : 0, ...listed(line), weapons },
    skills: [...new Set([...typeSkills(line, warn), ...skills])],
    unplayed,
    notes: notes.slice(0, LONGEST_TEXT),
  };
}

function traitsIn(cells: readonly Cell[], warn: Warn): Fighter["traits"] {
  const traits = cells.map((cell) => {
    if (cell.text === "") warn(at(cell, { tag: "muster.empty" }));
    return [singleSpaced(cell.column ?? ""), cell.text && !isDash(cell.text) ? traitIn(cell) : null];
  });
  return Object.fromEntries(traits);
}

export function fighterOf(line: Line, warn: Warn): Fighter {
  const score = (column: Column, onEmpty = warn): number | null => {
    const cell = stated(line, column, onEmpty);
    return cell ? wholeIn(cell, FIREARM_LIMITS.score) : null;
  };
  return {
    ...{ name: nameIn(line, warn), war: score("war"), gymnastics: score("gymnastics"), instinct: score("instinct") },
    ...{ destiny: score("destiny"), courage: score("courage"), armour: score("armour") ?? 0 },
    ...{ plating: score("plating", quietly) ?? 0, weapons: kitOf(line, warn).weapons },
    ...(line.cells.traits && { traits: traitsIn(line.cells.traits, warn) }),
  };
}
