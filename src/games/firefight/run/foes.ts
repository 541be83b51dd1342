import { MODES } from "../../../rules/firearms/armoury.ts";
import { type Character, FIREFIGHT_LIMITS, type Held, type ShooterGroup } from "../../../stored/firefight.ts";
import { type FirefightReferee, fightersIn, idsOf } from "../model/cast.ts";
import { isSpent, weaponOf } from "../model/kit.ts";
import type { FirefightState } from "../model/state.ts";

// A barrage that is fired by characters at the table.

/** A sheet has no rate of fire. This one is in the middle of the aid's table. */
export const USUAL_MAGAZINE_ROUNDS = 3;

const firesBullets = (held: Held): boolean => !weaponOf(held).explosive && !isSpent(held);

function magazinesOf(weapons: readonly Held[]): number | undefined {
  if (weapons.some(({ capacity }) => capacity === 0)) return undefined;
  const total = weapons.reduce((sum, { loaded, spare, capacity }) => sum + (loaded + spare) / capacity, 0);
  return Math.min(FIREFIGHT_LIMITS.magazines, Number((total / weapons.length).toFixed(8)));
}

/** One group for each weapon in hand, with its bearers' mean number of magazines. */
export function barrageOf(state: FirefightState, foes: readonly number[]): ShooterGroup[] {
  const bearers = fightersIn(state).flatMap(({ id, side, group, weapons: [held] }) =>
    foes.includes(id) && held && firesBullets(held) ? [{ id, name: group || side, held }] : [],
  );
  const firsts = bearers.filter((one) => one === bearers.find(({ held }) => held.weapon === one.held.weapon));
  return firsts.slice(0, FIREFIGHT_LIMITS.groups).map(({ name, held: first }) => {
    const members = bearers.filter(({ held }) => held.weapon === first.weapon);
    const magazines = magazinesOf(members.map(({ held }) => held));
    return {
      ...{ name, count: members.length, ids: idsOf(members), weapon: first.weapon },
      automatic: weaponOf(first).modes.some((mode) => MODES[mode].burst),
      ...{ untrained: false, magazineEvery: USUAL_MAGAZINE_ROUNDS, losses: 0 },
      ...(magazines !== undefined && { magazines }),
    };
  });
}

/** After any command: the barrage loses those who have fallen, left, or begun to run. */
export function thinBarrage(referee: FirefightReferee): void {
  const { state } = referee;
  if (!state.shooters.some(({ ids }) => ids?.length)) return;
  const able = new Set(idsOf(fightersIn(state).filter(({ running }) => !running)));
  const shooters = state.shooters.map((group) => {
    const ids = group.ids?.filter((id) => able.has(id)) ?? [];
    const lost = (group.ids?.length ?? 0) - ids.length;
    return lost > 0 ? { ...group, ids, count: Math.max(0, group.count - lost) } : group;
  });
  if (shooters.some((group, place) => group !== state.shooters[place]))
    referee.emit({ type: "set", change: { shooters } });
}

/** The sheets of those who fire, less the magazines that their group has used. They reload as they go. */
export function spentBy(
  { shooters, characters }: FirefightState,
  after: readonly ShooterGroup[],
): Pick<Character, "id" | "weapons">[] {
  return shooters.flatMap(({ ids, magazines, weapon }, place) => {
    const left = after[place]?.magazines;
    if (!ids || magazines === undefined || left === undefined || left === magazines) return [];
    return characters.flatMap(({ id, weapons }) => {
      const [held] = weapons;
      if (!ids.includes(id) || held?.weapon !== weapon) return [];
      // The running total is rounded, so that a magazine of 8 fired in 3 rounds costs 8.
      const fired = Math.round(magazines * held.capacity) - Math.round(left * held.capacity);
      const rounds = Math.max(0, held.loaded + held.spare - fired);
      const loaded = Math.min(held.loaded, rounds);
      return [{ id, weapons: weapons.with(0, { ...held, loaded, spare: rounds - loaded }) }];
    });
  });
}
