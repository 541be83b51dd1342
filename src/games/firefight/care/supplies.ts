import { refuse } from "../../../dice/input-error.ts";
import { FIREFIGHT_LIMITS, type FirefightCommand, type Held, type Sheet } from "../../../stored/firefight.ts";
import type { Of } from "../../common.ts";
import { Cast, type FirefightReferee } from "../model/cast.ts";
import { type FirefightFact, namesOf, whoIs } from "../model/facts.ts";
import { SPARE_MAGAZINES } from "../model/kit.ts";
import { toldHeld } from "../turn/table-commands.ts";
import { insistOnAble } from "../turn/turns.ts";

const withinLimit = (rounds: number): number => Math.min(FIREFIGHT_LIMITS.rounds, rounds);

const filled = (held: Held): Held => ({
  ...held,
  loaded: held.capacity,
  spare: Math.max(held.spare, withinLimit(held.capacity * SPARE_MAGAZINES)),
});

const lacksGrenades = ({ grenades = 0, fullGrenades = 0 }: Sheet): boolean => grenades < fullGrenades;

export const needsSupplies = (sheet: Sheet): boolean =>
  lacksGrenades(sheet) || sheet.weapons.some((held) => held.loaded < held.capacity || held.spare < filled(held).spare);

export function resupply({ ids }: Of<FirefightCommand, "resupply">, referee: FirefightReferee): void {
  const cast = new Cast(referee.state);
  const short = [...new Set(ids)].map(cast.get).filter(needsSupplies);
  if (short.length === 0) refuse({ tag: "refusal.supplied" });
  referee.announce({ tag: "care.resupplied", who: namesOf(short) }, "care");
  for (const one of short)
    cast.change(one.id, {
      weapons: one.weapons.map(filled),
      ...(lacksGrenades(one) && { grenades: one.fullGrenades }),
    });
  cast.commit(referee);
}

export interface Haul {
  readonly taker: Partial<Sheet>;
  readonly fallen: Partial<Sheet>;
  /** What changes hands. */
  readonly items: readonly FirefightFact[];
}

/** Grenades, the rounds of any weapon that the taker also carries, and the others whole while there is room. */
export function haulOf(taker: Sheet, fallen: Sheet): Haul {
  const weapons = [...taker.weapons];
  const items: FirefightFact[] = [];
  const left = fallen.weapons.flatMap((held) => {
    const own = weapons.find(({ weapon, ammo }) => weapon === held.weapon && ammo === held.ammo);
    if (own) {
      const count = withinLimit(own.spare + held.loaded + held.spare) - own.spare;
      if (count === 0) return held;
      weapons[weapons.indexOf(own)] = { ...own, spare: own.spare + count };
      items.push({ tag: "care.rounds", count, weapon: { tag: `weapon.${held.weapon}` } });
      return { ...held, loaded: 0, spare: 0 };
    }
    if (held.onVehicle || weapons.length >= FIREFIGHT_LIMITS.weapons) return held;
    weapons.push({ ...held, setUp: false });
    items.push(toldHeld(held));
    return [];
  });
  const [had, found] = [taker.grenades ?? 0, fallen.grenades ?? 0];
  const count = Math.min(found, FIREFIGHT_LIMITS.grenades - had);
  if (count === 0) return { taker: { weapons }, fallen: { weapons: left }, items };
  return {
    taker: { weapons, grenades: had + count },
    fallen: { weapons: left, grenades: found - count },
    items: [...items, { tag: "care.grenades", count }],
  };
}

export function loot({ by, from }: Of<FirefightCommand, "loot">, referee: FirefightReferee): void {
  const cast = new Cast(referee.state);
  const fallen = [...new Set(from)].filter((id) => id !== by).map(cast.get);
  referee.announce({ tag: "care.loots", who: whoIs(cast.get(by)), fallen: namesOf(fallen) }, "care");
  insistOnAble(cast, by, referee);
  const items = fallen.flatMap((one) => {
    referee.insist(cast.isOut(one.id), { tag: "refusal.still-standing", who: whoIs(one) });
    const haul = haulOf(cast.get(by), one);
    cast.change(by, haul.taker);
    cast.change(one.id, haul.fallen);
    return haul.items;
  });
  if (items.length === 0) refuse({ tag: "refusal.no-loot" });
  cast.commit(referee);
  referee.conclude({ tag: "journal.list", audience: [by], items });
}
