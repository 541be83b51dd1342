import { distance, type Point } from "../../map/plane.ts";
import type { Board, Token } from "../../stored/board.ts";
import type { Look } from "./look.ts";

/** A token as it is drawn at one zoom. */
export interface Mark {
  readonly token: Token;
  readonly look: Look;
  readonly initials: string;
  /** Beside the token's true place, if it would hide another. */
  readonly at: Point;
  /** In pixels. */
  readonly radius: number;
}

/** In pixels: the least radius of a token, on a small map and on a large one. */
const [LEGIBLE, COMFORTABLE] = [10, 15];
/** A token's least radius is this part of the map's side, between those two. */
const SHARE = 1 / 52;
/** In pixels: on a larger token, the point, the gauge and the badges are as they would be at this radius. */
export const LARGEST_TRIM = 20;
const ROUNDS = 20;

/** From the most telling: "Guard 12" is G12, and a marker has only its number. */
function spellingsOf({ name, shape }: Pick<Look, "name" | "shape">): string[] {
  const number = /\d+$/.exec(name)?.[0];
  const [first = "", ...others] = name.replace(/^(l['’]|(le|la|les|the) )/i, "").match(/\p{L}/gu) ?? [...name];
  const capital = first.toUpperCase();
  if (number && shape === "marker") return [`?${number}`];
  if (number) return [capital + number, ...others.map((letter) => capital + letter + number)];
  return [...others.map((letter) => capital + letter), capital];
}

/** Two or three characters for each, all different if their names allow it. */
export function initialsOf(looks: readonly Pick<Look, "name" | "shape">[]): string[] {
  const taken = new Set<string>();
  return looks.map((look) => {
    const spellings = spellingsOf(look);
    const initials = spellings.find((one) => !taken.has(one)) ?? spellings[0] ?? "";
    taken.add(initials);
    return initials;
  });
}

/** Pushes discs apart until none overlaps another. */
function spread(discs: { at: [number, number]; radius: number }[]): void {
  const widest = Math.max(...discs.map(({ radius }) => radius));
  for (let round = 0, moved = true; moved && round < ROUNDS; round++) {
    moved = false;
    discs.sort((a, b) => a.at[0] - b.at[0]);
    for (const [place, one] of discs.entries()) {
      for (let next = place + 1; next < discs.length; next++) {
        const other = discs[next];
        if (!other || other.at[0] - one.at[0] > one.radius + widest) break;
        const apart = distance(one.at, other.at);
        const overlap = one.radius + other.radius - apart;
        if (overlap <= one.radius / 50) continue;
        for (const axis of [0, 1] as const) {
          const push = (overlap / 2) * (apart > 0 ? (other.at[axis] - one.at[axis]) / apart : 1 - axis);
          one.at[axis] -= push;
          other.at[axis] += push;
        }
        moved = true;
      }
    }
  }
}

/** A figure with a few wounds shows them all from the start. Any other gauge would be clutter, until it is needed. */
const FEW = 4;

/** Whether its facing is within so many degrees of this bearing. */
export const pointsTo = ({ look, token }: Mark, degrees: number, within = 45): boolean =>
  look.shape === "figure" &&
  !look.fallen &&
  Math.cos(((token.facing - degrees) * Math.PI) / 180) >= Math.cos((within * Math.PI) / 180);

/** The bearing of its gauge of wounds, if it has one: below it, unless it faces that way. */
export function gaugeSideOf(mark: Mark): 90 | 270 | undefined {
  const { health: { lost = 0, of = 0 } = {}, fallen, shape } = mark.look;
  if (fallen || of === 0 || (lost === 0 && (shape !== "figure" || of === 1 || of > FEW))) return undefined;
  return pointsTo(mark, 90) ? 270 : 90;
}

/** Only the marks that are drawn larger than their bases are moved. `pixel` is in the map's units. */
export function marksOf(
  { tokens, width, height }: Pick<Board, "tokens" | "width" | "height">,
  looks: readonly Look[],
  pixel: number,
): Mark[] {
  const least = Math.min(COMFORTABLE, Math.max(LEGIBLE, (SHARE * Math.sqrt(width * height)) / pixel));
  const byId = new Map(tokens.map((token) => [token.id, token]));
  const initials = initialsOf(looks);
  const marks = looks.flatMap((look, place) => {
    const token = byId.get(look.id);
    if (!token) return [];
    const radius = Math.max(look.shape === "thing" ? least * 0.85 : least, token.size / 2 / pixel);
    return { token, look, initials: initials[place] ?? "", at: [...token.at] as [number, number], radius };
  });
  spread(
    marks.filter(({ radius }) => radius <= least).map(({ at, radius }) => ({ at, radius: (radius + 1.5) * pixel })),
  );
  return marks;
}
