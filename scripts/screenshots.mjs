// Draws the README's pictures and the app's PNG icon. Run it after a build.
import { readFileSync } from "node:fs";
import { startServer } from "../dist/server/server.js";
import { launchChromium } from "./chromium.mjs";

const { server, url } = await startServer(0);
const browser = await launchChromium();

const page = await browser.newPage({ viewport: { width: 1280, height: 890 }, locale: "en-GB", timezoneId: "UTC" });
await page.goto(url);
await page.getByRole("button", { name: "See an example" }).first().click();
await page.locator(".best").waitFor();
await page.screenshot({ path: "docs/road.png" });

/** The board of a shipped scenario, with nothing in mid-play. */
async function boardOf(game, title, viewport) {
  const board = await browser.newPage({ viewport, locale: "en-GB", reducedMotion: "reduce" });
  await board.goto(url);
  for (const name of [game, title]) {
    await board.getByRole("button", { name }).first().click();
    // A second tap so soon would be taken for a bounce.
    await board.waitForTimeout(500);
  }
  return board;
}

async function centreOf(board, name) {
  const { x, y, width, height } = await board.locator(`[data-token="${name}"] .base`).first().boundingBox();
  return [x + width / 2, y + height / 2];
}

const campaign = await boardOf("New scenario", /Station Nine/i, { width: 1280, height: 800 });
await campaign.getByRole("radio", { name: "Magpies", exact: true }).check();
await campaign.getByRole("button", { name: "Begin the game" }).click();
await campaign.locator(".within-reach").waitFor();
const [x, y] = await centreOf(campaign, "Gecko");
await campaign.mouse.move(x, y);
await campaign.mouse.down();
await campaign.mouse.move(x + 34, y + 26, { steps: 4 });
await campaign.mouse.up();
await campaign.locator('[data-choice="Bravo"]').waitFor();
await campaign.mouse.click(...(await centreOf(campaign, "Bravo")));
await campaign.getByRole("button", { name: "Move, then shoot" }).waitFor();
await campaign.waitForTimeout(1500);
await campaign.screenshot({ path: "docs/campaign.png" });

const firefight = await boardOf("New firefight", /Pump House/i, { width: 390, height: 844 });
await firefight.getByRole("link", { name: "Shoot" }).click();
await firefight.waitForTimeout(2500);
await firefight.screenshot({ path: "docs/firefight.png" });

const icon = await browser.newPage({ viewport: { width: 512, height: 512 } });
await icon.setContent(`<body style="margin:0">${readFileSync("src/web/public/icon.svg", "utf8")}`);
await icon.screenshot({ path: "src/web/public/icon.png" });

await browser.close();
server.close();
