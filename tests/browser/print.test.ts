import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { browsing } from "../support/browser.ts";
import { piece, tableOf } from "../support/campaign.ts";
import { armed, atTheTable } from "../support/firefight.ts";
import { exported } from "../support/random-tables.ts";

const visit = browsing();

const FRENCH = { locale: "fr-FR", colorScheme: "dark" };

/** The width of an A4 page, less its margins. */
const PAGE = { width: 680, height: 1000 };

async function opened(file, tab) {
  const user = await visit(FRENCH);
  await user.uploads("game.json", file);
  const game = await user.page.locator("a[href^='#/game']").first().getAttribute("href");
  await user.page.evaluate((to) => location.assign(to), `${game}/${tab}`);
  return user;
}

/** All that reaches the paper, which is black on white, with no control and nothing past its edge. */
async function printed(user) {
  const { page } = user;
  await page.locator("dialog .printout").waitFor();
  await page.evaluate(() => {
    window.prints = 0;
    window.print = () => window.prints++;
  });
  await user.tap("Imprimer");
  expect(await page.evaluate(() => window.prints)).toBe(1);
  await user.checksScreen();
  const screen = page.viewportSize();
  await page.setViewportSize(PAGE);
  await page.emulateMedia({ media: "print" });
  const look = await page.evaluate(() => {
    const shown = [...document.querySelectorAll("body, body *")].filter((one) => one.checkVisibility());
    const valuesOf = (key) => [...new Set(shown.map((one) => getComputedStyle(one)[key]))];
    return {
      inks: valuesOf("color"),
      papers: valuesOf("backgroundColor"),
      controls: shown.filter((one) => one.matches("button, a, input, nav")).length,
      spills: document.documentElement.scrollWidth > innerWidth,
    };
  });
  const papers = ["rgb(255, 255, 255)", "rgba(0, 0, 0, 0)"];
  expect(look).toEqual({ inks: ["rgb(0, 0, 0)"], papers, controls: 0, spills: false });
  const text = await user.text();
  await page.emulateMedia({ media: null });
  await page.setViewportSize(screen);
  return text;
}

test("the adventure sheet prints", async () => {
  const reader = await opened(readFileSync("examples/road.json"), "kit");
  await reader.tap("Imprimer la feuille");
  expect(await printed(reader)).toMatch(/Feuille d’aventure.*Habileté \d+ \d+.*Réserves.*Équipement/i);
});

test("a firefight's sheets print, and a character's odds by mode and called shot", async () => {
  const game = await atTheTable([{ name: "Ada", war: 5, ...armed("sniper-rifle") }, armed("assault-rifle")]);
  const gm = await opened(exported(game), "table");
  await gm.tap("Imprimer les feuilles");
  expect(await printed(gm)).toMatch(/Jeu de base.*Ada Guerre 5 .* B Guerre 3/i);
  await gm.tap("Fermer");
  await gm.tap(/^(.* )?Ada \d/);
  await gm.tap("Imprimer les chances selon la portée");
  expect(await printed(gm)).toMatch(/Ada.*portée utile.*De 0 à 100 m Au corps Membre Vital.*%.*De 100 à/i);
});

test("a force prints without its markers until its player asks, and a trooper's odds by band", async () => {
  const game = await tableOf([
    piece(1, "trooper", "a", { name: "Ada", bs: 12, cost: 20, weapons: ["rifle", "pistol"] }),
    piece(2, "trooper", "a", { name: "Ghost", cost: 31, marker: 1, traits: ["camouflage"] }),
  ]);
  const user = await opened(exported(game), "forces");
  await user.tap(/^Imprimer la force/);
  const open = await printed(user);
  expect(open).toMatch(/Ada 10-10 13 12 .*fusil.* 20 points.*Les marqueurs/);
  expect(open).not.toContain("Ghost");
  await user.tap(/^Liste d’armée/);
  expect(await printed(user)).toMatch(/Ghost.*Camouflage.* 51 points/i);
  await user.tap("Fermer");
  await user.tap(/^Ada/);
  await user.tap("Imprimer les chances selon la portée");
  // Each of three dice wounds 1 + 14 × 12/20 times in 20, or 1 + 11 × 9/20 in cover.
  expect(await printed(user)).toContain("de 20 à 40 cm 15 85,1 % 85,1 % 12 65,3 % 65,3 %");
});

test("a roster prints with its totals", async () => {
  const user = await visit(FRENCH);
  await user.follow(/^Effectifs/);
  await user.sees("Vos effectifs".toUpperCase());
  await user.uploads("Armée.csv", readFileSync("examples/armies/harbour-guard.en.csv"));
  await user.tap(/^Garder/);
  await user.tap(/^Armée/);
  await user.tap("Imprimer");
  expect(await printed(user)).toMatch(/Armée Force.*Armes Compétences.* (29\d|300) points/i);
});
