import { refuse } from "../../../dice/input-error.ts";
import { underFire } from "../../../rules/barrage/blind-fire.ts";
import { strayDamage } from "../../../rules/firearms/stray-bullets.ts";
import { type Character, FIREFIGHT_LIMITS, type FirefightCommand } from "../../../stored/firefight.ts";
import type { Of } from "../../common.ts";
import { Cast, type FirefightReferee, isOut } from "../model/cast.ts";
import { casualties } from "../model/casualties.ts";
import type { FirefightState } from "../model/state.ts";
import { bystanderOf } from "../shot/attack.ts";
import { add } from "../turn/table-commands.ts";
import { nextRound, testsFor, testsPerImpact } from "./fire-zone.ts";

export const runnersOf = (state: FirefightState): Character[] =>
  state.characters.filter((one) => one.running && !isOut(one, state));

/** Shooters and runners in one step, for a table that needs nothing but names. Each crossing keeps its own time. */
export function startRun({ shooters, names, ids }: Of<FirefightCommand, "start-run">, referee: FirefightReferee): void {
  const cast = new Cast(referee.state);
  cast.expect(ids ?? []);
  for (const { id, running: ran, openRounds } of referee.state.characters) {
    const running = ids?.includes(id) ?? ran;
    if (running !== ran || openRounds > 0) cast.change(id, { running, openRounds: 0 });
  }
  cast.commit(referee);
  if (referee.state.clock.round > 0) referee.emit({ type: "clock", round: 0, seconds: 0 });
  if (names.length > 0) add({ sheets: names.map((name) => ({ name, nameOnly: true, running: true })) }, referee);
  referee.announce({ tag: "firefight.start-run", count: shooters.count }, "density");
  referee.emit({ type: "set", change: { shooters: [shooters] } });
}

const NAMED = 6;

export function runRound(_: unknown, referee: FirefightReferee): void {
  const { state, dice } = referee;
  const cast = new Cast(state);
  const { salvos, zone } = nextRound(state);
  const runners = runnersOf(state);
  referee.announce({ tag: "firefight.run-round", round: zone.clock.round }, "blind-fire");
  if (runners.length === 0) refuse({ tag: "refusal.no-runner" });
  for (const { cell } of salvos) {
    referee.tell({
      tag: "firefight.density",
      density: { tag: `density.${cell?.density ?? "none"}` },
      reasons: cell?.reasons,
    });
  }
  const hit = runners.flatMap((runner) => {
    const { id, name: who } = runner;
    const { tests, openRounds } = testsFor(runner, runner.openRounds, salvos, state);
    let count = 0;
    for (const test of tests) {
      const impacts = underFire(test.exposure, who)(dice, test.openRounds);
      count += impacts;
      if (impacts === 0 || !state.impactsWound || runner.nameOnly) continue;
      const damage = strayDamage(
        bystanderOf(runner),
        impacts * testsPerImpact(test.salvo, state.pack),
        cast.base,
        dice,
      );
      cast.harm(id, { damage, pain: damage });
    }
    const impacts = Math.min(FIREFIGHT_LIMITS.harm, runner.impacts + count);
    if (count > 0 || openRounds !== runner.openRounds) cast.change(id, { openRounds, impacts });
    return count > 0 ? [{ tag: "firefight.impacts", who, count }] : [];
  });
  // Light fire counts only rounds in a row.
  for (const { id, running, openRounds } of state.characters) {
    if (!running && openRounds > 0) cast.change(id, { openRounds: 0 });
  }
  cast.commit(referee);
  if (salvos.length > 0) referee.emit({ type: "set", change: { shooters: zone.shooters } });
  referee.emit({ type: "clock", ...zone.clock });
  if (cast.harmed().length > 0) referee.tell(casualties(cast, { tag: "firefight.nobody-hurt" }));
  const total = hit.reduce((sum, { count }) => sum + count, 0);
  if (hit.length > NAMED) referee.conclude({ tag: "firefight.many-hit", count: hit.length, impacts: total });
  else if (hit.length > 0) referee.conclude({ tag: "journal.list", items: hit });
  else
    referee.conclude({
      tag: salvos.length > 0 ? "firefight.nobody-hit" : "firefight.no-test",
      seconds: zone.clock.seconds,
    });
}
