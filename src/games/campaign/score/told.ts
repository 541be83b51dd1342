import type { Detail, Fact } from "../../../dice/fact.ts";
import type { Goal } from "../../../stored/campaign/goal.ts";
import type { Objective } from "../../../stored/campaign/schema.ts";
import { whoIs } from "../model/facts.ts";

type Named = Parameters<typeof whoIs>[0];

function aimTold(goal: Goal, zone: Detail, nameOf: (id: number) => Fact): Fact {
  if (goal.type === "hold") return { tag: "goal.hold", zone };
  if (goal.type === "reach") return { tag: "goal.reach", zone, count: goal.count };
  if (goal.type === "use") return { tag: "goal.use", who: nameOf(goal.piece) };
  const { pieces, count } = goal;
  const who =
    pieces === "data"
      ? { tag: "goal.copies", count }
      : { tag: count < pieces.length ? "goal.some" : "goal.all", count, who: pieces.map(nameOf) };
  if (goal.type !== "escort") return { tag: `goal.${goal.type}`, who };
  const { to } = goal;
  if (typeof to === "string") return { tag: `goal.escort-${to}`, who };
  return "area" in to
    ? { tag: "goal.escort-area", who, zone }
    : { tag: "goal.escort-aboard", who, vehicle: nameOf(to.aboard) };
}

/** What the game looks at to score an objective, whatever its text says. */
export function goalTold({ goal, zone, denied, by }: Objective, pieces: readonly Named[]): Fact {
  if (!goal) return { tag: "goal.by-hand" };
  const nameOf = (id: number): Fact => {
    const piece = pieces.find((one) => one.id === id);
    return piece ? whoIs(piece) : { tag: "goal.nobody" };
  };
  const aim = aimTold(goal, zone || { tag: "goal.zone" }, nameOf);
  const asked = denied ? { tag: "goal.denied", aim } : aim;
  return by ? { tag: "goal.by", aim: asked, by } : asked;
}
