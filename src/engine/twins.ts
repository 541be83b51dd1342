import type { Branch, HarmOdds } from "./branches.ts";
import { areDealtAlike } from "./branches.ts";
import type { Identified, Solvable } from "./game.ts";

/** For each piece whose toll must be that of an earlier one, that one's ID. A crowd is mostly alike. */
export function twinsIn<State, Command, Event>(
  game: Solvable<State, Command, Event>,
  start: State,
  branches: readonly Branch<State>[],
): Map<number, number> {
  const twins = new Map<number, number>();
  if (!game.standAlike || branches.length === 0) return twins;
  const ends = branches.map(({ state }) => game.pieces(state));
  const fullest = branches.reduce((most, branch) => (branch.dealt.size > most.dealt.size ? branch : most));
  const models = new Map<HarmOdds, Identified[]>();
  game.pieces(start).forEach((piece, place) => {
    const { id } = piece;
    const harms = fullest.dealt.get(id);
    if (!harms || ends.some((pieces) => pieces[place] !== piece)) return;
    const known = models.get(harms);
    const twin = known?.find((model) => game.standAlike?.(model, piece) && areDealtAlike(branches, model.id, id));
    if (twin) twins.set(id, twin.id);
    else if (known) known.push(piece);
    else models.set(harms, [piece]);
  });
  return twins;
}
