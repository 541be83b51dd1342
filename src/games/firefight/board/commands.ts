import type { Fact } from "../../../dice/fact.ts";
import { named } from "../../../dice/fact.ts";
import type { Referee } from "../../../engine/referee.ts";
import { bearing, distance } from "../../../map/plane.ts";
import type { MapChange } from "../../../stored/board.ts";
import type { FirefightEvent } from "../../../stored/firefight.ts";
import { titleOf, tokenOf } from "../../board.ts";
import { cutsIn } from "../../doorways.ts";
import { baseOf } from "../../survey.ts";
import { Cast, type FirefightReferee } from "../model/cast.ts";
import type { FirefightState } from "../model/state.ts";
import { runnersOf } from "../run/commands.ts";
import { FIRST_GROUP_TOKEN, firingTokens, GUN_TOKEN, groupTokens, SCALE, stanceAt } from "./routes.ts";

export function tokenName({ characters, shooters }: FirefightState, id: number): Fact | string {
  if (id === GUN_TOKEN) return { tag: "gun.far" };
  if (id < GUN_TOKEN) return named(id, characters.find((one) => one.id === id)?.name ?? "");
  const place = groupTokens(shooters).indexOf(id);
  return shooters[place]?.name || { tag: "firefight.nth-group", n: (place < 0 ? id - FIRST_GROUP_TOKEN : place) + 1 };
}

/** Once shooters are on the map, it gives each runner's cover and the machine gun's 50 m. The GM can still change them. */
function measureRunners(referee: FirefightReferee): void {
  const { state } = referee;
  const { map } = state;
  const sources = map ? firingTokens(map, state) : [];
  if (!map || sources.length === 0) return;
  const cast = new Cast(state);
  const placed = runnersOf(state).flatMap((runner) => {
    const token = tokenOf(map, runner.id);
    return token ? [{ runner, token }] : [];
  });
  for (const { runner, token } of placed) {
    const stance = stanceAt(map, sources, baseOf(token));
    if (stance.cover !== runner.cover || stance.hidden !== runner.hidden) cast.change(runner.id, stance);
  }
  cast.commit(referee);
  const gun = sources.find(({ id }) => id === GUN_TOKEN);
  const machineGun =
    gun &&
    placed.length > 0 &&
    (placed.every(({ token }) => distance(gun.at, token.at) < SCALE.closeGun) ? "close" : "far");
  if (machineGun && machineGun !== state.machineGun) referee.emit({ type: "set", change: { machineGun } });
}

export function changeMap(change: MapChange, referee: Referee<FirefightState, FirefightEvent>): void {
  referee.announce(
    titleOf(referee.state, change, (id) => tokenName(referee.state, id)),
    "map",
  );
  referee.emit(change);
  if (change.type !== "map-drawn" || change.walls) for (const cut of cutsIn(referee.state.map)) referee.emit(cut);
  measureRunners(referee);
}

/** A shooter turns to their target, which is also where their covering fire lies. */
export function faceTarget(referee: FirefightReferee, by: number, at: number | undefined): void {
  const [shooter, target] = [by, at].map((id) => tokenOf(referee.state.map, id));
  if (shooter && target)
    referee.emit({ type: "map-drawn", tokens: [{ ...shooter, facing: bearing(shooter.at, target.at) }] });
}
