import type { Declaration } from "../../../rules/infinity/action.ts";
import type { Deed, Order } from "../model/deed.ts";
import { deedsIn, isAttack, targetsOf } from "../model/deed.ts";
import type { Piece } from "../model/piece.ts";

/** Attacks that are made in base contact. */
export const isBlow = ({ skill }: Deed): boolean => skill === "melee" || skill === "berserk";

/** What the victim of a blow has declared against the one who deals it. */
export function riposteIn(order: Order, victim: Piece, fighter: Piece): Pick<Declaration, "action" | "melee"> {
  const deeds = [...deedsIn(order), ...order.aros].filter(({ by }) => by === victim.id);
  const attack = deeds.find((deed) => isAttack(deed) && targetsOf(deed).includes(fighter.id));
  if (attack) return { action: "attack", melee: isBlow(attack) };
  return { action: deeds.some(({ skill }) => skill === "dodge") ? "dodge" : "none", melee: false };
}
