import type { Fact } from "../dice/fact.ts";
import { InputError, refuse } from "../dice/input-error.ts";
import { DENSITY_TABLE, type DensityTable } from "../rules/barrage/density.ts";
import { EXPLOSIVES, type Explosive, WEAPONS as FIREARMS, type Weapon as Firearm } from "../rules/firearms/armoury.ts";
import { baseGameFor } from "../rules/firearms/base-game.ts";
import type { BaseRules } from "../rules/firearms/base-rules.ts";
import { checkStandIn, STAND_IN, type StandIn } from "../rules/firearms/stand-in.ts";
import { checkAmmo } from "../rules/infinity/ammunition.ts";
import { PLAIN_PROFILE, PROFILES, type Profile } from "../rules/infinity/profiles.ts";
import { RULINGS, type Rulings } from "../rules/infinity/rulings.ts";
import { TERRAINS, type Terrain } from "../rules/infinity/terrain.ts";
import { WEAPONS as ARMS, type Weapon as Arm } from "../rules/infinity/weapons.ts";
import { rulesOfBaseGame } from "./base-game.ts";
import { rulesOfBook } from "./book-rules.ts";
import { startsFromOurs } from "./first-arms.ts";
import type { Pack } from "./pack.ts";
import { stated } from "./stated.ts";

export type ById<T> = Readonly<Record<string, T>>;

/** Every table that a pack can change, by ID. */
export interface Tables {
  readonly weapons: ById<Firearm>;
  readonly explosives: ById<Explosive>;
  readonly density: DensityTable;
  readonly standIn: StandIn;
  /** In place of the stand-in. */
  readonly baseGame?: BaseRules;
  readonly arms: ById<Arm>;
  readonly profiles: ById<Profile>;
  readonly terrain: ById<Terrain>;
  readonly rulings: Rulings;
}

export const USUAL_TABLES: Tables = {
  weapons: FIREARMS,
  explosives: EXPLOSIVES,
  density: DENSITY_TABLE,
  standIn: STAND_IN,
  arms: ARMS,
  profiles: PROFILES,
  terrain: TERRAINS,
  rulings: RULINGS,
};

export function entryIn<T>(table: ById<T>, id: string): T | undefined {
  const entry = table[id];
  // All that a table inherits is a function, but for its prototype.
  return typeof entry === "function" || id === "__proto__" ? undefined : entry;
}

/** A pack that makes no sense. `path` leads to the mistake, so that a file's reader can name its line. */
function refuseIn(path: readonly string[], cause: Fact): never {
  return refuse({ tag: "pack.at", path, where: path.join("."), cause });
}

function within(path: readonly string[], check: () => unknown): void {
  try {
    check();
  } catch (error) {
    if (error instanceof InputError) refuseIn(path, error.fact);
    throw error;
  }
}

function checkBaseGame(rules: BaseRules): void {
  try {
    baseGameFor(rules);
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    const { path, cause } = error.fact as Fact & { path: readonly string[]; cause: Fact };
    refuseIn(["baseGame", ...path], cause);
  }
}

/** A new entry that is like no other starts from `plain`. */
function changed<T extends object, Change extends Partial<T>>(
  section: string,
  ours: ById<T>,
  plain: T,
  changes: ById<Change & { like?: string; new?: boolean; without?: readonly string[] }> = {},
  finish: (entry: T) => T = (entry) => entry,
): ById<T> {
  const table = new Map<string, T>(Object.entries(ours));
  for (const [id, { like, new: _, without = [], ...change }] of Object.entries(changes)) {
    const base =
      like === undefined
        ? ((startsFromOurs(section, id) ? table.get(id) : undefined) ?? plain)
        : (table.get(like) ?? refuseIn([section, id, "like"], { tag: "pack.unknown", name: like }));
    const given = stated(change);
    const name = without.find((key) => key in given);
    if (name !== undefined) refuseIn([section, id, "without"], { tag: "pack.given-and-removed", name });
    const kept = Object.fromEntries(Object.entries(base).filter(([key]) => !without.includes(key))) as T;
    table.set(id, finish({ ...kept, ...given }));
  }
  return Object.fromEntries(table);
}

const withBurst = ({ burst, ...arm }: Arm & { burst?: number }): Arm =>
  burst ? { ...arm, modes: arm.modes.map((mode, place) => (place ? mode : { ...mode, burst })) } : arm;

const rises = (values: readonly number[]): boolean =>
  values.every((value, place) => place === 0 || value > (values[place - 1] ?? 0));

function check({ weapons, explosives, density, standIn, baseGame, arms, profiles }: Tables): void {
  for (const [id, { magazine }] of Object.entries(weapons)) {
    if (magazine && magazine[0] > magazine[1]) refuseIn(["weapons", id, "magazine"], { tag: "pack.order" });
    if (entryIn(explosives, id)) refuseIn(["weapons", id], { tag: "pack.twice", name: id });
  }
  if (!rises(density.columns.toReversed())) refuseIn(["density", "columns"], { tag: "pack.slowest-first" });
  if (!rises(density.rows.map(({ from }) => from))) refuseIn(["density", "rows"], { tag: "pack.order" });
  const ragged = density.rows.findIndex(({ cells }) => cells.length !== density.columns.length);
  if (ragged >= 0) refuseIn(["density", "rows", String(ragged)], { tag: "pack.cells", count: density.columns.length });
  within(["standIn"], () => checkStandIn(standIn));
  if (baseGame) checkBaseGame(baseGame);
  for (const [id, { reach, modes }] of Object.entries(arms)) {
    if (typeof reach !== "string" && !rises(reach.map(([upTo]) => upTo)))
      refuseIn(["arms", id, "reach"], { tag: "pack.order" });
    within(["arms", id, "modes"], () => modes.map(({ ammo }) => checkAmmo(ammo)));
  }
  for (const [id, profile] of Object.entries(profiles)) {
    const name = profile.weapons.find((weapon) => !entryIn(arms, weapon));
    if (name !== undefined) refuseIn(["profiles", id, "weapons"], { tag: "pack.unknown", name });
  }
}

const resolved = new WeakMap<Pack, Tables>();

/** Our tables with a pack's differences. Refuses a pack that makes no sense. */
export function tablesOf(pack: Pack | undefined): Tables {
  if (!pack) return USUAL_TABLES;
  const known = resolved.get(pack);
  if (known) return known;
  const tables: Tables = {
    weapons: changed("weapons", USUAL_TABLES.weapons, FIREARMS["light-pistol"], pack.weapons),
    explosives: changed("explosives", USUAL_TABLES.explosives, EXPLOSIVES["offensive-grenade"], pack.explosives),
    density: pack.density ?? DENSITY_TABLE,
    standIn: { ...STAND_IN, ...stated(pack.standIn ?? {}) },
    ...(pack.baseGame && { baseGame: rulesOfBaseGame(pack.name, pack.baseGame) }),
    arms: changed("arms", USUAL_TABLES.arms, ARMS.rifle, pack.arms, withBurst),
    profiles: changed("profiles", USUAL_TABLES.profiles, PLAIN_PROFILE, pack.profiles),
    terrain: changed("terrain", USUAL_TABLES.terrain, TERRAINS.open, pack.terrain),
    rulings: { ...RULINGS, ...stated(pack.rulings ?? {}) },
  };
  check(tables);
  for (const [name, book] of Object.entries(pack.books ?? {})) rulesOfBook(name, book);
  resolved.set(pack, tables);
  return tables;
}
