import { expect, test } from "vitest";
import { contactWith } from "../src/games/campaign/order/sight.ts";
import { Speaker } from "../src/text/say.ts";
import "../src/text/words/app/campaign.ts";
import "../src/text/words/app/changes.ts";
import "../src/text/words/firefight.ts";
import { piece, tableOf } from "./support/campaign.ts";
import { mapped, met, WEST } from "./support/campaign-map.ts";
import "./support/command.ts";
import { armed, atTheTable } from "./support/firefight.ts";
import { boardOf, wall } from "./support/map.ts";
import { playerOf, run, share } from "./support/table.ts";

const { say } = new Speaker("en");
const changesOn = async (phone) => (await phone.settle()).requests.map(({ changes }) => changes.map(say));
const NAMED = [piece(1, "trooper", "a", { name: "Ann" }), piece(2, "trooper", "b", { name: "Bob" })];
const APART = [
  [10, 10],
  [42, 10, WEST],
];
const order = (more, deed = {}) =>
  run({ type: "order", source: "pool", deeds: [{ by: 1, skill: "move", ...deed }], ...more });

test("a measure that is not the map's, or a modifier, waits for the other player", async () => {
  const game = await mapped(NAMED, APART);
  const [found] = met(game);
  const [a, b] = (await share(game)).phones;
  const path = [
    [10, 10],
    [18, 10],
  ];
  for (const action of [
    order({ contacts: [{ ...found, range: 12 }] }),
    order({ contacts: [{ ...found, covered: true }] }),
    order({ contacts: [] }),
    order({}, { path, distance: 2 }),
    order({}, { skill: "other", attribute: "ph", modifier: 6 }),
  ])
    expect(await a.act(action)).toBe("asked");
  expect(await changesOn(b)).toEqual([
    ["Ann to Bob, 12 cm; on the map: Ann to Bob, 30 cm"],
    ["Ann to Bob, 30 cm (Ann has cover); on the map: Ann to Bob, 30 cm"],
    ["no such measure; on the map: Ann to Bob, 30 cm"],
    ["cm that Ann moves: 2; on the map: cm that Ann moves: 8"],
    ["modifier for Ann: +6"],
  ]);
  expect(b.view.state.order).toBeUndefined();
  expect(await b.consent(true)).toBe("done");
  expect((await b.settle()).state.order.contacts[0].range).toBe(12);
});

test("erasing several things waits for the other player, who is shown each", async () => {
  const game = await mapped(NAMED, APART, { walls: [wall([0, 5], [8, 5]), wall([8, 5], [8, 9])] });
  const [a, b] = (await share(game)).phones;
  expect(await a.act(run({ type: "map-cleared", walls: [1, 2], tokens: [1] }))).toBe("asked");
  expect(await changesOn(b)).toEqual([[/Ann/, /wall/, /wall/].map((words) => expect.stringMatching(words))]);
  expect(await b.consent(true)).toBe("done");
  expect((await b.settle()).state.map).toMatchObject({ walls: [], tokens: [{ id: 2 }] });
});

test("the map's own measure needs no consent, and a second skill cannot correct it unasked", async () => {
  const game = await mapped(NAMED, [APART[0], [42, 10]]);
  const [found] = met(game);
  const [a] = (await share(game)).phones;
  const second = { deeds: [{ by: 1, skill: "move" }], contacts: [{ ...found, range: 20 }] };
  expect(await a.act(order({ rest: second }))).toBe("asked");
  expect(await a.act(order({ contacts: [found] }))).toBe("done");
  expect(await a.act(run({ type: "second", ...second }))).toBe("asked");
  expect(await a.act(run({ type: "second", deeds: [] }))).toBe("done");
});

test("with no map, measures are typed freely and the other player reads them", async () => {
  const [a, b] = (await share(await tableOf(NAMED))).phones;
  expect(await a.act(order({ contacts: [{ ...contactWith(1, 2, 45), sight: false }] }))).toBe("done");
  const { story } = (await b.settle()).entries.at(-1);
  expect(story.map(({ about }) => say(about))).toEqual(["measured by the player: Ann to Bob, 45 cm (out of sight)"]);
});

test("a request to change the map or the house rules shows what changes", async () => {
  const [a, b] = (await share(await mapped(NAMED, APART, { walls: [wall([60, 0], [60, 20])] }))).phones;
  for (const command of [
    { type: "map-drawn", tokens: [{ id: 1, at: [30, 10], facing: 0, size: 2, floor: 0 }] },
    { type: "map-erased", layer: "walls", id: 1 },
    { type: "map-laid" },
    {
      type: "pack",
      pack: { name: "Mine", profiles: { sentinel: {} }, terrain: { mangrove: { going: "easy" } } },
    },
  ])
    expect(await a.act(run(command))).toBe("asked");
  const [moved, erased, removed, ruled] = (await changesOn(b)).map((lines) => lines.join("\n"));
  expect(moved).toMatch(/^Ann at \(10, 10\).* → Ann at \(30, 10\)/);
  expect(erased).toMatch(/^removed: wall at \(60, 0\).*\(60, 20\)$/);
  expect(removed).toBe("120 × 120 cm (walls: 1, zones: 0, tokens: 2) → no map");
  expect(ruled).toMatch(/^profiles\.sentinel: — → .*bs: 11.*\nterrain\.mangrove\.going: difficult → easy$/);
});

test("in a firefight, a distance, a cover or a blast that is not the map's is the GM's to grant", async () => {
  const game = await atTheTable([armed("assault-rifle"), { name: "Foe" }]);
  await game.play({ type: "map-laid", board: boardOf(0.5, APART) });
  const [gm, , one] = (await share(game, [playerOf(1)])).phones;
  const shot = (more) => run({ type: "shoot", shooter: 1, target: 2, mode: "single", gmBonus: 0, ...more });
  const thrower = { id: 1, gmBonus: 0, difficulty: 1 };
  for (const action of [
    shot({ distance: 3 }),
    shot({ cover: "third" }),
    run({ type: "volley", shooters: [1], targets: [2], mode: "single", gmBonus: 0, distance: 3 }),
    run({
      type: "explode",
      charge: "offensive-grenade",
      thrower,
      point: [100, 100],
      victims: [{ id: 2, distance: 1 }],
    }),
  ])
    expect(await one.act(action)).toBe("asked");
  const nearer = [expect.stringMatching(/^distance, m: 3[12](\.\d)? → 3$/)];
  expect(await changesOn(gm)).toEqual([
    nearer,
    ["cover: in the open → one-third cover"],
    nearer,
    ["within the blast: — → Foe at 1 m"],
  ]);
  expect(await one.act(shot({}))).toBe("done");
});

test("a player cannot give the other's AROs with their own order", async () => {
  const [a] = (await share(await mapped(NAMED, APART))).phones;
  const rest = { deeds: [{ by: 1, skill: "shoot", target: 2, weapon: "rifle" }] };
  expect(await a.act(order({ aros: [], rest }))).toBe("table.not-yours");
  expect(await a.act(order({ rest }))).toBe("done");
  expect((await a.settle()).state.order.stage).toBe("aros");
});
