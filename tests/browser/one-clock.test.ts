import { expect, test } from "vitest";
import { MemoryLedger } from "../../src/engine/memory-ledger.ts";
import { printGame } from "../../src/formats/save/print.ts";
import { firefight } from "../../src/games/firefight/game.ts";
import { browsing, LAPTOP } from "../support/browser.ts";
import { armed } from "../support/firefight.ts";
import { Driver } from "../support/game-driver.ts";

const visit = browsing();

const players = ["Ana", "Bo"].map((name) => ({ name, side: "Players", plating: 20, ...armed("light-pistol") }));
const SNIPER = { name: "Sniper", side: "Foes", ...armed("sniper-rifle", { capacity: 5, loaded: 5 }) };
const guards = [1, 2, 3, 4].map((n) => ({
  name: `Guard ${n}`,
  side: "Foes",
  group: "Guard",
  ...armed("submachine-gun"),
}));

function countTaps() {
  window.taps = 0;
  addEventListener("pointerdown", () => window.taps++, true);
}

async function opened(sheets, options = {}) {
  const ledger = new MemoryLedger();
  await new Driver(firefight, ledger).play({ type: "add", sheets });
  const saved = printGame({ game: "firefight", name: "Street", entries: (await ledger.read(0)).entries });
  const gm = await visit({ before: countTaps, ...options });
  await gm.uploads("street.json", saved, "application/json");
  await gm.follow(/Street/);
  await gm.sees(/Ana/i, "main h2");
  await gm.page.evaluate(() => Object.assign(window, { taps: 0 }));
  return gm;
}

const markIn = (gm, group, name) =>
  gm.page.getByRole("group", { name: group, exact: true }).getByRole("radio", { name }).click();

test("three rounds of a sniper and a run, with a change of cover in each, take 14 taps or fewer", async () => {
  const gm = await opened([...players, SNIPER]);
  await gm.tap("Run under fire");
  await gm.page.getByRole("textbox", { name: "Metres to cross" }).click();
  await gm.page.keyboard.type("60");
  await gm.checksScreen();
  await gm.tap("Open fire");
  for (const [round, cover] of [/two.thirds/i, /^in the open/i, /one.third/i].entries()) {
    await gm.sees(new RegExp(`Round ${round + 1}: Sniper`, "i"), "main h2");
    await gm.tap(/^Fire/);
    await gm.sees(new RegExp(`Round ${round + 1} · ${round * 10} s`, "i"), "main h2");
    await markIn(gm, "Everyone", cover);
    // In the open, dense fire misses 26 times in 36, and two rounds are left.
    if (round === 1) await gm.sees("40 m to go at 20 m a round, 2 rounds: untouched 52.2%", ".to-go");
    await gm.checksScreen();
    await gm.tap("Next round");
  }
  await gm.sees(/Round 4: Ana/i, "main h2");
  const taps = await gm.page.evaluate(() => window.taps);
  expect(taps).toBeGreaterThanOrEqual(9);
  expect(taps).toBeLessThanOrEqual(14);
});

test("in French, the foes at the table become the barrage in one tap", async () => {
  const gm = await opened([...players, ...guards], { locale: "fr-FR", viewport: LAPTOP });
  await gm.tap("Courir sous la mitraille");
  await gm.tap(/^Foes ×4 ouvrent le feu/);
  await gm.sees(/Tour 1 · 0 s · densité moyenne/i, "main h2");
  await gm.tap("Distance à franchir");
  await gm.type("Mètres à franchir", "25,5");
  await gm.tap("Enregistrer");
  await gm.closes();
  await gm.tap("Tour suivant");
  await gm.sees(/Encore 5,5.m/, ".to-go");
  await gm.checksScreen();
});

test("a distance holds the other way, and real dice are typed as a count, across a reload", async () => {
  const gm = await opened([{ ...players[0], armour: 0 }, SNIPER]);
  await gm.tap("Real dice");
  await gm.type(/^Metres/, 35);
  await gm.tap(/^Fire/);
  await gm.sees("How many dice show 4 to 6?", ".tray");
  await gm.checksScreen();
  await gm.tap("1 success");
  await gm.sees("1 success on 3d6, typed as a count", ".tray");
  await gm.page.reload();
  await gm.sees("1 success on 3d6, typed as a count", ".tray");
  await gm.tap("0 successes");
  await gm.sees("Sniper takes 2", ".dock");
  expect(await gm.page.locator(".dock .die").count()).toBe(0);
  await gm.sees(/Round 1: Sniper/i, "main h2");
  expect(await gm.page.getByRole("textbox", { name: /^Metres/ }).inputValue()).toBe("35");
  await gm.tap("Undo");
  await gm.sees(/Round 1: Ana/i, "main h2");
});
