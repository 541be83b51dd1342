import type { Pack } from "../../../packs/pack.ts";
import { tablesOf } from "../../../packs/tables.ts";
import { countsForLightFire, type Exposure } from "../../../rules/barrage/blind-fire.ts";
import { type DensityCell, densityOf } from "../../../rules/barrage/density.ts";
import { MODES } from "../../../rules/firearms/armoury.ts";
import type { Scene, Sheet, ShooterGroup } from "../../../stored/firefight.ts";
import { known } from "../../house-rules.ts";
import type { FirefightState } from "../model/state.ts";

/** The aid's own round, in seconds. */
const TEST_SECONDS = 10;

export type FireZone = Pick<FirefightState, "shooters" | "machineGun" | "roundSeconds" | "clock" | "pack">;
export type Stance = Pick<Sheet, "cover" | "hidden">;

export const stanceTag = ({ cover, hidden }: Stance): string =>
  hidden === "no" ? `cover.${cover}` : `hidden.${hidden}`;

export const isFiring = ({ count, magazines }: ShooterGroup): boolean => count > 0 && magazines !== 0;

/** All the groups as one: their mean rate of fire, and the training of most. */
export function densityUnder(shooters: Scene["shooters"], pack?: Pack): DensityCell | undefined {
  const firing = shooters.filter(isFiring);
  const total = (weight: (group: ShooterGroup) => number): number =>
    firing.reduce((sum, group) => sum + group.count * weight(group), 0);
  const count = total(() => 1);
  if (count === 0) return undefined;
  return densityOf(
    {
      count,
      // Rounded, so that a rate exactly between two columns is seen as one.
      magazineEvery: Number((count / total(({ magazineEvery }) => 1 / magazineEvery)).toFixed(6)),
      automatic: total(({ automatic }) => Number(automatic)),
      untrained: total(({ untrained }) => Number(untrained)) * 2 > count,
    },
    tablesOf(pack).density,
  );
}

/** Less than this much of a magazine is left by rounding. */
const EMPTY = 1e-3;

/** Ten seconds later: magazines have run down, and losses are taken off. */
function worn(group: ShooterGroup): ShooterGroup {
  const count = Math.max(0, group.count - group.losses);
  if (group.magazines === undefined || !isFiring(group)) return { ...group, count };
  const left = group.magazines - 1 / group.magazineEvery;
  return { ...group, count, magazines: left < EMPTY ? 0 : Number(left.toFixed(8)) };
}

/** One test that falls in a round, with the shooters who fire it. */
export interface Salvo {
  readonly shooters: Scene["shooters"];
  readonly cell: DensityCell | undefined;
}

/** The clock runs across rounds, and each ten seconds that it completes bring a test. */
export function nextRound(zone: FireZone): { salvos: Salvo[]; zone: FireZone } {
  const seconds = zone.clock.seconds + zone.roundSeconds;
  const salvos: Salvo[] = [];
  let { shooters } = zone;
  for (let due = Math.floor(seconds / TEST_SECONDS) - Math.floor(zone.clock.seconds / TEST_SECONDS); due > 0; due--) {
    salvos.push({ shooters, cell: densityUnder(shooters, zone.pack) });
    shooters = shooters.map(worn);
  }
  const { machineGun, roundSeconds, pack } = zone;
  return {
    salvos,
    zone: { shooters, machineGun, roundSeconds, pack, clock: { round: zone.clock.round + 1, seconds } },
  };
}

export interface Test {
  readonly salvo: Salvo;
  readonly exposure: Exposure;
  readonly openRounds: number;
}

/** The same for any two tests that have the same odds of impacts. */
export const likenessOf = ({ exposure: { density, cover, hidden, machineGun }, openRounds }: Test): string =>
  `${density} ${cover} ${hidden} ${machineGun} ${openRounds}`;

/** What one runner faces in a round, and light fire's count after it. Cover restarts that count even when no test falls. */
export function testsFor(
  { cover, hidden }: Stance,
  before: number,
  salvos: readonly Salvo[],
  { machineGun }: FireZone,
): { tests: Test[]; openRounds: number } {
  let openRounds = cover === "open" && hidden === "no" ? before : 0;
  const tests = salvos.map((salvo) => {
    const exposure = {
      density: salvo.cell?.density,
      cover,
      hidden: hidden === "no" ? undefined : hidden,
      machineGun: machineGun === "none" ? undefined : machineGun,
    };
    openRounds = countsForLightFire(exposure) ? openRounds + 1 : 0;
    return { salvo, exposure, openRounds };
  });
  return { tests, openRounds };
}

/** The Destiny tests of one impact: those of the largest group's weapon, in a burst if it fires bursts. */
export function testsPerImpact({ shooters }: Salvo, pack?: Pack): number {
  const [largest] = shooters.filter(isFiring).toSorted((a, b) => b.count - a.count);
  const { damage, modes } = known(tablesOf(pack).weapons, largest?.weapon ?? "machine-gun");
  const burst = (largest?.automatic ?? true) && modes.find((mode) => MODES[mode].burst);
  return damage + MODES[burst || (modes[0] ?? "single")].damage;
}
