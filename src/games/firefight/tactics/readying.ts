import type { Character } from "../../../stored/firefight.ts";
import { canSetUp, isSetUp, mounted, reloaded, strokesOf } from "../model/kit.ts";
import { type FirefightIdea, FREE, ideaOf } from "./idea.ts";
import type { Outlook } from "./outlook.ts";

/** Enough to beat doing nothing, and no more. */
const IDLE = 0.025;

/** Reloading, taking aim and setting a weapon up. */
export function readyingIdeas(actor: Character, outlook: Outlook): FirefightIdea[] {
  const { view } = outlook;
  const { id, weapons } = actor;
  const [main] = weapons;
  if (!main) return [];
  const now = outlook.prospectOf(actor);
  const gainAs = (change: Partial<Character>): number => outlook.prospectOf({ ...actor, ...change }) - now;
  const ideas: FirefightIdea[] = [];

  const steadied = canSetUp(main) && !isSetUp(main) && weapons.with(0, mounted(main, true));
  if (steadied && gainAs({ weapons: steadied }) > 0) {
    const change = { weapons: steadied };
    ideas.push(ideaOf(view, { tag: "squad.sets-up" }, { urge: FREE }, () => ({ type: "edit", ids: [id], change })));
  }

  const full = reloaded(actor);
  if (full) {
    const ready = gainAs({ weapons: full });
    const emptiness = 1 - main.loaded / main.capacity;
    const terms = { ready, urge: IDLE * (emptiness === 1 ? 8 : 2 * emptiness) };
    ideas.push(
      ideaOf(view, { tag: ready > 0 ? "squad.reloads" : "squad.tops-up" }, terms, () => ({
        type: "reload",
        ids: [id],
      })),
    );
  }

  // Passing would drop an aim that is held.
  if (strokesOf(actor).includes("aimed") && main.loaded > 0) {
    const terms = { ready: gainAs({ aiming: true }), urge: IDLE };
    ideas.push(ideaOf(view, { tag: "squad.aims" }, terms, () => ({ type: "take-aim", id })));
  }
  return ideas;
}
