import { item } from "../../../dice/fact.ts";
import { refuse } from "../../../dice/input-error.ts";
import type { Character, FirefightCommand, Sheet } from "../../../stored/firefight.ts";
import type { Of } from "../../common.ts";
import { Cast, type FirefightReferee, idsOf } from "../model/cast.ts";
import { namesOf, whoIs } from "../model/facts.ts";
import { withInHand } from "../model/kit.ts";
import { apply, type FirefightState } from "../model/state.ts";
import { toldHeld } from "../turn/table-commands.ts";
import { insistOnAble } from "../turn/turns.ts";

export type Draw = Of<FirefightCommand, "draw">;

/** An aim and covering fire belong to the weapon that is put away. */
export const drawing = ({ weapons }: Sheet, place: number): Pick<Sheet, "weapons" | "aiming" | "covering"> => ({
  weapons: withInHand(weapons, item(weapons, place)),
  aiming: false,
  covering: false,
});

/** The other weapons that all of these carry, at the same place on their sheets. */
export function drawsOf(members: readonly Character[]): Draw[] {
  return (members[0]?.weapons ?? []).flatMap(({ weapon }, place): Draw[] =>
    place > 0 && members.every(({ weapons }) => weapons[place]?.weapon === weapon)
      ? [{ type: "draw", ids: idsOf(members), place }]
      : [],
  );
}

/** The game as it would stand, for whoever weighs another weapon. */
export function afterDrawing(state: FirefightState, { ids, place }: Draw): FirefightState {
  const cast = new Cast(state);
  return apply(state, { type: "changed", characters: ids.map((id) => ({ id, ...drawing(cast.get(id), place) })) });
}

/** It takes no turn. */
export function draw({ ids, place }: Draw, referee: FirefightReferee): void {
  const cast = new Cast(referee.state);
  const bearers = [...new Set(ids)].map(cast.get);
  const drawn = bearers.map((one) => one.weapons[place] ?? refuse({ tag: "refusal.no-other-weapon", who: whoIs(one) }));
  const held = item(drawn, 0);
  const weapon = { tag: `weapon.${held.weapon}` };
  referee.announce({ tag: "firefight.draws", who: namesOf(bearers), count: bearers.length, weapon }, "characters");
  for (const one of bearers) {
    insistOnAble(cast, one.id, referee);
    cast.change(one.id, drawing(one, place));
  }
  cast.commit(referee);
  if (bearers.length === 1 && held.capacity > 0) referee.conclude(toldHeld(held));
}
