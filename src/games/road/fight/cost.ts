import { nameOfScore } from "../../../rules/freeway/books.ts";
import { losesSkill } from "../../../rules/freeway/fight.ts";
import type { Encounter } from "../model/encounter.ts";
import type { RoadFact } from "../model/facts.ts";
import { scoresFor } from "./bout.ts";

/** What a fight has taken off the sheet. */
export function costOf({ terms, points, positions }: Encounter): RoadFact {
  const [first, last] = [positions[0], positions.at(-1)];
  if (!first || !last) return { tag: "road.cost-nothing" };
  const lost = (score: string, count: number) => ({ tag: "road.cost-points", score: nameOfScore(score), count });
  const items = [
    lost(scoresFor(terms)[1], points - last.hero),
    lost("luck", first.luck - last.luck),
    lost("skill", Number(losesSkill({ lastingWound: !!terms.lastingWound }, last))),
    { tag: "road.cost-rockets", count: first.rockets - last.rockets },
  ].filter(({ count }) => count > 0);
  return items.length > 0 ? { tag: "road.cost", items } : { tag: "road.cost-nothing" };
}
