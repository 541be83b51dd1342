import { refuse } from "../../../dice/input-error.ts";
import { Plan, type Quest, type Solving, type Standing } from "./plan.ts";

/** A notebook's own, and that of the fights ahead. */
const KEPT = 2;

const PROSE = new Set(["text", "note", "died", "name"]);

const keys = new WeakMap<Quest["notebook"], string>();

/** The same for two quests that differ only in their words. */
export function keyOf({ notebook, goal, dropped = [] }: Quest): string {
  // An item may well be called "note", so words are only left out where they are words.
  const key =
    keys.get(notebook) ??
    JSON.stringify(notebook, (name, value) =>
      PROSE.has(name) && (name === "died" || typeof value === "string") ? undefined : value,
    );
  keys.set(notebook, key);
  return JSON.stringify([goal, dropped, key]);
}

/** The latest last. */
const plans = new Map<string, Plan>();

/** A plan that foresees all these: the last one if it does, so that advice along the way is a look-up. */
export function planFor(quest: Quest, standings: readonly Standing[], solving?: Solving): Plan {
  const [first = refuse({ tag: "refusal.no-hero" }), ...others] = standings;
  const key = keyOf(quest);
  let plan = plans.get(key);
  plans.delete(key);
  if (!plan?.knowsGearOf(first.sheet) || standings.some((standing) => plan?.chanceAt(standing) === undefined)) {
    for (const old of [...plans.keys()].slice(0, 1 - KEPT)) plans.delete(old);
    plan = new Plan(quest, [first, ...others], solving);
  }
  plans.set(key, plan);
  return plan;
}
