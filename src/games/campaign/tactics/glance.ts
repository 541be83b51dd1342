import { type Base, gap } from "../../../map/plane.ts";
import { seeEachOther } from "../../../map/sight.ts";
import type { Board } from "../../../stored/board.ts";
import type { Contact } from "../../../stored/campaign/schema.ts";
import { haveCeilingBetween, surveyOf, terrainAcross } from "../../survey.ts";
import { hasCoverFrom, TOUCH } from "../board/measure.ts";
import { terrainOf } from "../model/pieces.ts";
import type { CampaignState } from "../model/state.ts";
import { Memory, numberOf } from "./memory.ts";
import type { Post, Posts } from "./posts.ts";

/** Two places that see each other, as far as it bears on a shot. Equal ones have one `code`. */
export interface Glance extends Pick<Contact, "range" | "cover" | "covered" | "across"> {
  readonly code: number;
  /** The ground under each. */
  readonly terrains: readonly [own: string, other: string];
}

/** In centimetres. Range bands end on multiples of it. */
const BAND = 5;

export function glanceOf(
  { range: exact, cover, covered, across }: Pick<Contact, "range" | "cover" | "covered" | "across">,
  terrains: Glance["terrains"],
): Glance {
  const range = exact <= TOUCH ? 0 : Math.ceil(exact / BAND) * BAND - 1;
  return { range, cover, covered, across, terrains, code: numberOf([range, cover, covered, across, terrains].join()) };
}

/** A post, on some floor. */
export interface Stand {
  readonly post: Post;
  readonly floor: number;
}

const SMALL_BASE = 1.25;
const FLOORS = 32;

const baseAt = ({ post, floor }: Stand): Base => ({ at: post.at, radius: SMALL_BASE, floor });

function look(state: CampaignState, map: Board, own: Stand, other: Stand): Glance | undefined {
  const [here, there] = [baseAt(own), baseAt(other)];
  const survey = surveyOf(map);
  if (!seeEachOther(survey.sight, here, there) || haveCeilingBetween(map, here, there)) return undefined;
  const murky = terrainAcross(map, here.at, there.at).filter((id) => terrainOf(state, id).visibility !== "normal");
  const across = murky.find((id) => terrainOf(state, id).visibility === "zero") ?? murky[0] ?? "open";
  const [cover, covered] = [hasCoverFrom(survey, here, there), hasCoverFrom(survey, there, here)];
  const range = Math.max(1, gap(here, there));
  return glanceOf({ range, cover, covered, across }, [own.post.terrain, other.post.terrain]);
}

/** What any stand makes of one, with small bases. Nothing if they do not see each other. */
export type Outlook = (own: Stand) => Glance | undefined;

const outlooks = new WeakMap<Posts, Memory<string, Map<number, Glance | undefined>>>();

/** `map` is the live one, and `doors` tells it from the others that it has been. */
export function outlookOn(state: CampaignState, map: Board, posts: Posts, doors: string, other: Stand): Outlook {
  const memory = outlooks.get(posts) ?? new Memory<string, Map<number, Glance | undefined>>(3000);
  outlooks.set(posts, memory);
  const known = memory.of(`${other.post.id} ${other.floor} ${doors}`, () => new Map());
  return (own) => {
    const key = own.post.id * FLOORS + own.floor;
    const glance = known.get(key);
    if (glance || known.has(key)) return glance;
    const seen = look(state, map, own, other);
    known.set(key, seen);
    return seen;
  };
}
