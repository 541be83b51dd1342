import { LONGEST_LABEL } from "../../../stored/fields.ts";
import { plainName } from "../../../text/names.ts";
import { columnOf, gameOf, isScore, type Line } from "../columns.ts";
import type { Cell } from "../format.ts";
import { namesAmong } from "../names-among.ts";
import { skillsOfType } from "../troop-types.ts";
import { type Element, listed, nameOf } from "./xml.ts";

/** What an entry and its chosen options add up to. */
export interface Bundle {
  /** The names of the options. */
  readonly options: readonly string[];
  /** Those that have scores. */
  readonly profiles: readonly Element[];
  readonly weapons: readonly string[];
  readonly skills: readonly string[];
  readonly types: readonly string[];
  readonly points: number;
  readonly swc: number;
}

/** Every element that has an ID. */
export type Targets = ReadonlyMap<string, Element>;

export const targetOf = (link: Element, targets: Targets): Element | undefined =>
  targets.get(link.attributes.targetId ?? "");

export const merged = (...bundles: readonly Bundle[]): Bundle => ({
  options: bundles.flatMap(({ options }) => options),
  profiles: bundles.flatMap(({ profiles }) => profiles),
  weapons: bundles.flatMap(({ weapons }) => weapons),
  skills: bundles.flatMap(({ skills }) => skills),
  types: bundles.flatMap(({ types }) => types),
  points: bundles.reduce((sum, { points }) => sum + points, 0),
  swc: bundles.reduce((sum, { swc }) => sum + swc, 0),
});

const scoresOf = (profile: Element): Element[] => listed(profile, "characteristic");

const hasScores = (profile: Element): boolean => gameOf(scoresOf(profile).map(nameOf)) === "campaign";

/** Version 1 has one kind of link for everything. */
export const linksOf = (entry: Element, ...kinds: string[]): Element[] =>
  listed(entry, "link").filter(({ attributes }) => kinds.includes(attributes.linkType ?? ""));

/** Its profiles and rules. A link into a file that is not at hand stands for its target, whose name it has. */
function infoOf(entry: Element, targets: Targets, depth = 0): Element[] {
  const links = [...listed(entry, "infoLink"), ...linksOf(entry, "profile", "rule")];
  return [...listed(entry, "profile", "rule", "infoGroup"), ...links.map((link) => targetOf(link, targets) ?? link)]
    .flatMap((info) => (info.tag === "infoGroup" && depth < 2 ? infoOf(info, targets, depth + 1) : [info]))
    .filter((info) => info.attributes.hidden !== "true" && nameOf(info));
}

const costOf = (entry: Element, isWanted: (name: string) => boolean): number =>
  listed(entry, "cost").reduce((sum, cost) => sum + (isWanted(nameOf(cost)) ? Number(cost.attributes.value) : 0), 0);

/** What the entry gives by itself, without its children. */
export function bundleOf(entry: Element, targets: Targets): Bundle {
  const info = infoOf(entry, targets);
  const isRule = (one: Element): boolean => one.tag === "rule" || one.attributes.type === "rule";
  const categories = [
    ...listed(entry, "category"),
    ...listed(entry, "categoryLink").map((link) => targetOf(link, targets) ?? link),
    targets.get(entry.attributes.categoryId ?? ""),
  ];
  const isLieutenant = costOf(entry, (name) => /^lieutenant/i.test(name)) > 0;
  return {
    options: [],
    profiles: info.filter(hasScores),
    weapons: info.filter((one) => !isRule(one) && !hasScores(one)).map(nameOf),
    skills: [...info.filter(isRule).map(nameOf), ...(isLieutenant ? ["Lieutenant"] : [])],
    types: categories.flatMap((one) => (one && skillsOfType(nameOf(one)) ? [nameOf(one)] : [])),
    points: Number(entry.attributes.points ?? 0) + costOf(entry, (name) => columnOf("campaign", name) === "cost"),
    swc: costOf(entry, (name) => columnOf("campaign", name) === "swc"),
  };
}

/** An option often gives a skill by its name alone: "Paramedic", "HMG Lieutenant". */
export function asOption(name: string, bundle: Bundle, isNamed = true): Bundle {
  const names = namesAmong(name);
  const isBare = bundle.weapons.length + bundle.skills.length + bundle.profiles.length + bundle.options.length === 0;
  const given = names.filter(({ reading }) => reading ?? isBare).map(({ text }) => text);
  return { ...bundle, options: [...(isNamed ? [name] : []), ...bundle.options], skills: [...bundle.skills, ...given] };
}

function cellsOf(profile: Element, place: Omit<Cell, "text">): Line["cells"] {
  const cells: Line["cells"] = {};
  for (const score of scoresOf(profile)) {
    const column = columnOf("campaign", nameOf(score));
    const cell = { ...place, column: nameOf(score), text: (score.attributes.value ?? score.text).trim() };
    if (column && column !== "name" && (cell.text || isScore("campaign", column)))
      cells[column] = [...(cells[column] ?? []), cell];
  }
  return cells;
}

/** The profile that the entry is named after. Any other is a companion's, such as a remote or a pilot. */
function mainOf(name: string, profiles: readonly Element[]): Element | undefined {
  const isFielded = (profile: Element): boolean => cellsOf(profile, { row: 0 }).ava?.[0]?.text !== "0";
  return (
    profiles.find((profile) => plainName(name).includes(plainName(nameOf(profile)))) ??
    profiles.find(isFielded) ??
    profiles[0]
  );
}

export interface Troopers {
  readonly main?: Line;
  readonly companions: readonly Line[];
}

/** As rows of a table, to be read like any other. Each name has its own cell, so that a repeat is no pair. */
export function troopersOf(unit: string, bundle: Bundle, given?: string): Troopers {
  const main = mainOf(unit, bundle.profiles);
  const lineOf = (profile: Element, entry: string, more: (cell: (text: string) => Cell) => Line["cells"]): Line => {
    const place = { row: 0, entry };
    const cell = (text: string): Cell => ({ ...place, text });
    const cells = cellsOf(profile, place);
    for (const [column, added] of Object.entries({ name: [cell(entry)], ...more(cell) })) {
      const key = column as keyof Line["cells"];
      cells[key] = key === "weapons" || key === "skills" ? [...(cells[key] ?? []), ...added] : added;
    }
    return { ...place, game: "campaign", cells };
  };
  if (!main) return { companions: [] };
  const options = bundle.options.length > 0 ? ` (${bundle.options.join(", ")})` : "";
  const others = bundle.profiles.filter((profile) => nameOf(profile) !== nameOf(main));
  return {
    main: lineOf(main, (given ?? nameOf(main) + options).slice(0, LONGEST_LABEL), (cell) => ({
      weapons: bundle.weapons.map(cell),
      skills: bundle.skills.map(cell),
      ...(bundle.types[0] && { type: [cell(bundle.types[0])] }),
      // Where entries have no costs, those of the profile stand.
      ...(bundle.points !== 0 && { cost: [cell(String(bundle.points))] }),
      ...(bundle.swc !== 0 && { swc: [cell(String(bundle.swc))] }),
    })),
    companions: others.map((profile) => lineOf(profile, nameOf(profile), () => ({}))),
  };
}
