import { cpSync, readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { MemoryLedger } from "../src/engine/memory-ledger.ts";
import { Session } from "../src/engine/session.ts";
import { readPack } from "../src/formats/pack/read.ts";
import { readSave } from "../src/formats/save/read.ts";
import { findRules } from "../src/games/catalogue.ts";
import { standingsOf } from "../src/games/league/index.ts";
import { json, mitraille } from "./support/command.ts";
import { dataFolder, Phone, serving } from "./support/table.ts";

// These files are what players have on their disks: never change or regenerate them.
const FROZEN = "tests/fixtures/format-1";
const bytesOf = (file) => readFileSync(`${FROZEN}/${file}`);

async function opened(saved) {
  const session = new Session(await findRules(saved.game), new MemoryLedger(saved));
  await session.refresh();
  return session;
}

test.each(["road", "firefight", "campaign"])("a %s game with no map opens whole", async (game) => {
  const bytes = bytesOf(`${game}.json`);
  const [saved] = (await readSave("old.json", bytes)).games;
  expect(saved).toMatchObject({ game, entries: JSON.parse(bytes).entries });
  expect((await opened(saved)).journal.state.map).toBeUndefined();
});

test("games with a map, a pack and a roll under way open whole, and play on", async () => {
  const bytes = bytesOf("all-games.json");
  const { games } = await readSave("old.json", bytes);
  expect(games).toEqual(JSON.parse(bytes).games);
  for (const saved of games) {
    const session = await opened(saved);
    // Each waits for the second die of 2d6, after a 4.
    await session.giveFace(5);
    const { last, state } = session.journal;
    expect(last.outcome.total).toBe(9);
    if (saved.game !== "road") expect([state.pack.name, state.map.walls.length > 0]).toEqual(["Dust and Rust", true]);
  }
});

test.each(["en", "fr"])("every line of their journals can be read in %s", async (language) => {
  for (const file of ["road", "firefight", "campaign", "all-games"]) {
    const { code, out } = await mitraille(`show ${FROZEN}/${file}.json --lang ${language}`);
    expect([code, /⟨.*|undefined|NaN/.exec(out)?.[0]]).toEqual([0, undefined]);
  }
});

test("a pack and a scenario open", async () => {
  expect(await readPack("old.yaml", bytesOf("pack.yaml"))).toMatchObject({
    weapons: { shotgun: { range: 30, damage: 3 }, "Nail gun": { like: "light-pistol", magazine: [40, 60] } },
    standIn: { dead: 7, painLimit: 5 },
    profiles: { guerrilla: { bs: 12 } },
  });
  expect(await json(`show ${FROZEN}/scenario.yaml`)).toMatchObject({
    title: "Lights Out in Block C",
    indoor: true,
    turns: 3,
    troopers: { a: 5, b: 5 },
  });
});

test("a server's data folder opens with its tables, links and secrets, and plays on", async () => {
  const folder = dataFolder();
  cpSync(`${FROZEN}/data`, folder, { recursive: true });
  const { url, hall, host } = await serving(folder);
  const { tables } = (await host("GET", "tables")).body;
  expect([hall.hostToken, tables.map(({ game }) => game).sort()]).toEqual(["host", ["campaign", "firefight"]]);
  for (const { game, id } of tables) {
    const gm = await new Phone(url, { token: `${game}-gm` }).connect();
    expect(await gm.act({ type: "face", face: 5 })).toBe("done");
    const { entries } = (await host("GET", `tables/${id}`)).body;
    expect(entries.slice(0, -2)).toEqual(JSON.parse(bytesOf(`${game}.json`)).entries);
    expect(entries.at(-1).outcome.total).toBe(9);
  }
  const { view } = await new Phone(url, { token: "firefight-player" }).connect();
  expect(view.state.characters.filter(({ veiled }) => !veiled).map(({ id }) => id)).toEqual([1]);
});

describe("what the second release added to format 1", () => {
  const ADDED = "tests/fixtures/release-2";
  const read = (file) => readFileSync(`${ADDED}/${file}`);

  test("games with notebooks, base games, scenes and a club's campaign open whole", async () => {
    const { games } = await readSave("old.json", read("games.json"));
    expect(games).toEqual(JSON.parse(read("games.json")).games);
    const [club, road, flash] = (await Promise.all(games.map(opened))).map(({ journal }) => journal.state);
    expect(standingsOf(club).map(({ player, points }) => `${player.name} ${points}`)).toEqual([
      "Magpies 3",
      "Garrison 1",
      "Dockers 1",
    ]);
    expect(road).toMatchObject({ aim: { goal: "end" }, sheet: { encounter: { ending: "escaped" } } });
    expect(flash).toMatchObject({ rules: { name: "2d6" }, characters: [{ feminine: true, stunnedFor: 2 }, {}] });
  });

  test.each(["en", "fr"])("every line of their journals can be read in %s", async (language) => {
    const { code, out } = await mitraille(`show ${ADDED}/games.json --lang ${language}`);
    expect([code, /⟨.*|undefined|NaN/.exec(out)?.[0]]).toEqual([0, undefined]);
  });

  test.each([
    ["notebook.yaml", { kind: "notebook", paragraphs: 43, wins: [42] }],
    ["base-game.yaml", { kind: "pack" }],
    ["books.yaml", { kind: "pack", name: "My shelf" }],
    ["firefight-scenario.yaml", { kind: "scenario", title: "The Pump House" }],
    ["scenario.yaml", { kind: "scenario", title: "First Steps", turns: 3 }],
    [
      "d20-characters.csv --base d20",
      { kind: "roster", entries: [{ name: "Lookout", traits: { Shooting: 6, Vitality: 18 } }] },
    ],
  ])("%s opens", async (file, shown) => {
    expect(await json(`show ${ADDED}/${file}`)).toMatchObject(shown);
  });
});
