import { expect, test } from "vitest";
import { printGame } from "../../src/formats/save/print.ts";
import { browsing, LAPTOP, userOf } from "../support/browser.ts";
import { armed, atTheTable } from "../support/firefight.ts";
import { boardOf, wall } from "../support/map.ts";
import { savedOf } from "../support/table.ts";

const visit = browsing();

/** How thick the fog's picture is at each of these points of a map 120 a side. */
const fogAt = ({ page }, points) =>
  page.locator("image.fog[href]").evaluate(async (fog, places) => {
    const picture = Object.assign(new Image(), { src: fog.getAttribute("href") });
    await picture.decode();
    const pen = new OffscreenCanvas(120, 120).getContext("2d");
    pen.drawImage(picture, 0, 0, 120, 120);
    return places.map(([x, y]) => pen.getImageData(x, y, 1, 1).data[3]);
  }, points);

test("a second window follows the game, without what the fog or the GM hides", async () => {
  const game = await atTheTable([
    { name: "Lynx", side: "Squad", ...armed("assault-rifle") },
    { name: "Picket", side: "Cartel", ...armed("assault-rifle") },
    { name: "Zenith", side: "Cartel", ...armed("assault-rifle") },
  ]);
  // biome-ignore format: a token to a pair
  await game.play({ type: "map-laid", board: boardOf(0.8, [[10, 60], [30, 20], [90, 60]], [wall([50, 0], [50, 120])]) });
  await game.play({ type: "next-turn" });
  const gm = await visit({ viewport: LAPTOP });
  await gm.uploads("yard.json", printGame(savedOf(game)));
  await gm.follow(/Evening/);
  await gm.sees("Picket");
  await gm.tap("Settings");
  await gm.unfold("Screen for the table");
  await gm.tick("Fog");
  await gm.sees("The players’ side: Squad, fog: yes", ".dock");
  const [popup] = await Promise.all([gm.page.waitForEvent("popup"), gm.tap("Open in a second window")]);
  const screen = userOf(popup);
  await screen.sees(/Round 1 Picket/i, ".whose-turn");
  await screen.sees(/Cartel 1 standing/, ".tally");
  expect(
    await fogAt(screen, [
      [40, 100],
      [60, 100],
    ]),
  ).toEqual([0, 255]);
  expect(await popup.content()).not.toContain("Zenith");
  await screen.checksScreen();

  await gm.unfold("What players see");
  await gm.pick("Picket", "Nothing");
  await screen.sees(/The GM plays/i, ".whose-turn");
  expect(await popup.content()).not.toContain("Picket");

  await gm.page.keyboard.press("Escape");
  await gm.tap("Undo");
  await expect.poll(() => popup.content()).toContain("Zenith");
  expect(await popup.locator("image.fog").count()).toBe(0);
});
