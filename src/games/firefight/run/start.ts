import { refuse } from "../../../dice/input-error.ts";
import type { FirefightCommand, ShooterGroup } from "../../../stored/firefight.ts";
import type { Of } from "../../common.ts";
import { Cast, type FirefightReferee } from "../model/cast.ts";
import { add } from "../turn/table-commands.ts";
import { barrageOf } from "./foes.ts";
import { runnersOf } from "./under-fire.ts";

type Runners = Pick<Of<FirefightCommand, "start-run">, "names" | "ids" | "dash">;

export const CEASE_FIRE: FirefightCommand = { type: "set", change: { shooters: [], machineGun: "none" } };

/** Each crossing keeps its own seconds and impacts. With nothing but names at the table, it has the rounds to itself too. */
function begin({ names, ids, dash }: Runners, shooters: ShooterGroup[], referee: FirefightReferee): void {
  const { state } = referee;
  const cast = new Cast(state);
  cast.expect(ids ?? []);
  for (const { id, running: ran, openRounds, impacts } of state.characters) {
    const running = ids?.includes(id) ?? ran;
    if (running !== ran || openRounds + impacts > 0) cast.change(id, { running, openRounds: 0, impacts: 0 });
  }
  cast.commit(referee);
  if (state.round > 1 && state.characters.every(({ nameOnly }) => nameOnly)) referee.emit({ type: "turn", round: 1 });
  if (state.clock.round > 0) referee.emit({ type: "clock", round: 0, seconds: 0 });
  if (state.routes?.length) referee.emit({ type: "routes", routes: [] });
  if (names.length > 0) add({ sheets: names.map((name) => ({ name, nameOnly: true, running: true })) }, referee);
  const dashes = dash?.metres ? runnersOf(referee.state).map(({ id }) => ({ id, ...dash })) : [];
  if (dashes.length > 0 || state.dashes?.length) referee.emit({ type: "dashes", dashes });
  const count = shooters.reduce((sum, group) => sum + group.count, 0);
  referee.announce({ tag: "firefight.start-run", count }, "density");
  referee.emit({ type: "set", change: { shooters } });
}

/** Shooters and runners in one step, for a table that needs nothing but names. */
export function startRun(command: Of<FirefightCommand, "start-run">, referee: FirefightReferee): void {
  begin(command, [command.shooters], referee);
}

export function openFire(command: Of<FirefightCommand, "open-fire">, referee: FirefightReferee): void {
  const { state } = referee;
  const { get } = new Cast(state);
  const foes = command.foes.filter((id) => !(command.ids?.includes(id) ?? get(id).running));
  const shooters = barrageOf(state, foes);
  if (shooters.length === 0) refuse({ tag: "refusal.no-barrage" });
  begin(command, shooters, referee);
}
