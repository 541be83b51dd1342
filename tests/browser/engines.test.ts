import { mkdtempSync, readdirSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { afterAll, beforeAll, describe, expect, test } from "vitest";
import { Hall } from "../../src/server/hall.ts";
import { startServer } from "../../src/server/server.ts";
import { seatLink } from "../../src/table/links.ts";
import { browsing } from "../support/browser.ts";
import { userIn } from "../support/engine-user.ts";
import { ENGINES } from "../support/engines.ts";
import { releasingHost } from "../support/releasing-host.ts";

const visit = browsing();

const YARD = `
format: 1
kind: scenario
game: campaign
title: The Yard
players: {a: Red, b: Blue}
turns: 1
forces:
  a: [{name: Alpha, weapons: [rifle], at: [10, 10]}]
  b: [{name: Bravo, weapons: [rifle], at: [40, 20], facing: 180}, {name: Delta, weapons: [rifle], at: [55, 35]}]
map: {size: [60, 40], walls: [{line: [[15, 0], [15, 15]]}]}
`;

const DUEL = `
format: 1
kind: scenario
game: firefight
title: Duel
players: {a: Red, b: Blue}
rounds: 1
objectives: [{text: Stay standing, points: 2, side: a, survive: Ash}]
characters:
  - {name: Ash, side: a, weapons: light-pistol}
  - {name: Birch, side: b, weapons: light-pistol}
`;

async function beginInChromium() {
  const user = await visit();
  await user.tap("New scenario");
  await user.sees("STATION NINE");
  await user.uploads("yard.yaml", YARD);
  await user.choose("Red");
  await user.tap("Begin the game");
  await user.sees(/nobody earns an ARO/i);
  await user.follow("Home");
  await user.tap("New firefight");
  await user.sees("THE WITNESS");
  await user.uploads("duel.yaml", DUEL);
  await user.sees("round 1 of 1");
  await user.follow("Home");
  return user.downloads("Export all");
}

const gameIn = (file, id) => file.games.find(({ game }) => game === id);

const folder = mkdtempSync(join(tmpdir(), "mitraille-"));
const hall = await Hall.open(folder, {});
const { url, stop } = await startServer(0, { hall });
afterAll(async () => {
  await stop();
  rmSync(folder, { recursive: true });
});

let exported: Buffer | undefined;
async function begunInChromium() {
  exported ??= await beginInChromium();
  return exported;
}

describe.for(ENGINES)("in $name", ({ absence, open }) => {
  if (absence) process.stderr.write(`${absence}\n`);
  const testIfPresent = test.skipIf(absence);
  let user: ReturnType<typeof userIn>;
  beforeAll(async () => {
    if (!absence) user = userIn(await open({ width: 390, height: 844 }));
  });
  afterAll(() => user?.close());

  testIfPresent("a Campaign begun in Chromium is finished on the map, and exported", async () => {
    const begun = await begunInChromium();
    await user.opens(url);
    await user.tap("Settings");
    await user.sees(/Language/, "dialog[open]");
    await user.click([200, 10]);
    await user.sees(/^$/, "dialog[open]");
    await user.uploads("yard.json", begun);
    await user.tap(/^Campaign 1/);
    await user.sees(/nobody earns an ARO/i);
    await user.tap("Real dice");
    // MOV 10 stops it short of the place that is pointed at.
    await user.drags(60, [10, 10], [10, 24]);
    await user.sees(/10 cm.*earns an ARO: Bravo/i);
    await user.tap("Declare: move");
    await user.tap(/^Shoot( ★)?$/);
    await user.tap(/^React: shoot/);
    // Three dice on 14 against one on 14, as counted by hand in whole-order.test.ts.
    await user.tap(/^Shoot → Bravo \(rifle\).*down 58\.2%/);
    // 30 cm less two half bases is 27.5, in a rifle's +3 band.
    await user.sees("Alpha shoots, burst 3, on 14 (BS 11, range +3)");
    await user.tap(/^Then: shoot/);
    await user.throws(10, 9, 2);
    await user.throws(5, 9, 20);
    await user.sees("Bravo: unconscious", ".dock");
    await user.tap("End turn");
    await user.sees("Turn 1: Blue", ".dock");
    await user.tap("End turn");
    await user.sees("The game is over");
    // With no map left to show, the aftermath has the whole screen.
    await expect.poll(() => user.run(() => document.querySelector(".board").offsetHeight)).toBe(0);
    await user.tap("Home");
    const finished = await user.downloads("Export all");
    const { entries } = gameIn(JSON.parse(begun), "campaign");
    const all = gameIn(finished, "campaign").entries;
    expect(all.slice(0, entries.length)).toEqual(entries);
    expect(all.length).toBeGreaterThan(entries.length);
  });

  testIfPresent("a Firefight begun in Chromium is finished with it at a shared table", async () => {
    const { id } = await hall.share(gameIn(JSON.parse(await begunInChromium()), "firefight"));
    const { seats } = await hall.rearrange(id, { add: { role: "gm" } });
    const masters = seats.filter(({ role }) => role === "gm").map((seat) => `${seatLink(url, seat)}/shoot`);
    const other = await visit({ url: masters[0] });
    await user.opens(masters[1]);
    const odds = /Rapid fire, vital [\d.]+%/;
    await other.sees(odds);
    await user.sees((await other.text()).match(odds)[0]);
    await other.tap("Pass");
    await user.sees(/Round 1: Birch/i);
    await user.tap("Pass");
    for (const seat of [user, other]) await seat.sees("The last round is over. Victory: Red, 2 to 0.");
  });

  testIfPresent("a Road adventure goes on through an update, and then with its host gone", async () => {
    const host = await releasingHost();
    await user.opens(host.url);
    await expect
      .poll(() => user.run(() => Boolean(navigator.serviceWorker.controller)), { timeout: 60_000 })
      .toBe(true);
    await user.tap("New adventure");
    await user.tap("Real dice");
    await user.tap(/^Roll up a hero/);
    await user.throws(3, 2, 4, 4, 4, 3, 5);
    await user.sees("SKILL 9/9 STAMINA 30/30 LUCK 10/10");
    await user.run(() => void Object.assign(window, { samePage: true }));

    host.release = 2;
    const script = () => user.run(() => document.querySelector("script[src]").src);
    await user.inNewWindow(async () => {
      await user.opens(host.url);
      await user.run(() => navigator.serviceWorker.ready.then((worker) => worker.update()).then(() => true));
      await user.tap("Update");
      await expect.poll(script).toMatch(".v2.js");
    });
    expect(await user.run(() => window.samePage)).toBe(true);
    await user.tap("Fight");
    await user.type("SKILL", 8);
    await user.type("STAMINA", 14);
    // icepool 2.2.2 gives 0.9756 for this duel.
    await user.sees("97.6%");

    host.stop();
    await user.opens(host.url);
    expect(await script()).toMatch(".v2.js");
    await user.tap(/^Road 1/);
    await user.tap(/% LUCK$|^Test.*Luck/);
    await user.throws(1, 1);
    await user.sees(/\bLucky/, ".dock");
  });
});

test("no script imports a worker's first file, which WebKit would run a second time", () => {
  const scripts = readdirSync("dist/web/assets").filter((name) => name.endsWith(".js"));
  const workers = scripts.filter((name) => name.includes("worker-"));
  expect(workers.length).toBeGreaterThan(0);
  const importsOne = (name) => {
    const text = readFileSync(join("dist/web/assets", name), "utf8");
    return workers.some((worker) => text.includes(`from"./${worker}"`) || text.includes(`import"./${worker}"`));
  };
  expect(scripts.filter(importsOne)).toEqual([]);
});
