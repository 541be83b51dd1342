import { lengthOf, type Point } from "../../../map/plane.ts";
import { isA } from "../../../stored/campaign/kinds.ts";
import type { Contact, Deed, Order, Piece } from "../../../stored/campaign/schema.ts";
import { areFriends, isModel, pieceOf } from "../model/pieces.ts";
import type { CampaignState } from "../model/state.ts";
import { withContacts } from "../order/commands.ts";
import { legalDeeds } from "../order/options.ts";
import { SKILLS } from "../skills/all.ts";
import { asFarAsAllowed, forcedPath, pathTo } from "./deeds.ts";
import { contactsAlong, tokenFor } from "./measure.ts";

/** Where the player has pointed: a place, to be reached around walls or straight over them; or nowhere. */
export type Goal = { readonly at: Point; readonly straight: boolean } | "stay";

export interface Plan {
  readonly path?: readonly Point[];
  readonly contacts: readonly Contact[];
}

export const travels = ({ skill }: Pick<Deed, "skill">): boolean =>
  !!SKILLS[skill].moves && skill !== "leave" && skill !== "change-floor";

/** A hunter keeps the prey that it chose before moving, even if the way there takes it nearer to another model. */
function behindPrey(state: CampaignState, contacts: Contact[], prey: number | undefined): Contact[] {
  const range = contacts.find((contact) => contact.with === prey)?.range ?? -1;
  return contacts.map((contact) => {
    const other = pieceOf(state, contact.with);
    const distracts = other.id !== prey && isModel(other) && other.kind !== "subject-28" && contact.range <= range;
    return distracts ? { ...contact, range: Math.round(range * 10 + 1) / 10 } : contact;
  });
}

/** In centimetres: any less is no move. */
const SHORTEST = 0.2;

const isArmed = (piece: Piece): boolean =>
  !!piece.marker || isA(piece, "turret") || (isModel(piece) && piece.side !== "none");

export const seesEnemy = (state: CampaignState, { contacts }: Order, self: Piece): boolean =>
  contacts.some(({ by, with: id, sight }) => {
    const other = pieceOf(state, id);
    return by === self.id && sight && isArmed(other) && other.condition === "up" && !areFriends(self, other);
  });

/** A model's next skill on the map: its path, and what it meets on the way. Nothing if it is not on the map. */
export function planOf(state: CampaignState, order: Order, self: Piece, goal: Goal | undefined): Plan | undefined {
  const [here, token] = [contactsAlong(state, self), tokenFor(state, self)];
  if (!here || !token) return undefined;
  const standing = withContacts(order, here);
  const moves = goal === "stay" ? [] : legalDeeds(state, standing, self).filter(travels);
  const steered = moves.find(
    ({ skill, way }) =>
      skill === "hunt" ||
      (skill === "slide" && self.line.travelled > 0) ||
      (way && skill !== "slide" && (order.first.length === 0 || way !== "enemy" || !seesEnemy(state, standing, self))),
  );
  const [usual] = steered ? [steered] : moves;
  let path: readonly Point[] | undefined = steered && forcedPath(state, standing, steered);
  if (usual && typeof goal === "object") {
    const slide = goal.straight ? moves.find(({ skill }) => skill === "slide") : undefined;
    const wanted = goal.straight ? [token.at, goal.at] : pathTo(state, self, goal.at);
    path = slide ? forcedPath(state, standing, slide) : wanted && asFarAsAllowed(state, standing, usual, wanted);
  }
  // A hunter's path counts even so, as what it can bite is measured from its end.
  if (path && (path.length < 2 || (steered?.skill !== "hunt" && lengthOf(path) < SHORTEST))) path = undefined;
  const met = behindPrey(
    state,
    (path && contactsAlong(state, self, path)) || here,
    steered?.skill === "hunt" ? steered.target : undefined,
  );
  const sees = (id: number): boolean => met.some((later) => later.with === id && later.sight);
  // What was in sight for the first skill can still be shot at, and still shoots.
  const kept = order.contacts.filter(
    (earlier) =>
      earlier.by === self.id && (path ? earlier.sight && !sees(earlier.with) : earlier.sight || !sees(earlier.with)),
  );
  return { path, contacts: [...kept, ...met.filter((later) => !kept.some((earlier) => earlier.with === later.with))] };
}
