import type { Forecast } from "../../../engine/forecast.ts";
import type { Worth } from "../../../engine/game.ts";
import type { Losses } from "../../../engine/worth.ts";
import { balanceOf } from "../../../engine/worth.ts";
import type { FirefightCommand } from "../../../stored/firefight.ts";
import { idsOf } from "../model/cast.ts";
import { opponentsOf } from "../model/parties.ts";
import type { FirefightState } from "../model/state.ts";

/** Who attacks, and whom they mean to hit. */
function intentOf(command: FirefightCommand): { by: number | undefined; at: readonly number[] } | undefined {
  if (command.type === "shoot") return { by: command.shooter, at: command.target ? [command.target] : [] };
  if (command.type === "volley") return { by: command.shooters[0], at: command.targets };
  return command.type === "explode" && command.thrower ? { by: command.thrower.id, at: [] } : undefined;
}

/** Weighs an attack in any of its modes. */
export type Scales = (forecast: Losses) => Worth | undefined;

/** Foes count for an attack, as does whoever it is aimed at. Friends and bystanders count against it. */
export function scalesFor(state: FirefightState, command: FirefightCommand): Scales {
  const intent = intentOf(command);
  const attacker = state.characters.find(({ id }) => id === intent?.by);
  if (!intent || !attacker) return () => undefined;
  const foes = new Set([...intent.at, ...idsOf(opponentsOf(attacker, state))]);
  return (forecast) => balanceOf(forecast, (id) => (foes.has(id) ? 1 : -1));
}

export const worthOf = (state: FirefightState, command: FirefightCommand, forecast: Forecast): Worth | undefined =>
  scalesFor(state, command)(forecast);
