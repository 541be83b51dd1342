import type { Question } from "../../../dice/dice.ts";
import { InputError } from "../../../dice/input-error.ts";
import type { Worth } from "../../../engine/game.ts";
import type { RoadCommand } from "../../../stored/road.ts";
import { type BoutUnderWay, boutIn } from "../fight/bout.ts";
import { blowIn } from "../fight/commands.ts";
import type { RoadState } from "../model/state.ts";
import { placeOf } from "../notebook/notebook.ts";
import { goalTold, questIn } from "../plan/aim.ts";
import { guidanceFor } from "../plan/guidance.ts";
import { doseOf } from "../turn/remedies.ts";
import { bestTactics, type Counsel, counsel, hasBestPlay } from "./counsel.ts";

/** One counsel ranks all the choices of a state. */
const counsels = new WeakMap<RoadState, Counsel>();

function worthInFight(state: RoadState, bout: BoutUnderWay, command: RoadCommand): Worth | undefined {
  if (!["round", "escape", "finish"].includes(command.type) || !hasBestPlay(bout)) return undefined;
  const whole = counsels.get(state) ?? counsel(bout);
  counsels.set(state, whole);
  const outlook =
    command.type === "finish"
      ? whole
      : whole.choices.find(({ target, rocket, escapes }) =>
          command.type === "round" ? !escapes && target === command.target && rocket === command.rocket : escapes,
        );
  if (!outlook) return undefined;
  const { worth, success } = outlook;
  const goal = state.aim?.goal;
  if (whole.horizon === "goal" && goal)
    return { value: worth, why: { tag: "plan.why", chance: worth, goal: goalTold(goal) } };
  const why = { tag: bout.setup.rounds ? "road.why-survive" : "road.why-win", chance: success };
  if (whole.horizon === "fight") return { value: worth, why };
  return { value: worth, why: { tag: "plan.why-ahead", why, chance: worth, fights: bout.future?.ahead } };
}

function worthOnTheWay(state: RoadState, command: RoadCommand): Worth | undefined {
  const { sheet } = state;
  const quest = questIn(state);
  if (!sheet || !quest) return undefined;
  const { chance, ways, best, dose } = guidanceFor(quest, { place: placeOf(state), sheet });
  const worth = (value: number, isAdvised: boolean): Worth => ({
    // Of ways that are as good, the plan's own is the one that does not go round in circles.
    value: value + (isAdvised ? 1e-9 : 0),
    why: { tag: "plan.why", chance: value, goal: goalTold(quest.goal) },
  });
  if (command.type === "follow") return worth(dose?.without ?? chance, !dose);
  if (command.type === "dose")
    return doseOf(sheet, command.remedy).what === dose?.what ? worth(chance, true) : undefined;
  const way = command.type === "visit" ? ways.find(({ to }) => to === command.paragraph) : undefined;
  return way && worth(way.chance, !dose && way.to === best);
}

/** The chance of what best play looks to, after this command. A rocket out of the reserve is not ranked. */
export function worthOf(state: RoadState, command: RoadCommand): Worth | undefined {
  const bout = boutIn(state);
  try {
    return bout ? worthInFight(state, bout, command) : worthOnTheWay(state, command);
  } catch (error) {
    // A plan that is too large ranks nothing.
    if (error instanceof InputError) return undefined;
    throw error;
  }
}

/** Luck is tested when best play would test it. */
export function usualAnswer({ about }: Question, state: RoadState): number | undefined {
  const bout = boutIn(state);
  const blow = blowIn(about);
  return bout && blow && Number(bestTactics(bout).testsLuck(blow));
}
