import type { Question } from "../../../dice/dice.ts";
import type { Worth } from "../../../engine/game.ts";
import type { RoadCommand } from "../../../stored/road.ts";
import { type Bout, boutIn } from "../fight/bout.ts";
import { blowIn } from "../fight/commands.ts";
import type { RoadState } from "../model/state.ts";
import { bestTactics, type Counsel, counsel, hasBestPlay } from "./counsel.ts";

/** One counsel ranks all the choices of a state. */
const counsels = new WeakMap<RoadState, Counsel>();

function counselFor(state: RoadState, bout: Required<Bout>): Counsel {
  const known = counsels.get(state) ?? counsel(bout);
  counsels.set(state, known);
  return known;
}

/** The chance of success with best play afterwards. A rocket out of the reserve is not ranked. */
export function worthOf(state: RoadState, command: RoadCommand): Worth | undefined {
  const bout = boutIn(state);
  if (!bout || (command.type !== "round" && command.type !== "finish") || !hasBestPlay(bout)) return undefined;
  const whole = counselFor(state, bout);
  const outlook =
    command.type === "round"
      ? whole.choices.find(({ target, rocket }) => target === command.target && rocket === command.rocket)
      : whole;
  if (!outlook) return undefined;
  const chance = outlook.success;
  return { value: chance, why: { tag: bout.setup.rounds ? "road.why-survive" : "road.why-win", chance } };
}

/** Luck is tested when best play would test it. */
export function usualAnswer({ about }: Question, state: RoadState): number | undefined {
  const bout = boutIn(state);
  const blow = blowIn(about);
  return bout && blow && Number(bestTactics(bout).testsLuck(blow));
}
