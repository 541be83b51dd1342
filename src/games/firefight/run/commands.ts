import type { Dice } from "../../../dice/dice.ts";
import { item } from "../../../dice/fact.ts";
import { refuse } from "../../../dice/input-error.ts";
import type { Harm } from "../../../engine/referee.ts";
import { NO_HARM } from "../../../engine/referee.ts";
import { lengthOf } from "../../../map/plane.ts";
import { underFire } from "../../../rules/barrage/blind-fire.ts";
import { strayDamage } from "../../../rules/firearms/stray-bullets.ts";
import type { Character, FirefightCommand, Route } from "../../../stored/firefight.ts";
import { tokenOf } from "../../board.ts";
import type { Of } from "../../common.ts";
import { Cast, type FirefightReferee, idsOf } from "../model/cast.ts";
import { casualties } from "../model/casualties.ts";
import type { Risk } from "../model/dealing.ts";
import { dealingOf, passing, thenBooked } from "../model/dealing.ts";
import type { FirefightFact } from "../model/facts.ts";
import { namesOf, whoIs } from "../model/facts.ts";
import { memo } from "../model/memo.ts";
import type { FirefightState } from "../model/state.ts";
import { bystanderOf } from "../shot/attack.ts";
import { daresToPass } from "../shot/commands.ts";
import { endBarrageTurn, roundOf } from "../turn/turns.ts";
import { likenessOf, stanceTag, type Test, testsPerImpact } from "./fire-zone.ts";
import { type Daring, type Faced, type Round, roundIn, routesIn } from "./round.ts";
import { runnersOf } from "./under-fire.ts";

/** One test of one runner: its impacts, and the wounds that they may become. */
function riskOf(runner: Character, test: Test, perImpact: number, { scene, base }: Cast): Risk {
  const { exposure, openRounds } = test;
  const wounds = scene.impactsWound && !runner.nameOnly;
  const bystander = bystanderOf(runner, scene);
  const impactsOf = underFire(exposure, whoIs(runner));
  const rule = (dice: Dice): Harm => {
    const impacts = impactsOf(dice, openRounds);
    if (impacts === 0) return NO_HARM;
    const damage = wounds ? strayDamage(bystander, impacts * perImpact, base, dice) : 0;
    return { damage, pain: damage, impacts };
  };
  const bullets = wounds && `${bystander.destiny} ${perImpact}`;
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

function expectRunners(routes: readonly Route[], state: FirefightState): void {
  const runners = new Set(idsOf(runnersOf(state)));
  for (const { id } of routes) {
    const who = whoIs(new Cast(state).get(id));
    if (!runners.has(id) || !tokenOf(state.map, id)) refuse({ tag: "refusal.no-route", who });
  }
}

/** Runners are given their routes for the rounds to come. */
export function setRoutes({ routes }: Of<FirefightCommand, "route">, referee: FirefightReferee): void {
  const { state } = referee;
  if (routes.length === 0) refuse({ tag: "refusal.no-runner" });
  referee.announce({ tag: "firefight.route", who: namesOf(idsOf(routes).map(new Cast(state).get)) }, "blind-fire");
  expectRunners(routes, state);
  referee.emit({ type: "routes", routes: routesIn(state, routes) });
}

function toldDash(runner: Character, metres: number): FirefightFact {
  const about = { audience: [runner.id], who: whoIs(runner) };
  return metres > 0 ? { tag: "firefight.to-go", ...about, metres } : { tag: "firefight.across", ...about };
}

function tellStride({ runner, stride, stance }: Faced, referee: FirefightReferee): void {
  const start = stride && tokenOf(referee.state.map, runner.id);
  if (!stride || !start) return;
  const about = { audience: [runner.id], who: whoIs(runner) };
  const metres = Math.round(lengthOf([start.at, ...stride.corners]));
  if (metres > 0) referee.tell({ tag: "firefight.stride", ...about, metres, stance: { tag: stanceTag(stance) } });
  if (stride.isLast && stride.stop)
    referee.tell({ tag: stride.stop === "door" ? "firefight.at-door" : "firefight.no-way", ...about });
}

/** The tests that fail. A runner who is pinned comes to no later lane. */
export function testCourage(darings: readonly Daring[], cast: Cast, referee: FirefightReferee): Daring[] {
  const pinned: Daring[] = [];
  for (const daring of darings) {
    if (pinned.some(({ id }) => id === daring.id)) continue;
    const [runner, holder] = [cast.get(daring.id), cast.get(daring.shooter)];
    const who = whoIs(runner);
    referee.tell({ tag: "firefight.crosses", audience: "everyone", who, shooter: whoIs(holder) });
    if (!daresToPass(runner, holder, cast, referee.dice)) pinned.push(daring);
  }
  return pinned;
}

function takeFire({ salvos, faced }: Round, cast: Cast, referee: FirefightReferee): void {
  for (const one of faced) tellStride(one, referee);
  const perImpact = salvos.map((salvo) => testsPerImpact(salvo, referee.state.pack));
  const risks = faced.flatMap(({ runner, tests }) =>
    tests.map((test, place) => riskOf(runner, test, item(perImpact, place), cast)),
  );
  referee.deal(dealingOf(risks));
}

function settle({ salvos, clock, events, faced }: Round, pinned: readonly Daring[], referee: FirefightReferee): void {
  const before = referee.state;
  for (const event of events) referee.emit(event);
  const cast = new Cast(referee.state);
  cast.suffer(referee.dealt);
  endBarrageTurn(before, cast, referee);
  if (!referee.isHeard) return;
  for (const { runner, dash } of faced) if (dash && !cast.isOut(runner.id)) referee.tell(toldDash(runner, dash.metres));
  if (cast.harmed().length > 0) referee.tell(casualties(cast, { tag: "firefight.nobody-hurt" }));
  const { seconds } = clock;
  const quiet: FirefightFact =
    salvos.length > 0
      ? { tag: "firefight.nobody-hit", audience: "everyone" }
      : { tag: "firefight.no-test", audience: "everyone", seconds };
  const hits = whoWasHit(cast, referee.dealt, quiet);
  const halts = pinned.map(
    ({ id }): FirefightFact => ({ tag: "firearms.pinned", audience: [id], who: whoIs(cast.get(id)) }),
  );
  referee.conclude(halts.length > 0 ? { tag: "journal.list", items: [...halts, hits] } : hits);
}

/** Runners go a round along their routes, as far as they dare, and everyone takes the tests of the ground that they were on. It ends the round, in turn or not. */
export function runRound({ routes = [] }: Of<FirefightCommand, "run-round">, referee: FirefightReferee): void {
  const { state } = referee;
  const cast = new Cast(state);
  const planned = roundIn(state, routes);
  referee.announce({ tag: "firefight.run-round", round: roundOf(state) }, "blind-fire");
  if (planned.faced.length === 0) refuse({ tag: "refusal.no-runner" });
  expectRunners(routes, state);
  for (const { cell } of planned.salvos) {
    const density = { tag: `density.${cell?.density ?? "none"}` };
    referee.tell({ tag: "firefight.density", audience: "everyone", density, reasons: cell?.reasons });
  }
  const rounds = memo<Round>();
  const roundWith = (pinned: readonly Daring[]): Round =>
    pinned.length === 0 ? planned : rounds(JSON.stringify(pinned), () => roundIn(state, routes, pinned));
  referee.resolve(
    thenBooked<readonly Daring[]>(
      [],
      [
        () => testCourage(planned.darings, cast, referee),
        passing((pinned) => takeFire(roundWith(pinned), cast, referee)),
      ],
      passing((pinned) => settle(roundWith(pinned), pinned, referee)),
    ),
  );
}
