import { piece } from "./campaign.ts";
import { deed } from "./campaign-orders.ts";

export { deed as does, order, shot as shoots } from "./campaign-orders.ts";

export const ours = (id, more = {}) => piece(id, "trooper", "a", more);
export const theirs = (id, more = {}) => piece(id, "trooper", "b", more);

export const stabs = (by, target, weapon = "knife") => deed(by, "melee", target, { weapon });

export const react = (...aros) => ({ type: "react", aros });
export const second = (deeds = [], contacts = []) => ({ type: "second", deeds: [deeds].flat(), contacts });

/** Plays an order of one skill to its end, where all of `said` must be used. Returns the step that resolves it. */
export async function playOut(game, command, aros = [], said = []) {
  const waiting = [...aros];
  await game.start(command);
  while (!game.waiting && game.state.order) {
    await game.start(game.state.order.stage === "aros" ? react(...waiting.splice(0)) : second());
  }
  await game.say(said);
  if (game.waiting || waiting.length > 0)
    throw new Error(`Left over: ${JSON.stringify([game.waiting?.need, waiting])}`);
  return game.session.journal.last;
}

/** The number that each roll of a step had to meet, saves apart. */
export const targetsIn = ({ story }) =>
  story.filter(({ kind }) => kind === "throw").flatMap(({ about }) => (about.roll ?? about).target ?? []);

export const conditions = (game, ...ids) => ids.map((id) => game.piece(id).condition);
