import { expect } from "vitest";
import { newOrder } from "../../src/games/campaign/model/deed.ts";
import { legalDeeds, reactorsTo } from "../../src/games/campaign/order/options.ts";
import { allowance } from "../../src/games/campaign/skills/allowance.ts";
import { moveOf } from "../../src/games/campaign/skills/skill.ts";

export const deed = (by, skill, target = undefined, more = {}) => ({ by, skill, ...(target && { target }), ...more });

export const shot = (by, target, weapon = "rifle", more = {}) => deed(by, "shoot", target, { weapon, ...more });

export const order = (first, contacts = [], source = "pool") => ({
  type: "order",
  source,
  deeds: [first].flat(),
  contacts,
});

export const second = (one, contacts = []) => ({ type: "second", deeds: [one], contacts });

/** What a step's rolls needed: at most each of `targets`, and at least each of `saves`. */
export function rollsOf({ story }) {
  const abouts = story.map(({ about }) => about.roll ?? about);
  const numbers = (key) => abouts.map((about) => about[key]).filter((value) => typeof value === "number");
  return { targets: numbers("target"), saves: numbers("passesOn"), tags: story.map(({ about }) => about.tag) };
}

/** Plays what is left of an order, which must use all the dice and no more. */
export async function finish(game, { aros = [], next = undefined, dice = [] } = {}) {
  let [reactions, seconds] = [aros, next ? [next].flat() : []];
  while (!game.waiting && game.state.order) {
    if (game.state.order.stage === "aros") {
      await game.start({ type: "react", aros: reactions });
      reactions = [];
    } else {
      await game.start({ type: "second", deeds: seconds, contacts: [] });
      seconds = [];
    }
  }
  expect([...reactions, ...seconds]).toEqual([]);
  await game.say(dice);
  expect(game.waiting).toBeUndefined();
  return rollsOf(game.session.journal.last);
}

/** A whole order: its first skill, any `aros`, and its `next` skill. */
export async function act(game, first, contacts = [], { source = "pool", ...rest } = {}) {
  await game.start(order(first, contacts, source));
  return finish(game, rest);
}

/** For the order under way, or else for a fresh one. */
export const deedsFor = (game, id, contacts = []) =>
  legalDeeds(game.state, game.state.order ?? newOrder("pool", [id], contacts), game.piece(id));

export const skillsFor = (game, id, contacts = []) => [
  ...new Set(deedsFor(game, id, contacts).map(({ skill }) => skill)),
];

export const reactors = (game) =>
  game.state.order ? reactorsTo(game.state, game.state.order).map(({ id }) => id) : [];

/** The longest move, checked against the refusal of a longer one. */
export async function reach(game, one) {
  const { state } = game;
  const most = allowance(moveOf(state, state.order ?? newOrder("pool", [one.by], []), one));
  const further = { ...one, distance: most + 0.1 };
  expect(await game.refusal(state.order ? second(further) : order(further))).toBe("refusal.too-far");
  return most;
}

export const edit = (game, id, change, dice = []) => game.play({ type: "edit", id, change }, dice);

export const endTurn = (game, dice = []) => game.play({ type: "end-turn" }, dice);
