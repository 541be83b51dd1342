import { gap, type Point } from "../../map/plane.ts";
import { baseOf } from "../survey.ts";
import { asFarAsAllowed, forcedPath, pathTo } from "./map-deeds.ts";
import { contactsAlong, tokenFor } from "./on-map.ts";
import { legalDeeds } from "./options.ts";
import { withContacts } from "./order-commands.ts";
import { isModel, isOnTable } from "./pieces.ts";
import type { Contact, Deed, Order, Piece } from "./schema.ts";
import { contactWith } from "./sight.ts";
import { SKILLS } from "./skills/all.ts";
import type { CampaignState } from "./state.ts";

/** Where the player has pointed: a place, to be reached around walls or straight over them; or nowhere. */
export type Goal = { readonly at: Point; readonly straight: boolean } | "stay";

export interface Plan {
  readonly path?: readonly Point[];
  readonly contacts: readonly Contact[];
}

export const travels = ({ skill }: Pick<Deed, "skill">): boolean =>
  !!SKILLS[skill].moves && skill !== "leave" && skill !== "change-floor";

/** Subject 28 senses every model, and chooses among them from where it stands. */
function scented(state: CampaignState, self: Piece, contacts: readonly Contact[]): Contact[] {
  const from = tokenFor(state, self);
  const models = state.pieces.flatMap((other) => {
    const token = other !== self && isModel(other) && isOnTable(other) && tokenFor(state, other);
    const met = contacts.find((contact) => contact.with === other.id) ?? {
      ...contactWith(self.id, other.id, 0),
      sight: false,
    };
    return from && token ? [{ ...met, range: Math.floor(gap(baseOf(from), baseOf(token)) * 10) / 10 }] : [];
  });
  return [...contacts.filter((contact) => !models.some((model) => model.with === contact.with)), ...models];
}

/** A model's next skill on the map: its path, and what it meets on the way. Nothing if it is not on the map. */
export function planOf(state: CampaignState, order: Order, self: Piece, goal: Goal | undefined): Plan | undefined {
  const [here, token] = [contactsAlong(state, self), tokenFor(state, self)];
  if (!here || !token) return undefined;
  const hunts = self.kind === "subject-28" && order.source === "free";
  const sensed = (contacts: readonly Contact[]): Contact[] => (hunts ? scented(state, self, contacts) : [...contacts]);
  const standing = withContacts(order, sensed(here));
  const moves = goal === "stay" ? [] : legalDeeds(state, standing, self).filter(travels);
  const steered = moves.find(
    ({ skill, way }) =>
      skill === "hunt" ||
      (skill === "slide" && self.line.travelled > 0) ||
      (way && skill !== "slide" && order.first.length === 0),
  );
  const [usual] = steered ? [steered] : moves;
  let path: readonly Point[] | undefined = steered && forcedPath(state, standing, steered);
  if (usual && typeof goal === "object") {
    const slide = goal.straight ? moves.find(({ skill }) => skill === "slide") : undefined;
    const wanted = goal.straight ? [token.at, goal.at] : pathTo(state, self, goal.at);
    path = slide ? forcedPath(state, standing, slide) : wanted && asFarAsAllowed(state, standing, usual, wanted);
  }
  if (path && path.length < 2) path = undefined;
  const met = sensed((path && contactsAlong(state, self, path)) || here);
  // What was in sight for the first skill can still be shot at, and still shoots.
  const kept = order.contacts.filter(
    (earlier) =>
      earlier.by === self.id &&
      (!path || (earlier.sight && !met.some((later) => later.with === earlier.with && later.sight))),
  );
  return { path, contacts: [...kept, ...met.filter((later) => !kept.some((earlier) => earlier.with === later.with))] };
}
