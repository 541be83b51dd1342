import type { Character, Held } from "../../../stored/firefight.ts";
import { canSetUp, isSetUp, mounted, reloaded, strokesOf, withInHand } from "../model/kit.ts";
import { type FirefightIdea, ideaOf } from "./idea.ts";
import type { Outlook } from "./outlook.ts";

/** Enough to beat doing nothing, and no more. */
const IDLE = 0.025;
/** What takes no turn comes before all else. */
const FREE = 10;

const isSpent = ({ capacity, loaded, spare }: Held): boolean => capacity > 0 && loaded + spare === 0;

/** Reloading, taking aim, setting a weapon up and drawing another. */
export function readyingIdeas(actor: Character, outlook: Outlook): FirefightIdea[] {
  const { view } = outlook;
  const { id, weapons } = actor;
  const [main] = weapons;
  if (!main) return [];
  const now = outlook.prospectOf(actor);
  const gainAs = (change: Partial<Character>): number => outlook.prospectOf({ ...actor, ...change }) - now;
  const handling = (tag: string, held: Held[]): FirefightIdea =>
    ideaOf(view, { tag }, { urge: FREE }, () => ({ type: "edit", ids: [id], change: { weapons: held } }));
  const ideas: FirefightIdea[] = [];

  const other = isSpent(main) && weapons.find((held) => !isSpent(held));
  if (other) ideas.push(handling("squad.draws", withInHand(weapons, other)));

  const steadied = canSetUp(main) && !isSetUp(main) && weapons.with(0, mounted(main, true));
  if (steadied && gainAs({ weapons: steadied }) > 0) ideas.push(handling("squad.sets-up", steadied));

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
