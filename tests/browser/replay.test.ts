import { expect, test } from "vitest";
import { browsing } from "../support/browser.ts";
import { contact, piece, tableOf } from "../support/campaign.ts";
import { act, shot } from "../support/campaign-orders.ts";
import { exported } from "../support/random-tables.ts";

const visit = browsing();

test("a game is replayed with its secrets kept, and once over its report tells the luck of its dice", async () => {
  const game = await tableOf([
    piece(1, "trooper", "a", { name: "Ada", bs: 10 }),
    piece(2, "trooper", "b", { name: "Bo", arm: 0 }),
    piece(3, "trooper", "b", { name: "Ghost", marker: 1, traits: ["camouflage"] }),
  ]);
  await act(game, shot(1, 2, "pistol"), [contact(1, 2, 5)], { dice: [13, 13] });
  const user = await visit();
  const { page } = user;
  await user.uploads("duel.json", exported(game));
  await page.locator("a[href^='#/game']").first().click();
  await user.follow("Journal");
  await user.follow("Replay");
  await user.tap("Play");
  await user.sees(/step 2 of 4/);
  await page.keyboard.press("End");
  await user.sees(/step 4 of 4.*Bo: dead/);
  await user.sees(/Bo dead Marker 1/, ".muster");
  await user.checksScreen();
  await page.keyboard.press("ArrowLeft");
  await user.sees(/Bo in play/, ".muster");
  await user.follow("Battle report");
  await user.sees(/Luck is told once the game is over/);
  expect(await user.text()).not.toContain("Ghost");
  await user.follow("Back to the game");
  await user.follow("Mission");
  await user.tap("End the game");
  await user.follow("Orders");
  await user.follow("Battle report");
  // Each die wounds 38 times in 100. Both did, 1 time in 6.9, for 1 against a mean of 0.592 and a spread of 0.468.
  await user.sees(/\+0\.41 usual spread ±0\.47 Lucky: .* 1 game in 7\..*−0\.41 .* Unlucky: .* 1 game in 7\./i);
  await user.sees(/Own pieces down 0 \(expected 0\) 1 \(expected 0\.62\)/);
  await user.sees(/Attacks and tests won 1 \(expected 0\.88\) 0 \(expected 0\)/);
  await user.sees(/Ada 1 1 Bo In play.*Ghost/);
  await user.checksScreen();
});
