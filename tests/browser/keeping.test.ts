import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { browsing, userOf } from "../support/browser.ts";

const visit = browsing();
const DAY = 86_400_000;

function granting() {
  Object.assign(navigator.storage ?? {}, { persisted: async () => true, persist: async () => true });
}

async function withHero(options) {
  const reader = await visit(options);
  await reader.tap("New adventure");
  await reader.tap("Roll up a hero");
  await reader.follow("Kit");
  await reader.sees("Rockets 4");
  return reader;
}

async function secondTab({ page }) {
  const tab = userOf(await page.context().newPage());
  await tab.page.goto(page.url());
  return tab;
}

const goTo = ({ page }, hash) => page.evaluate((to) => location.assign(to), hash);
const backupOf = async (user) => JSON.parse(await user.downloads("Export all"));

async function addCharacter(user, name) {
  await user.tap(/^Add a character/);
  await user.type("Name", name);
}

async function save(user) {
  await user.tap("Add");
  await user.closes();
}

test("Home says when storage may not last, once there is something to lose, until it is told that this is known", async () => {
  const refusing = () => {
    const persist = async () => {
      window.asked = true;
      return false;
    };
    Object.assign(navigator.storage ?? {}, { persisted: async () => false, persist });
  };
  const user = await visit({ before: refusing });
  await user.sees("New adventure");
  expect(await user.text()).not.toContain("Safari");
  await goTo(user, "#/packs");
  await user.tap(/^New/);
  await expect.poll(() => user.page.evaluate(() => window.asked)).toBe(true);
  await goTo(user, "#/");
  await user.sees("Safari erases a site left unvisited for a week");
  await user.checksScreen();
  await user.tap("Got it");
  await user.page.reload();
  await user.sees("Export all");
  expect(await user.text()).not.toContain("Safari");
});

test("play that is a week old and in no backup gets a reminder, even if the game has gone on since", async () => {
  const reader = await withHero({ before: granting });
  const start = Date.now();
  const homeOnDay = async (day) => {
    await reader.page.clock.setFixedTime(start + day * DAY);
    await goTo(reader, "#/");
    await reader.page.reload();
    await reader.sees("Road 1");
    return reader.text();
  };
  expect(await homeOnDay(6)).not.toMatch(/no backup|Safari/);
  await reader.follow(/^Road 1/);
  await reader.follow("Kit");
  await reader.tap("One less: rockets");
  await reader.sees("Rockets 3");
  expect(await homeOnDay(7.1)).toContain("is in no backup");
  await reader.tap("In a week");
  expect(await homeOnDay(14)).not.toContain("no backup");
  expect(await homeOnDay(14.2)).toContain("is in no backup");
  await reader.downloads("Export all");
  expect(await homeOnDay(60)).not.toContain("no backup");
});

test("a backup restores settings, doubles nothing, and brings a game up to date", async () => {
  const reader = await withHero();
  await reader.tap("Settings");
  await reader.choose("Dark");
  await reader.tap("Close");
  await reader.follow("Home");
  await reader.uploads("fight.json", readFileSync("examples/firefight.json"));
  await reader.sees("fight.json");
  await reader.tap("Club campaign");
  await reader.follow("Home");
  const early = await backupOf(reader);
  await reader.follow(/^Road 1/);
  await reader.follow("Kit");
  await reader.tap("One less: rockets");
  await reader.sees("Rockets 3");
  await reader.follow("Home");
  const late = await backupOf(reader);
  const journalsIn = ({ games }) => Object.fromEntries(games.map(({ name, entries }) => [name, entries]));
  for (const user of [await visit(), reader]) {
    for (const [place, backup] of [early, late, early, late].entries()) {
      await user.uploads(`${place}.json`, JSON.stringify(backup));
      await user.sees(`“${place}.json” is imported`);
    }
    const restored = await backupOf(user);
    expect(restored.games.map(({ game }) => game).sort()).toEqual(["firefight", "league", "road"]);
    expect(journalsIn(restored)).toEqual(journalsIn(late));
    expect(await user.page.locator("html").getAttribute("data-theme")).toBe("dark");
  }
});

test("with storage full, a roster and a pack live on in the page, are exported, and are stored once there is room", async () => {
  const user = await visit();
  await user.follow(/^Rosters/);
  await user.page.evaluate(() => {
    window.put = IDBObjectStore.prototype.put;
    IDBObjectStore.prototype.put = () => {
      throw new DOMException("full", "QuotaExceededError");
    };
  });
  await user.tap(/^New roster of characters/);
  await addCharacter(user, "Mate");
  await save(user);
  await user.sees(/Not stored.*may be full/);
  await goTo(user, "#/packs");
  await user.tap(/example/i);
  await user.sees(/Not stored.*Dust and Rust/);
  await goTo(user, "#/");
  await user.sees(/Not stored.*Dust and Rust.*Start a game/i);
  const kept = { rosters: [{ entries: [{ name: "Mate" }] }], packs: [{ name: "Dust and Rust" }] };
  expect(await backupOf(user)).toMatchObject(kept);
  await user.page.evaluate(() => {
    IDBObjectStore.prototype.put = window.put;
  });
  await user.tap("Try again");
  await expect.poll(user.text).not.toContain("Not stored");
  await user.page.reload();
  expect(await backupOf(user)).toMatchObject(kept);
});

test("where nothing is stored, rosters and packs say so, and are exported", async () => {
  const user = await visit({ before: () => Object.defineProperty(window, "indexedDB", { value: undefined }) });
  await user.follow(/^Rosters/);
  await user.tap(/^New roster of characters/);
  await addCharacter(user, "Mate");
  await save(user);
  await user.sees(/Mate.*stores nothing here/);
  await goTo(user, "#/packs");
  await user.tap(/example/i);
  await user.sees(/Dust and Rust.*stores nothing here/i);
  expect(await backupOf(user)).toMatchObject({ rosters: [{ entries: [{ name: "Mate" }] }], packs: [{}] });
});

test("one roster in two tabs keeps what each of them adds", async () => {
  const first = await visit();
  await first.follow(/^Rosters/);
  await first.tap(/^New roster of characters/);
  await addCharacter(first, "Mate");
  const second = await secondTab(first);
  await addCharacter(second, "Cook");
  await save(second);
  await first.sees("changed in another window");
  await save(first);
  await second.sees(/Cook.*Mate/);
});

test("a tab that missed a step of its game says so, and overwrites nothing", async () => {
  const deaf = () => {
    BroadcastChannel.prototype.postMessage = () => {};
  };
  const first = await withHero({ before: deaf });
  const second = await secondTab(first);
  await second.tap("One less: oil");
  await second.sees("Oil 1");
  await first.tap("One less: rockets");
  await first.sees("has just changed elsewhere. Nothing was done");
  await first.sees("Rockets 4 Spikes 3 Oil 1");
});

test("the screen is kept awake in a game, again after it was hidden, and no longer on Home", async () => {
  const counting = () => {
    window.locks = [];
    const request = async () => {
      const lock = { released: false, release: async () => Object.assign(lock, { released: true }) };
      window.locks.push(lock);
      return lock;
    };
    Object.defineProperty(navigator, "wakeLock", { value: { request } });
  };
  const reader = await withHero({ before: counting });
  const held = () => reader.page.evaluate(() => window.locks.filter(({ released }) => !released).length);
  await expect.poll(held).toBe(1);
  await reader.page.evaluate(async () => {
    for (const lock of window.locks) await lock.release();
    document.dispatchEvent(new Event("visibilitychange"));
  });
  await expect.poll(held).toBe(1);
  await reader.follow("Home");
  await expect.poll(held).toBe(0);
});

test("a negative number is typed with a number pad's figures alone, in a browser with no wake lock", async () => {
  const before = () => Object.defineProperty(navigator, "wakeLock", { value: undefined });
  const reader = await withHero({ hasTouch: true, isMobile: true, before });
  await reader.tap("Barter");
  const field = reader.page.getByRole("textbox", { name: /^Rockets/ });
  await field.tap();
  await reader.page.getByRole("button", { name: /^Change the sign/ }).tap();
  await reader.page.keyboard.type("3");
  expect(await field.inputValue()).toBe("-3");
  await reader.tap("Make the deal");
  await reader.closes();
  await reader.sees("Rockets 1");
});
