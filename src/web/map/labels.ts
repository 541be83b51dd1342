import type { Point } from "../../map/plane.ts";
import { gaugeSideOf, LARGEST_TRIM, type Mark, pointsTo } from "./marks.ts";

/** A name beside its token. All is in pixels, from the map's corner. */
export interface Label {
  readonly mark: Mark;
  readonly text: string;
  readonly at: Point;
  readonly width: number;
}

export const LABEL_HEIGHT = 14;
const LONGEST = 18;

interface Box {
  readonly at: Point;
  readonly width: number;
  readonly height: number;
}

const overlap = (a: Box, b: Box): boolean =>
  Math.abs(a.at[0] - b.at[0]) < (a.width + b.width) / 2 && Math.abs(a.at[1] - b.at[1]) < (a.height + b.height) / 2;

/** About right for the condensed type. Ideograms and emoji are square. */
const letterWidth = (letter: string): number =>
  letter >= "\u2e80" ? 12 : /[MWmw]/.test(letter) ? 7.5 : /[iIjl1 .'’]/.test(letter) ? 3 : 5.4;

const widthOf = (text: string): number => [...text].reduce((width, letter) => width + letterWidth(letter), 7);

function shortened(name: string): string {
  const letters = [...name];
  return letters.length > LONGEST ? `${letters.slice(0, LONGEST - 1).join("")}…` : name;
}

/** Below, above, right, left. The gap clears the point that shows its facing, if that is in the way. */
function placesFor(mark: Mark, text: string, pixel: number): Box[] {
  const { at, radius } = mark;
  const width = widthOf(text);
  return [90, 270, 0, 180].map((degrees) => {
    const [across, down] = [Math.cos((degrees * Math.PI) / 180), Math.sin((degrees * Math.PI) / 180)];
    const beyond = pointsTo(mark, degrees) ? 0.6 : gaugeSideOf(mark) === degrees ? 0.3 : 0.1;
    const gap = 1 + radius + beyond * Math.min(radius, LARGEST_TRIM);
    const centre: Point = [at[0] / pixel + across * (gap + width / 2), at[1] / pixel + down * (gap + LABEL_HEIGHT / 2)];
    return { at: centre, width, height: LABEL_HEIGHT };
  });
}

/** In pixels. */
const CELL = 64;

/** Boxes by the cells that they touch, so that a crowd is not compared pair by pair. */
class Room {
  readonly #cells = new Map<string, Box[]>();

  *#keys({ at: [x, y], width, height }: Box): Iterable<string> {
    for (let column = Math.floor((x - width / 2) / CELL); column * CELL <= x + width / 2; column++)
      for (let row = Math.floor((y - height / 2) / CELL); row * CELL <= y + height / 2; row++) yield `${column} ${row}`;
  }

  take(box: Box): void {
    for (const key of this.#keys(box)) this.#cells.set(key, [...(this.#cells.get(key) ?? []), box]);
  }

  isFree(box: Box): boolean {
    return [...this.#keys(box)].every((key) => !this.#cells.get(key)?.some((other) => overlap(box, other)));
  }
}

/** In pixels: about what a choice's label takes, over its token. */
const FLAG = { width: 40, height: 24 };

/**
 * Each token's name where it hides no token and no other name; failing that its initials; failing that nothing.
 * The earlier marks are served first, and the `chosen` are named whatever it hides. The `flagged` bear a choice's label.
 */
export function labelsOf(
  marks: readonly Mark[],
  chosen: readonly number[],
  flagged: readonly number[],
  pixel: number,
): Label[] {
  const room = new Room();
  for (const { at, radius, look } of marks) {
    const [x, y] = [at[0] / pixel, at[1] / pixel];
    // Names may lie over the edge of a large base, where others may stand.
    const side = 1.9 * Math.min(LARGEST_TRIM, radius);
    room.take({ at: [x, y], width: side, height: side });
    if (flagged.includes(look.id)) room.take({ at: [x, y - radius - FLAG.height / 2], ...FLAG });
  }
  return marks.flatMap((mark) => {
    const isChosen = chosen.includes(mark.look.id);
    // A marker's number is on its face.
    if (mark.look.shape === "marker" && !isChosen) return [];
    for (const text of [shortened(mark.look.name), mark.initials]) {
      const places = placesFor(mark, text, pixel);
      const box = places.find((place) => room.isFree(place)) ?? (isChosen ? places[0] : undefined);
      if (!box) continue;
      room.take(box);
      return [{ mark, text, at: box.at, width: box.width }];
    }
    return [];
  });
}
