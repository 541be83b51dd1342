import { refuse } from "../../../dice/input-error.ts";
import { CAMPAIGN_LIMITS } from "../../../stored/campaign/schema.ts";
import { LONGEST_LABEL, LONGEST_TEXT } from "../../../stored/fields.ts";
import { plainName } from "../../../text/names.ts";
import { readEach } from "../bad-rows.ts";
import { at, quoted, type Trooper, type Warn } from "../format.ts";
import { type Kit, kitOf } from "../kit.ts";
import { type Found, namesAmong } from "../names-among.ts";
import { singleSpaced } from "../text.ts";
import { swcIn, wholeIn } from "../values.ts";
import { type Listed, listedIn, skipped } from "./lines.ts";
import { nearestUnit, type Unit, type Units, unitAt, unitsOf } from "./profiles.ts";

/** What a line says of its trooper. */
interface Wanted {
  readonly cost?: number;
  readonly swc?: number;
  readonly kit: Kit;
  /** What follows the name, as `plainName` leaves it. */
  readonly code: string;
}

const once = <T>(items: readonly T[]): T[] => [...new Set(items)];

/** The price tells load-outs apart best, as a builder's code for one may be any abbreviation. */
function fitOf(loadOut: Trooper, unit: Unit, { cost, swc, kit, code }: Wanted): number {
  const held = [...loadOut.weapons, ...loadOut.skills];
  const named = [...kit.weapons, ...kit.skills];
  const isLieutenant = (skills: readonly string[]): boolean => skills.includes("lieutenant");
  return (
    6 * Number(loadOut.cost === cost) +
    2 * Number(loadOut.swc === swc) +
    4 * named.filter((id) => held.includes(id)).length +
    Number(plainName(loadOut.name.slice(unit.name.length)) === code) +
    Number(isLieutenant(loadOut.skills) === isLieutenant(kit.skills)) -
    held.length / 100
  );
}

const quietly: Warn = () => {};

function kitIn(line: Listed, names: readonly Found[], warn: Warn): Kit {
  const cell = { row: line.row, text: names.map(({ text }) => text).join(", ") };
  return kitOf({ row: line.row, game: "campaign", cells: { weapons: [cell] } }, warn);
}

/** A profile called "Warden Combi" must not leave a plain rifle of "Warden Combi Rifle". */
function namesAfter({ name }: Unit, rest: string): Found[] {
  const words = name.split(" ");
  for (let start = 1; start < words.length; start++) {
    const ending = words.slice(start).join(" ");
    const names = namesAmong(ending + rest);
    if (names[0]?.reading && names[0].text.length > ending.length) return names;
  }
  return namesAmong(rest);
}

function nameOf(unit: Unit, code: string): string {
  const ending = code.includes("(") ? code : code.replace(/[-–—\s,;:|]+$/, "");
  return singleSpaced(unit.name + ending).slice(0, LONGEST_LABEL);
}

function trooperFrom(line: Listed, unit: Unit, rest: string, warn: Warn): Trooper {
  const names = namesAfter(unit, rest);
  const known = names.filter(({ reading }) => reading);
  const cost = line.cost && wholeIn(line.cost, CAMPAIGN_LIMITS.cost);
  const swc = line.swc && swcIn(line.swc);
  const wanted = { cost, swc, kit: kitIn(line, known, quietly), code: plainName(rest) };
  const fits = unit.loadOuts.map((loadOut) => fitOf(loadOut, unit, wanted));
  const best = fits.reduce((most, fit) => Math.max(most, fit));
  const profile = unit.loadOuts[fits.indexOf(best)] as Trooper;

  // A line either spells out its weapons, or has only the builder's code for them, such as "ML".
  const isSpeltOut = /,| \/ /.test(rest) && wanted.kit.weapons.length > 0;
  const strange = names.filter(({ text, reading }) => !reading && !plainName(profile.name).includes(plainName(text)));
  const kit = kitIn(line, [...known, ...(isSpeltOut ? strange : [])], warn);
  const lacking = kit.weapons.filter((id) => !profile.weapons.includes(id));
  const isPriced = cost === undefined ? strange.length === 0 : profile.cost === cost || profile.cost === 0;
  const isSame = isPriced && lacking.length === 0;
  // A profile with no cost is a unit's bare scores, which any known weapon may arm.
  const isSure = isSpeltOut || (profile.cost === 0 ? strange.length === 0 : isSame);
  if (!isSure) warn(at(line, { tag: "muster.no-load-out", text: quoted(singleSpaced(line.text)), name: profile.name }));

  // Of another load-out, only what the whole unit has is sure.
  const isShared = (id: string): boolean => unit.loadOuts.every(({ skills }) => skills.includes(id));
  const keeps = (id: string): boolean => (isSame && !isSpeltOut) || (id !== "lieutenant" && (isSame || isShared(id)));
  const unplayed = once([...(profile.unplayed ?? []), ...kit.unplayed]);
  const group = line.group && Math.max(1, wholeIn(line.group, CAMPAIGN_LIMITS.groups));
  return {
    ...profile,
    name: nameOf(unit, isSpeltOut ? "" : rest),
    cost: cost ?? profile.cost,
    swc: swc ?? (isSame ? profile.swc : undefined),
    group,
    weapons: isSpeltOut && !isSame ? kit.weapons : [...lacking, ...profile.weapons],
    skills: once([...profile.skills.filter(keeps), ...kit.skills]),
    ...(unplayed.length > 0 && { unplayed }),
    notes: once([...profile.notes.split("\n"), ...kit.remarks])
      .filter(Boolean)
      .join("\n")
      .slice(0, LONGEST_TEXT),
  };
}

/** "2x Fusilier" and "Fusilier x2". */
const COUNT = /^(\d\d?) ?[x×] |^(\d\d?) (?=\p{L})| [x×] ?(\d\d?)\b/u;

/** Searching for the nearest name is slow, and a few are hint enough. */
const MOST_HINTS = 50;

function troopersOf(line: Listed, units: Units, hints: boolean, warn: Warn): Trooper[] {
  const whole = line.text.replace(/^(?:[-•*]|\d+[.)]) +/, "");
  const counted = /^\d/.test(whole) && unitAt(units, whole) ? undefined : COUNT.exec(whole);
  const text = counted ? whole.replace(COUNT, "") : whole;
  const found = unitAt(units, text);
  if (!found) {
    const nearest = hints ? nearestUnit(units, text) : undefined;
    const tag = nearest ? "muster.no-profile-near" : "muster.no-profile";
    return refuse(at(line, { tag, text: quoted(singleSpaced(text)), nearest }));
  }
  const trooper = trooperFrom(line, found.unit, found.rest, warn);
  return Array<Trooper>(Math.max(1, Number(counted?.slice(1).find(Boolean) ?? 1))).fill(trooper);
}

/** An army list has no scores: each line takes those of the profile that it names. */
export function troopersOfList(text: string, profiles: readonly Trooper[], warn: Warn): Trooper[] {
  if (profiles.length === 0) refuse({ tag: "muster.no-profiles" });
  const units = unitsOf(profiles);
  const all = listedIn(text, warn);
  const isTrooper = (line: Listed): boolean => line.cost !== undefined || unitAt(units, line.text) !== undefined;
  // What comes before the first trooper is a title.
  const lines = all.slice(Math.max(0, all.findIndex(isTrooper)));
  for (const line of lines) if (!isTrooper(line)) warn(skipped(line));
  const hints = lines.length <= MOST_HINTS;
  const troopers = readEach(lines.filter(isTrooper), (line, tell) => troopersOf(line, units, hints, tell), warn).flat();
  return troopers.length > 0 ? troopers : refuse({ tag: "muster.no-headings" });
}
