import type { Referee } from "../../../engine/referee.ts";
import type { Pack } from "../../../packs/pack.ts";
import { type Tables, tablesOf, USUAL_TABLES } from "../../../packs/tables.ts";
import { checkStandIn, type StandIn } from "../../../rules/firearms/stand-in.ts";
import type { FirefightEvent, Held } from "../../../stored/firefight.ts";
import { defined } from "../../common.ts";
import { checkKnown, IN_USE, packName } from "../../house-rules.ts";
import { underRules, weaponOf } from "../model/kit.ts";
import { resized } from "../model/refit.ts";
import { offstageIn } from "../model/shelf.ts";
import type { FirefightState } from "../model/state.ts";

/** What the weapon no longer takes comes off, and the rounds that no longer fit go back among the spares. */
function refitted(was: Held, tables: Tables): Held {
  const held = underRules(was, tables);
  if (!was.house && !held.house) return was;
  const { magazine: [least, most] = [0, 0], ammo, accessories, mounts, guided } = weaponOf(held);
  const capacity = Math.max(least, Math.min(most, held.capacity));
  return {
    ...resized(held, capacity),
    ammo: ammo.includes(held.ammo) ? held.ammo : (ammo[0] ?? "standard"),
    accessories: held.accessories.filter((one) => accessories.includes(one)),
    onVehicle: held.onVehicle && !!mounts?.includes("vehicle"),
    guidance: guided ? held.guidance : 0,
  };
}

export function adoptPack({ pack }: { readonly pack?: Pack }, referee: Referee<FirefightState, FirefightEvent>): void {
  const { state } = referee;
  const tables = tablesOf(pack);
  referee.announce(packName(pack));
  const carried = [
    ...[...state.characters, ...offstageIn(state)].flatMap(({ weapons }) => weapons),
    ...state.shooters,
    ...(state.evening?.scenes ?? []).flatMap(({ shelved }) => shelved?.shooters ?? []),
  ];
  checkKnown(
    tables.weapons,
    carried.map(({ weapon }) => weapon),
    IN_USE,
  );
  checkKnown({ ...tables.weapons, ...tables.explosives }, state.loose ? [state.loose.charge] : [], IN_USE);
  // Numbers that neither pack states stay as the GM set them.
  const stated = Object.keys(state.pack?.standIn ?? {}) as (keyof StandIn)[];
  const restored = Object.fromEntries(stated.map((key) => [key, USUAL_TABLES.standIn[key]]));
  const standIn = { ...state.standIn, ...restored, ...defined(pack?.standIn ?? {}) };
  checkStandIn(standIn);
  referee.emit({ type: "pack", pack });
  referee.emit({ type: "set", change: { standIn } });
  // A game keeps the base game that it was started with.
  if (tables.baseGame && state.characters.length === 0)
    referee.emit({ type: "set", change: { base: "pack", rules: tables.baseGame } });
  refitWeapons(referee);
}

/** Also for those who come to the table, since the pack may have changed while they were away. */
export function refitWeapons(referee: Referee<FirefightState, FirefightEvent>): void {
  const { state } = referee;
  const tables = tablesOf(state.pack);
  const characters = state.characters.flatMap(({ id, weapons: before }) => {
    const weapons = before.map((held) => refitted(held, tables));
    return weapons.some((held, place) => held !== before[place]) ? [{ id, weapons }] : [];
  });
  if (characters.length > 0) referee.emit({ type: "changed", characters });
}
