import { distance } from "../../../map/plane.ts";
import type { Token } from "../../../stored/board.ts";
import type { Character } from "../../../stored/firefight.ts";
import { paceIn } from "../run/advance.ts";
import type { Lattice } from "./lattice.ts";
import type { Outlook } from "./outlook.ts";

/** Somewhere that a character has reason to go. */
export interface Errand {
  readonly why: string;
  /** What it is worth to end this turn on a cell. */
  worthAt(cell: number): number;
  /** It is wanted there more than in a volley. */
  readonly presses?: boolean;
}

/** A pace toward the foe. It grows with the rounds, so that two sides in cover do not wait for ever. */
const ZEAL = { first: 0.1, eachRound: 0.02 };
/** In fog, it searches each corner of the map for so many rounds. */
const SEARCH = {
  rounds: 4,
  places: [
    [0.5, 0.5],
    [0.2, 0.2],
    [0.8, 0.2],
    [0.8, 0.8],
    [0.2, 0.8],
  ],
} as const;

/** With nothing to shoot at, it closes on the nearest foe, or looks for one. */
export function huntOf(actor: Character, token: Token, lattice: Lattice, outlook: Outlook): Errand | undefined {
  const { view } = outlook;
  const { map, round } = view;
  if (!map || outlook.prospectOf(actor) > 0) return undefined;
  const [nearest] = outlook.foes
    .flatMap((foe) => outlook.tokenOf(foe) ?? [])
    .sort((a, b) => distance(a.at, token.at) - distance(b.at, token.at));
  const [across, down] = SEARCH.places[Math.floor(round / SEARCH.rounds) % SEARCH.places.length] ?? SEARCH.places[0];
  const goal = lattice.cellAt(nearest?.at ?? [across * map.width, down * map.height]);
  const { costs } = lattice.spread(`cell ${goal}`, () => [goal]);
  const isCutOff = costs[lattice.cellAt(token.at)] === Infinity;
  const metresAt = (cell: number): number =>
    isCutOff ? distance(lattice.pointOf(cell), lattice.pointOf(goal)) : (costs[cell] ?? 0);
  const zeal = ZEAL.first + ZEAL.eachRound * round;
  return {
    why: nearest ? "squad.closes" : "squad.searches",
    worthAt: (cell) => (-zeal * metresAt(cell)) / paceIn(view),
  };
}
