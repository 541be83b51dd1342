import { item } from "../../../dice/fact.ts";
import type { Character } from "../../../stored/firefight.ts";
import { Cast } from "../model/cast.ts";
import { isSpent, reloaded, strokesOf } from "../model/kit.ts";
import { apply, type FirefightState } from "../model/state.ts";
import { planAttack } from "../shot/attack.ts";
import { afterDrawing, drawsOf } from "../shot/draw.ts";
import { bestWorthOf } from "./attacks.ts";
import { type FirefightIdea, FREE, ideaOf, WEIGHTS } from "./idea.ts";
import { Outlook } from "./outlook.ts";

/** Another weapon must be this many times as good, so that it does not juggle two that are alike. */
const CLEARLY = 1.2;

function shotWorth(view: FirefightState, id: number): number {
  const shooter = new Cast(view).get(id);
  const manner = { mode: item(strokesOf(shooter), 0), gmBonus: 0, distance: view.foesAt ?? 0 };
  if (manner.distance > planAttack(shooter, shooter, manner, view).usefulRange) return 0;
  return bestWorthOf(shooter, new Outlook(view, shooter));
}

/** What the weapon in hand can do now, or else after a turn spent reloading it. */
function weaponWorth(view: FirefightState, id: number): number {
  const weapons = reloaded(new Cast(view).get(id));
  const later = weapons ? shotWorth(apply(view, { type: "changed", characters: [{ id, weapons }] }), id) : 0;
  return Math.max(shotWorth(view, id), WEIGHTS.ready * later);
}

/** Drawing the best of the other weapons, when the one in hand is dry or clearly worse against these foes. */
export function switchingIdeas(actor: Character, { view }: Outlook): FirefightIdea[] {
  const { id, weapons } = actor;
  const [best] = drawsOf([actor])
    .filter(({ place }) => !isSpent(item(weapons, place)))
    .map((draw) => ({ draw, worth: weaponWorth(afterDrawing(view, draw), id) }))
    .sort((a, b) => b.worth - a.worth);
  if (!best) return [];
  const isDry = isSpent(item(weapons, 0));
  if (!isDry && best.worth <= CLEARLY * weaponWorth(view, id)) return [];
  // Before setting up the weapon that it would put away.
  return [ideaOf(view, { tag: isDry ? "squad.draws" : "squad.switches" }, { urge: 2 * FREE }, () => best.draw)];
}
