import { once } from "node:events";
import { readFileSync } from "node:fs";
import { createServer } from "node:http";
import { gzipSync } from "node:zlib";
import sirv from "sirv";
import { expect, onTestFinished, test } from "vitest";
import { browsing, userOf } from "../support/browser.ts";

const visit = browsing();

async function withHero(options) {
  const reader = await visit(options);
  await reader.tap("New adventure");
  await reader.tap("Roll up a hero");
  await reader.follow("Kit");
  await reader.sees("Rockets 4");
  return reader;
}

/** A plain static host, with the app under a path. `edit` can change a file. */
async function staticHost(edit = () => undefined) {
  const files = sirv("dist/web", { dev: true });
  const server = createServer((request, response) => {
    if (!request.url.startsWith("/some/path/")) return response.writeHead(404).end();
    request.url = request.url.slice("/some/path".length);
    const edited = edit(request.url);
    return edited
      ? response.writeHead(200, { "Content-Type": "text/javascript" }).end(edited)
      : files(request, response);
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  onTestFinished(() => server.close());
  return `http://127.0.0.1:${server.address().port}/some/path/`;
}

test("games are renamed, copied, deleted, brought back, exported and imported", async () => {
  const reader = await withHero();
  await reader.follow("Home");
  await reader.tap("Manage Road 1");
  await reader.type("Name", "<b>Dust</b>");
  await reader.tap("Rename");
  await reader.tap("Manage <b>Dust</b>");
  await reader.checksScreen();
  await reader.tap("Copy");
  await reader.tap("Manage <b>Dust</b> (copy)");
  await reader.tap("Delete");
  await reader.sees("is in the bin");
  await reader.tap("Undo");
  await reader.sees("(copy) Road · 1 entry");
  const all = await reader.downloads("Export all");
  expect(JSON.parse(all)).toMatchObject({ format: 1, games: [{ entries: [{}] }, { entries: [{}] }] });

  const elsewhere = await visit();
  await elsewhere.uploads("all.json", all);
  await elsewhere.follow(/\(copy\)/);
  await elsewhere.follow("Kit");
  await elsewhere.sees("Rockets 4");
});

test("a file of everything brings back its rosters, its packs and its games' dates, and adds no paper twice", async () => {
  const scores = { war: 4, gymnastics: null, instinct: 3, destiny: null, courage: null, armour: 0, plating: 0 };
  const all = {
    format: 1,
    kind: "games",
    rosters: [{ name: "Crew", game: "firefight", entries: [{ name: "Mate", weapons: ["harpoon"], ...scores }] }],
    packs: [{ name: "Whalers", arms: { Harpoon: { like: "rifle" } } }],
    games: [
      { game: "road", name: "Newer", playedAt: Date.UTC(2020, 5), entries: [] },
      { game: "road", name: "Older", playedAt: Date.UTC(2019, 5), entries: [] },
    ],
  };
  const club = await visit();
  await club.uploads("all.json", JSON.stringify(all));
  await club.sees("all.json");
  await club.uploads("again.json", JSON.stringify({ ...all, games: [] }));
  await club.sees("again.json");
  await club.uploads("bad.json", JSON.stringify({ ...all, rosters: [{ name: "Crew", game: "firefight" }] }));
  await club.sees(/bad\.json.*rosters\.0\.entries/);
  expect(JSON.parse(await club.downloads("Export all"))).toEqual(all);
});

test("a damaged, foreign or later file is refused by name, and nothing is stored", async () => {
  const reader = await visit();
  const example = readFileSync("examples/road.json", "utf8");
  for (const [name, content, cause] of [
    ["cut.json", example.slice(0, 900), "damaged"],
    ["other.json", '{"hello":1}', "not a Mitraille file"],
    ["next.json", example.replace('"format":1', '"format":2'), "format 2"],
  ]) {
    await reader.uploads(name, content);
    await reader.sees(new RegExp(`${name}.*${cause}`));
  }
  expect(await reader.text()).not.toMatch(/Go on playing/i);
});

test("one game in two tabs loses nothing, even when a tab is killed", async () => {
  const first = await withHero();
  const second = userOf(await first.page.context().newPage());
  await second.page.goto(first.page.url());
  await first.tap("One less: rockets");
  await second.sees("Rockets 3");
  await second.tap("One less: oil");
  await second.sees("Oil 1");
  await second.page.close({ runBeforeUnload: false });
  await first.tap("One less: spikes");
  await first.sees("Rockets 3 Spikes 2 Oil 1");
});

test("when storage is full, the app says so, plays on and exports everything", async () => {
  const reader = await withHero();
  await reader.page.evaluate(() => {
    window.add = IDBObjectStore.prototype.add;
    IDBObjectStore.prototype.add = () => {
      throw new DOMException("full", "QuotaExceededError");
    };
  });
  await reader.tap("One less: rockets");
  await reader.sees(/could not be stored.*Rockets 3/);
  expect(JSON.parse(await reader.downloads("Export the game")).entries).toHaveLength(2);
  await reader.follow("Home");
  expect(JSON.parse(await reader.downloads("Export all")).games[0].entries).toHaveLength(2);
  await reader.page.goBack();
  await reader.page.evaluate(() => {
    IDBObjectStore.prototype.add = window.add;
  });
  await reader.tap("One less: oil");
  await reader.sees("Oil 1");
  await reader.page.reload();
  await reader.sees("Rockets 3 Spikes 3 Oil 1");
});

test("with no storage at all, the app says so and still plays", async () => {
  const reader = await withHero({ before: () => Object.defineProperty(window, "indexedDB", { value: undefined }) });
  await reader.sees("This browser stores nothing here");
  expect(JSON.parse(await reader.downloads("Export the game")).entries).toHaveLength(1);
});

test("on a static host under any path, an update waits for the home screen", async () => {
  let version = 1;
  const url = await staticHost(
    (path) => path === "/sw.js" && `${readFileSync("dist/web/sw.js", "utf8")}\n// ${version}`,
  );
  const reader = await withHero({ url, serviceWorkers: "allow" });
  await reader.page.waitForFunction(() => navigator.serviceWorker.controller);
  version = 2;
  await reader.page.evaluate(async () => {
    window.samePage = true;
    await (await navigator.serviceWorker.ready).update();
  });
  await expect.poll(() => reader.page.evaluate(async () => !!(await navigator.serviceWorker.ready).waiting)).toBe(true);
  await reader.tap("One less: rockets");
  await reader.sees("Rockets 3");
  expect(await reader.page.evaluate(() => window.samePage)).toBe(true);
  await reader.follow("Home");
  await Promise.all([reader.page.waitForEvent("load"), reader.tap("Update")]);
  await reader.sees("Road · 2 entries");
});

test("the first load is under 150 kB of gzipped JavaScript, all from its own origin", async () => {
  const reader = await visit();
  await reader.sees("New adventure");
  const loaded = await reader.page.evaluate(() => performance.getEntriesByType("resource").map(({ name }) => name));
  expect(loaded.filter((address) => !address.startsWith(reader.page.url()))).toEqual([]);
  const scripts = loaded.filter((address) => address.endsWith(".js")).map((address) => new URL(address).pathname);
  const bytes = scripts.reduce((sum, path) => sum + gzipSync(readFileSync(`dist/web${path}`)).length, 0);
  console.log(`First load: ${Math.round(bytes / 1000)} kB of gzipped JavaScript`);
  expect(bytes).toBeGreaterThan(10_000);
  expect(bytes).toBeLessThan(150_000);
});

test("the rule reference is searched without accents, and marks our rulings", async () => {
  const reader = await visit({ locale: "fr-FR" });
  await reader.follow("Règles");
  await reader.page.getByRole("searchbox").fill("habilete coquille");
  await reader.sees(/Notre arbitrage/);
  await reader.page.getByRole("searchbox").fill("zzz");
  await reader.sees("Aucune règle");
  await reader.tap("Réglages");
  await reader.choose("English");
  await reader.choose("Dark");
  await reader.checksScreen();
  await reader.page.reload();
  await reader.sees("Search the rules");
});

test("what a browser stored under format 1 opens: a game in mid-roll, a roster and a pack", async () => {
  const { origin } = new URL((await visit()).page.url());
  const stored = JSON.parse(readFileSync("tests/fixtures/format-1/browser.json"));
  const user = await visit({ storageState: { cookies: [], origins: [{ origin, ...stored }] } });
  await user.follow(/^Road 1/);
  await user.sees("SKILL 9/9 STAMINA 30/30 LUCK 10/10");
  await user.throws(5);
  await user.sees("Unlucky", ".dock");
  await user.page.goto(`${origin}/#/rosters`);
  await user.sees("Campaign roster, 1 trooper");
  await user.page.goto(`${origin}/#/packs`);
  await user.sees("Dust and Rust");
});
