import { expect, test } from "vitest";
import {
  armed,
  atTheTable,
  eachOf,
  edit,
  loadedOf,
  sheetOf,
  shot,
  unseen,
} from "../../../../tests/support/firefight.ts";
import { boardOf } from "../../../../tests/support/map.ts";
import { forecastOf } from "../../../engine/forecast.ts";
import { printFirefightScenario } from "../../../formats/scenario/firefight/print.ts";
import { parseFirefightScenario } from "../../../formats/scenario/firefight/read.ts";
import { events } from "../../../stored/firefight.ts";
import { Follower } from "../../../table/follower.ts";
import { estimateFight } from "../analysis/estimate.ts";
import { firefight } from "../game.ts";
import { estimateScene, sceneAsScenario } from "./rating.ts";

const gun = armed("light-pistol");
const foe = (name, more = {}) => ({ type: "add", sheets: [{ name, side: "Cartel", ...gun }], ...more });
const PASS = { type: "next-turn" };
const open = (id) => ({ type: "open-scene", id });
const namesOf = ({ state }) => state.evening.scenes.map(({ name }) => name);
const MISSION = { title: "Raid", briefing: "", players: { a: "Squad", b: "Cartel" }, rounds: 5, pace: 10 };
const felling = (id) => ({ text: "Fell", points: 1, side: "a", goal: { type: "destroy", pieces: [id], count: 1 } });

/** Hero (1) meets Sentry (2) at the gate, and Kingpin (3) in the vault, which is dark and on the table. */
async function prepared() {
  const game = await atTheTable([
    { name: "Hero", side: "Squad", ...gun },
    { name: "Sentry", side: "Cartel", ...gun },
  ]);
  await game.play({ type: "add-scene", name: "Gate" });
  await game.play({ type: "add-scene", name: "Vault" });
  await game.play(foe("Kingpin"));
  await game.play({ type: "set", change: { dark: true } });
  await game.play({ type: "map-laid", board: boardOf(0.8, [[10, 10]]) });
  await game.play({ type: "map-drawn", tokens: [{ ...game.state.map.tokens[0], id: 3, at: [30, 10] }] });
  return game;
}

test("the party goes from scene to scene as it is, and each scene waits as it was left", async () => {
  const game = await prepared();
  const { map } = game.state;
  const full = loadedOf(game);
  await game.play(edit(1, { cover: "third" }));
  await game.play(open(1));
  expect(eachOf(game, "name")).toEqual(["Hero", "Sentry"]);
  expect(game.state).toMatchObject({ dark: false, map: undefined });
  await game.play(shot(), unseen(3, 0));
  await game.play(PASS);
  await game.play(edit([1, 2], { wounds: 1, pain: 2 }));
  await game.play({ type: "add", sheets: [{ name: "Recruit", side: "Squad" }] });
  await game.play(open(2));
  expect(eachOf(game, "name")).toEqual(["Recruit", "Hero", "Kingpin"]);
  expect(game.state).toMatchObject({ dark: true, map, round: 1 });
  expect(sheetOf(game, 1)).toMatchObject({ wounds: 1, pain: 2, cover: "third" });
  expect(loadedOf(game)).toBe(full - 1);
  await game.play(open(1));
  expect(sheetOf(game, 2).wounds).toBe(1);
  const stored = JSON.parse(JSON.stringify(game.session.journal.entries.flatMap((step) => step.events)));
  expect(stored.map((one) => events.parse(one)).reduce(firefight.apply, firefight.start)).toEqual(game.state);
});

test("a copy has foes of its own, with their places, notes, arrivals and objectives", async () => {
  const game = await prepared();
  await game.play({ ...edit(3, {}), note: "Coward" });
  await game.play({ type: "mission", mission: { ...MISSION, objectives: [felling(3)] } });
  await game.play({ type: "delay", ids: [3], round: 2 });
  await game.play(open(1));
  await game.play({ type: "add-scene", name: "Vault again", like: 2 });
  expect(game.state).toMatchObject({ dark: true, notes: { 4: "Coward" }, mission: { objectives: [felling(4)] } });
  expect(game.state.score.end).toBeUndefined();
  await game.play(PASS);
  expect(eachOf(game, "id")).toEqual([1, 4]);
  expect(game.state.map.tokens[1]).toMatchObject({ id: 4, at: [30, 10] });
  await game.play(open(2));
  expect(eachOf(game, "id")).toEqual([1]);
});

test("a barrage of foes and the distances go with their scene, and with its copy", async () => {
  const game = await prepared();
  await game.play(open(1));
  await game.play(shot("single", { distance: 35 }), unseen(3, 0));
  await game.play({ type: "open-fire", foes: [2], ids: [1], names: [], dash: { metres: 60, pace: 20 } });
  await game.play(open(2));
  expect(game.state).toMatchObject({ shooters: [], distances: undefined, characters: [{ running: false }, {}] });
  await game.play({ type: "add-scene", name: "Gate again", like: 1 });
  expect(namesOf(game)).toEqual(["Gate", "Gate again", "Vault"]);
  expect(game.state).toMatchObject({
    shooters: [{ ids: [4], count: 1 }],
    distances: [{ from: [1], to: [4], metres: 35 }],
    dashes: [{ id: 1, metres: 60 }],
    characters: [{ running: true }, { id: 4 }],
  });
});

test("scenes are renamed, reordered and deleted, which says what is lost and can be undone", async () => {
  const game = await prepared();
  await game.play({ type: "edit-scene", id: 2, name: " Safe ", notes: "Trap", to: 0 });
  expect(namesOf(game)).toEqual(["Safe", "Gate"]);
  expect(await game.refusal({ type: "add-scene", name: "Gate " })).toBe("refusal.scene-twice");
  expect(await game.refusal({ type: "edit-scene", id: 1, name: " " })).toBe("refusal.scene-unnamed");
  const before = game.state;
  const { outcome } = await game.play({ type: "delete-scene", id: 2 });
  expect(outcome.items).toEqual([
    { tag: "evening.its-foes", count: 1 },
    { tag: "evening.its-map" },
    { tag: "evening.its-notes" },
  ]);
  expect(eachOf(game, "name")).toEqual(["Hero", "Sentry"]);
  expect(await game.refusal(open(2))).toBe("refusal.no-scene");
  expect(await game.refusal({ type: "delete-scene", id: 1 })).toBe("refusal.last-scene");
  await game.session.undo();
  expect(game.state).toEqual(before);
});

test("a late foe is in no choice and no odds until their round, and keeps their place on a rescaled map", async () => {
  const game = await prepared();
  await game.play(foe("Guard"));
  await game.play({ type: "delay", ids: [3], round: 2 });
  await game.play(foe("Sniper", { arrival: {} }));
  expect(await game.refusal({ type: "delay", ids: [1] })).toBe("refusal.party-late");
  expect(await game.refusal({ type: "delay", ids: [4], round: 1 })).toBe("refusal.round-begun");
  expect(await game.refusal(shot("single", { target: 3 }))).toBe("refusal.gone");
  expect(new Set(firefight.choices(game.state).flatMap(({ target }) => target ?? []))).toEqual(new Set([4]));
  await game.play({ type: "map-scaled", factor: 2 });
  await game.play(PASS);
  const { tolls } = forecastOf(firefight, game.state, [shot("single", { shooter: 4, target: 1 })]);
  expect([...tolls.keys()]).toEqual([1]);
  await game.play(PASS);
  expect(eachOf(game, "name")).toEqual(["Hero", "Guard", "Kingpin"]);
  expect(game.state.map.tokens.find(({ id }) => id === 3).at).toEqual([60, 20]);
  await game.play({ type: "arrive", ids: [5] });
  expect(eachOf(game, "name").at(-1)).toBe("Sniper");
});

test.each(["shown", "figures"])("no other scene, late foe or note reaches a seat when foes are %s", async (usual) => {
  const game = await prepared();
  await game.play({ type: "mission", mission: { ...MISSION, title: "Heist", objectives: [] } });
  await game.play(open(1));
  await game.play({ type: "edit-scene", id: 1, notes: "Trapdoor" });
  await game.play({ ...edit(1, { pain: 1 }), note: "Traitor" });
  await game.play({ type: "remark", text: "Bribed" });
  await game.play(foe("Sniper"));
  await game.play({ type: "delay", ids: [4] });
  await game.play(foe("Ghost", { arrival: { round: 9 } }));
  await game.play({ type: "remove", ids: [5] });
  const told = () => {
    const follower = new Follower("firefight");
    const view = follower.follow(game.session.journal, { usual, byId: {} });
    return JSON.stringify([view, follower.journal.entries, firefight.view(game.state, { characters: [2], atWar: [] })]);
  };
  expect(told()).toContain("Sentry");
  expect(told()).not.toMatch(/Vault|Kingpin|Heist|Trapdoor|Traitor|Bribed|Sniper|Ghost|entry\.dark|map\.laid/);
  await game.play({ type: "arrive", ids: [4] });
  expect(told()).toContain("Sniper");
});

test("a scene is rated against the party as it now stands, with its late foes", async () => {
  const game = await prepared();
  await game.play({ type: "delay", ids: [3] });
  await game.play(open(1));
  const fresh = estimateScene(game.state, 2);
  await game.play(edit(1, { wounds: 4 }));
  const hurt = estimateScene(game.state, 2);
  expect(hurt.wins.value).toBeLessThan(fresh.wins.value - 0.1);
  const { sheets, mission, dark } = parseFirefightScenario(
    printFirefightScenario(sceneAsScenario(game.state, 2)),
    "en",
  );
  expect(sheets).toMatchObject([{ name: "Hero", wounds: 4 }, { name: "Kingpin" }]);
  expect([mission.title, mission.objectives, dark]).toEqual(["Vault", [], true]);
  await game.play(open(2));
  expect(estimateScene(game.state, 2)).toEqual(hurt);
  await game.play({ type: "arrive", ids: [3] });
  expect(estimateFight(game.state, ["Squad", "Cartel"]).sides[0]).toEqual(hurt);
  await game.play({ type: "add-scene", name: "Tavern" });
  expect(estimateScene(game.state, 3)).toBe(false);
});
