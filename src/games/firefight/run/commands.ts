import type { Dice } from "../../../dice/dice.ts";
import { item } from "../../../dice/fact.ts";
import { refuse } from "../../../dice/input-error.ts";
import type { Harm } from "../../../engine/referee.ts";
import { NO_HARM } from "../../../engine/referee.ts";
import { underFire } from "../../../rules/barrage/blind-fire.ts";
import { strayDamage } from "../../../rules/firearms/stray-bullets.ts";
import type { Character, FirefightCommand } from "../../../stored/firefight.ts";
import type { Of } from "../../common.ts";
import { Cast, type FirefightReferee, isOut } from "../model/cast.ts";
import { casualties } from "../model/casualties.ts";
import type { Risk } from "../model/dealing.ts";
import { dealingOf, passing, thenBooked } from "../model/dealing.ts";
import type { FirefightFact } from "../model/facts.ts";
import { whoIs } from "../model/facts.ts";
import type { FirefightState } from "../model/state.ts";
import { bystanderOf } from "../shot/attack.ts";
import { add } from "../turn/table-commands.ts";
import { densityUnder, likenessOf, nextRound, type Test, testsFor, testsPerImpact } from "./fire-zone.ts";

export const runnersOf = (state: FirefightState): Character[] =>
  state.characters.filter((one) => one.running && !isOut(one, state));

/** Shooters and runners in one step, for a table that needs nothing but names. Each crossing keeps its own time and impacts. */
export function startRun({ shooters, names, ids }: Of<FirefightCommand, "start-run">, referee: FirefightReferee): void {
  const cast = new Cast(referee.state);
  cast.expect(ids ?? []);
  for (const { id, running: ran, openRounds, impacts } of referee.state.characters) {
    const running = ids?.includes(id) ?? ran;
    if (running !== ran || openRounds + impacts > 0) cast.change(id, { running, openRounds: 0, impacts: 0 });
  }
  cast.commit(referee);
  if (referee.state.clock.round > 0) referee.emit({ type: "clock", round: 0, seconds: 0 });
  if (names.length > 0) add({ sheets: names.map((name) => ({ name, nameOnly: true, running: true })) }, referee);
  referee.announce({ tag: "firefight.start-run", count: shooters.count }, "density");
  referee.emit({ type: "set", change: { shooters: [shooters] } });
}

export const CEASE_FIRE: FirefightCommand = { type: "set", change: { shooters: [], machineGun: "none" } };

export const isUnderFire = (state: FirefightState): boolean =>
  runnersOf(state).length > 0 && (state.machineGun !== "none" || !!densityUnder(state.shooters, state.pack));

/** One test of one runner: its impacts, and the wounds that they may become. */
function riskOf(runner: Character, test: Test, perImpact: number, { scene, base }: Cast): Risk {
  const { exposure, openRounds } = test;
  const wounds = scene.impactsWound && !runner.nameOnly;
  const impactsOf = underFire(exposure, whoIs(runner));
  const rule = (dice: Dice): Harm => {
    const impacts = impactsOf(dice, openRounds);
    if (impacts === 0) return NO_HARM;
    const damage = wounds ? strayDamage(bystanderOf(runner), impacts * perImpact, base, dice) : 0;
    return { damage, pain: damage, impacts };
  };
  const bullets = wounds && `${runner.destiny} ${perImpact}`;
  return {
    id: runner.id,
    likeness: `${likenessOf(test)} ${bullets}`,
    rule,
  };
}

/** More than this many are counted rather than named. */
const NAMED = 6;

function whoWasHit(cast: Cast, dealt: ReadonlyMap<number, Harm>, otherwise: FirefightFact): FirefightFact {
  const items = Array.from(
    dealt,
    ([id, { impacts: count = 0 }]) =>
      ({
        tag: "firefight.impacts",
        audience: [id],
        who: whoIs(cast.get(id)),
        count,
      }) satisfies FirefightFact,
  );
  if (items.length <= NAMED) return items.length > 0 ? { tag: "journal.list", items } : otherwise;
  const impacts = items.reduce((sum, { count }) => sum + count, 0);
  return { tag: "firefight.many-hit", count: items.length, impacts, items };
}

export function runRound(_: unknown, referee: FirefightReferee): void {
  const { state } = referee;
  const before = new Cast(state);
  const { salvos, zone } = nextRound(state);
  const faced = runnersOf(state).map((runner) => {
    const { tests, openRounds } = testsFor(runner, runner.openRounds, salvos, state);
    return { runner, tests, openRounds };
  });
  referee.announce({ tag: "firefight.run-round", round: zone.clock.round }, "blind-fire");
  if (faced.length === 0) refuse({ tag: "refusal.no-runner" });
  for (const { cell } of salvos) {
    const density = { tag: `density.${cell?.density ?? "none"}` };
    referee.tell({ tag: "firefight.density", audience: "everyone", density, reasons: cell?.reasons });
  }
  const perImpact = salvos.map((salvo) => testsPerImpact(salvo, state.pack));
  const bullets = dealingOf(
    faced.flatMap(({ runner, tests }) =>
      tests.map((test, place) => riskOf(runner, test, item(perImpact, place), before)),
    ),
  );
  const settle = (): void => {
    const cast = new Cast(referee.state);
    cast.suffer(referee.dealt);
    for (const { runner, openRounds } of faced) {
      if (openRounds !== runner.openRounds) cast.change(runner.id, { openRounds });
    }
    // Light fire counts only rounds in a row.
    for (const { id, running, openRounds } of state.characters) {
      if (!running && openRounds > 0) cast.change(id, { openRounds: 0 });
    }
    cast.commit(referee);
    if (salvos.length > 0) referee.emit({ type: "set", change: { shooters: zone.shooters } });
    referee.emit({ type: "clock", ...zone.clock });
    if (!referee.isHeard) return;
    if (cast.harmed().length > 0) referee.tell(casualties(cast, { tag: "firefight.nobody-hurt" }));
    const { seconds } = zone.clock;
    const quiet: FirefightFact =
      salvos.length > 0 ? { tag: "firefight.nobody-hit" } : { tag: "firefight.no-test", seconds };
    referee.conclude(whoWasHit(cast, referee.dealt, quiet));
  };
  referee.resolve(thenBooked(undefined, [passing(() => referee.deal(bullets))], passing(settle)));
}
