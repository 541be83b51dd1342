import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { afterAll, expect, test } from "vitest";
import { Hall } from "../../src/server/hall.ts";
import { startServer } from "../../src/server/server.ts";
import { seatLink } from "../../src/table/links.ts";
import { browsing } from "../support/browser.ts";

const visit = browsing();
const folder = mkdtempSync(join(tmpdir(), "mitraille-"));
const hall = await Hall.open(folder, {});
const { url, stop } = await startServer(0, { hall });
afterAll(async () => {
  await stop();
  rmSync(folder, { recursive: true });
});

const SCENARIO = `
format: 1
kind: scenario
game: campaign
title: The Pass
players: {a: Red, b: Blue}
forces:
  a:
    - {name: Alpha, weapons: [rifle]}
    - {name: Ghost, marker: true, weapons: [sniper-rifle], traits: [to-camouflage]}
  b:
    - {name: Bravo, weapons: [rifle]}
    - {name: Delta, weapons: [rifle]}
`;

/** In centimetres, on a map 120 cm square. */
async function tapMap({ page }, x, y) {
  const sheet = page.locator(".map-frame .sheet").last();
  await sheet.scrollIntoViewIfNeeded();
  const box = await sheet.boundingBox();
  await page.mouse.click(box.x + (box.width * x) / 120, box.y + (box.height * y) / 120);
}

test("two seats deploy on a map and begin, and one never learns who is hidden, nor where", async () => {
  const { seats, id } = await hall.share({ game: "campaign", name: "Evening", entries: [] });
  const [red, blue] = await Promise.all([visit({ url: seatLink(url, seats[0]) }), visit({ url })]);
  let heard = "";
  blue.page.on("websocket", (socket) => socket.on("framereceived", ({ payload }) => (heard += payload)));
  await blue.page.goto(seatLink(url, seats[1]));
  const placeOf = (name) => {
    const { pieces, map } = hall.table(id).view(seats[0], { edition: "", from: 0 }).state;
    return map.tokens.find((token) => token.id === pieces.find((one) => one.name === name).id)?.at;
  };

  await red.sees(/choose a scenario/i);
  await red.uploads("pass.yaml", SCENARIO);
  await blue.sees(/Added: Alpha.*Added: marker 1.*Added: Bravo/);
  await blue.checksScreen();
  await blue.tap("Agree");
  for (const seat of [red, blue]) await seat.follow("Map");
  await red.tap("Start a blank map");
  await blue.sees("No map → 120 × 120 cm");
  await blue.tap("Agree");

  await red.unfold("Red: special deployments");
  await red.tick("Hidden deployment");
  await blue.sees("south edge · 1 to place");
  expect(await blue.text()).not.toContain("Red: special deployments");
  await red.tap("Hidden trooper 1");
  await tapMap(red, 23, 103);
  await expect.poll(() => placeOf("Ghost")).toEqual([expect.closeTo(23, 0), expect.closeTo(103, 0)]);
  await red.tap("Deploy the rest");
  await blue.sees("Red: the rest is deployed");

  await blue.tap("Bravo");
  await tapMap(blue, 40, 50);
  await blue.sees("must deploy within 30 cm");
  await blue.tap("Bravo");
  await tapMap(blue, 40, 20);
  await expect.poll(() => placeOf("Bravo")).toEqual([expect.closeTo(40, 0), expect.closeTo(20, 0)]);
  await red.sees("north edge · 1 to place");
  for (const seat of [red, blue]) await seat.checksScreen();

  await red.follow("Orders");
  await red.choose("Red");
  await red.tap("Begin the game");
  await blue.sees("Who plays first: Red Not placed yet: Delta");
  await blue.tap("Agree");
  await red.sees("Turn 1: Red", ".dock");
  await blue.follow("Orders");
  await blue.sees("Waiting for Red");
  await red.sees("?1", ".map-frame");
  await blue.sees(/Al/, ".map-frame");
  expect(await blue.text(".map-frame")).not.toContain("?1");
  for (const tab of ["Forces", "Map", "Journal"]) {
    await blue.follow(tab);
    await blue.checksScreen();
    expect(await blue.text()).not.toMatch(/Ghost|sniper/i);
  }
  expect(heard).toContain(JSON.stringify(placeOf("Alpha")));
  expect(heard).not.toContain(JSON.stringify(placeOf("Ghost")));
  expect(heard).not.toMatch(/Ghost|sniper/);
});
