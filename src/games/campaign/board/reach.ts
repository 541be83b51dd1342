import { explore, type Place } from "../../../map/paths.ts";
import type { Point } from "../../../map/plane.ts";
import { groundOf, terrainAt } from "../../survey.ts";
import type { Order } from "../model/deed.ts";
import { withContacts } from "../model/deed.ts";
import { pieceOf } from "../model/pieces.ts";
import type { CampaignState } from "../model/state.ts";
import { legalDeeds } from "../order/options.ts";
import { travels } from "../skills/all.ts";
import { allowance } from "../skills/allowance.ts";
import { moveOf, varied } from "../skills/skill.ts";
import { contactsAlong, liveMap, tokenFor } from "./measure.ts";
import { tollFor } from "./paths.ts";

/** Squares of the map, by their centres. */
export interface Reach {
  readonly step: number;
  readonly places: readonly Point[];
}

/** How many squares a move on open ground is cut into. */
const ACROSS = 24;

/** Where a model could end its next skill: each place by its shortest way, for what the ground on that way allows. */
export function reachOf(state: CampaignState, order: Order, id: number): Reach | undefined {
  const self = pieceOf(state, id);
  const [map, token] = [liveMap(state), tokenFor(state, self)];
  if (!map || !token) return undefined;
  const standing = withContacts(order, contactsAlong(state, self) ?? []);
  const deed = legalDeeds(state, standing, self).find(travels);
  if (!deed) return undefined;
  const move = moveOf(state, standing, deed);
  const allowances = new Map<string, number>();
  const allowedThrough = (through: readonly string[]): number => {
    const most = allowances.get(through.join()) ?? allowance(varied(move, { ...deed, through: [...through] }));
    allowances.set(through.join(), most);
    return most;
  };
  const ground = terrainAt(map, token.at);
  const most = allowedThrough([ground]);
  if (!(most > 0 && Number.isFinite(most))) return undefined;
  const step = most / ACROSS;
  const crossed = new Map<Place | undefined, readonly string[]>([[undefined, [ground]]]);
  const places: Point[] = [];
  for (const place of explore(groundOf(map, token.floor, step, tollFor(state, map, self, token)), token.at)) {
    if (place.cost > most + 1e-9) break;
    const [before, here] = [crossed.get(place.before) ?? [], terrainAt(map, place.at)];
    const through = before.at(-1) === here ? before : [...before.filter((kind) => kind !== here), here];
    crossed.set(place, through);
    if (place.cost <= allowedThrough(through) + 1e-9) places.push(place.at);
  }
  return { step, places };
}
