import { test } from "vitest";
import { expectShare, playsOf } from "../../../../tests/support/as-played.ts";
import { does, ours, react, second, shoots, theirs } from "../../../../tests/support/campaign-core.ts";
import { mapped, WEST } from "../../../../tests/support/campaign-map.ts";
import { campaign } from "../game.ts";
import { dangerAround } from "./danger.ts";

const ARMED = { weapons: ["rifle"] };
const STAY = { type: "order", source: "pool", deeds: [does(1, "move")] };

test.each([
  ["an X visor", {}, { traits: ["x-visor"] }, 1],
  ["a marksman, in a foxhole", { traits: ["sapper"], foxhole: true }, { traits: ["marksmanship-2"] }, 1],
  ["a visor of level 3, with an ODD", { traits: ["odd"] }, { traits: ["visor-3"] }, 1],
  ["a forward observer, whose mark is no hit", {}, { traits: ["forward-observer"] }, 1],
  ["a link team", {}, { team: 1 }, 3],
])("the danger shown before %s is how often its AROs hit", async (_, own, enemy, count) => {
  const foes = Array.from({ length: count }, (_, place) => theirs(place + 2, { ...ARMED, ...enemy }));
  const tokens = [[10, 60], ...foes.map((_, place) => [60, 60 + 8 * place, WEST])];
  const { state } = await mapped([ours(1, own), ...foes], tokens);
  const { chance } = dangerAround(state, 1).places.find(({ at }) => String(at) === "10,60");
  const assumes = [react(...foes.map(({ id }) => shoots(id, 1))), second()];
  const plays = playsOf({ game: campaign, name: "", state }, { choice: STAY, assumes });
  expectShare("hit", plays, ({ counts }) => foes.some(({ id }) => counts[`${id} shoot`]), chance);
});
