import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { afterAll, expect, test } from "vitest";
import { Hall } from "../../src/server/hall.ts";
import { startServer } from "../../src/server/server.ts";
import { seatLink } from "../../src/table/links.ts";
import { TABLE_LIMITS } from "../../src/table/protocol.ts";
import { browsing, LAPTOP } from "../support/browser.ts";
import { piece, tableOf } from "../support/campaign.ts";
import { savedOf } from "../support/table.ts";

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
    - {name: Ghost, marker: true, weapons: [sniper-rifle], traits: [camouflage]}
  b:
    - {name: Bravo, weapons: [rifle]}
    - {name: Delta, weapons: [rifle]}
`;

/** A plain-HTTP address on a network has none of these. */
function asOnALan() {
  for (const [owner, key] of [
    [Crypto, "randomUUID"],
    [Crypto, "subtle"],
    [Navigator, "locks"],
    [Navigator, "clipboard"],
    [Navigator, "storage"],
    [Navigator, "serviceWorker"],
  ])
    delete owner.prototype[key];
}

async function share(host) {
  await host.page.goto(`${url}#/tables/${hall.hostToken}`);
  await host.tap(/^Share /);
  await host.sees("Add a seat");
  expect(host.page.url()).not.toContain(hall.hostToken);
}

async function linkOf(host, name) {
  await host.unfold(name);
  return host.page.getByRole("textbox", { name, exact: true }).inputValue();
}

const sit = async (host, name, more) => visit({ url: await linkOf(host, name), before: asOnALan, ...more });

/** A seat whose connection the test can cut, and keep down. */
async function sitOnAWire(host, name) {
  const user = await visit({ url, before: asOnALan });
  const wire = { up: true, ends: [] };
  await user.page.routeWebSocket(/socket\.io/, (end) => {
    if (!wire.up) return end.close();
    wire.ends.push(end, end.connectToServer());
  });
  await user.page.goto(await linkOf(host, name));
  await user.page.reload();
  const cut = () => {
    wire.up = false;
    return Promise.all(wire.ends.splice(0).map((end) => end.close()));
  };
  return { ...user, cut, mend: () => Object.assign(wire, { up: true }) };
}

async function bringBack(host) {
  host.page.once("dialog", (dialog) => dialog.accept());
  await host.tap("Close and bring back");
}

test("a GM and two players play an order, through a dropped connection, and the game comes back whole", async () => {
  const host = await visit({ url, viewport: LAPTOP });
  await host.tap("New scenario");
  await host.sees("STATION NINE");
  await host.uploads("pass.yaml", SCENARIO);
  await host.choose("Red");
  await host.tap("Begin the game");
  await host.sees("Turn 1: Red", ".dock");
  await share(host);
  await host.tick("Faces from real dice may be typed in");
  await host.tap("Add a seat");
  await host.pick("Role", "Game master");
  await host.tap("Add");
  const gm = await sit(host, "Game master", { viewport: LAPTOP });
  const red = await sit(host, "Red");
  const blue = await sitOnAWire(host, "Blue");
  await host.checksScreen();

  await blue.sees("Waiting for Red");
  await blue.cut();
  await blue.sees("Connection lost");
  await red.tap("+ Bravo");
  await red.tap("It has cover");
  await red.tap("Declare: move");
  await red.sees("Waiting for Blue");
  await red.checksScreen();
  blue.mend();
  await blue.tap("Hint");
  await blue.sees(/ARO · Bravo.*%/, ".computer-line");
  await blue.tap("No thanks");
  await blue.tap(/^Shoot( ★)?$/);
  await blue.sees("Bravo shoots, burst 1, on 14 (BS 11, range +3)");
  // This tap is made with the line down, and arrives once it is back.
  await blue.cut();
  await blue.tap("React: shoot");
  await blue.tap("React: shoot");
  await blue.sees("1 action is kept on this device", ".dock");
  await blue.checksScreen();
  await blue.page.reload();
  await blue.sees("1 action is kept on this device");
  blue.mend();

  await red.sees("Alpha shoots, burst 3, on 11 (BS 11, range +3, cover −3)");
  await expect.poll(() => blue.page.evaluate(() => Object.keys(localStorage).join())).not.toContain("unsent");
  expect(await blue.text(".dock")).not.toMatch(/kept on this device|Nothing was done/);
  await red.tap("Real dice");
  await red.tap("Then: shoot");
  await red.throws(10, 9, 2);
  await blue.throws(5);
  // Two hits beat Bravo's 5, and a save of 9 fails against damage 13 with ARM 1 and cover.
  await gm.throws(9, 20);
  for (const seat of [red, blue, gm]) await seat.sees("Bravo: unconscious", ".dock");

  await blue.tap("Undo");
  await red.sees("Blue asks: undo");
  await red.checksScreen();
  await red.tap("Decline");
  await blue.sees("Your request was declined");
  for (const tab of ["Forces", "Journal"]) {
    await blue.follow(tab);
    expect(await blue.text()).not.toMatch(/Ghost|sniper/i);
  }

  for (const seat of [blue, gm]) await seat.follow("Mission");
  expect(String(await gm.downloads("Export the scenario"))).toMatch(/Alpha.*Ghost.*Bravo.*Delta/s);
  await blue.sees(/The Pass/i, "main");
  expect(await blue.text()).not.toContain("Export the scenario");

  await host.tap("Revoke Blue");
  await blue.sees("This link opens no seat");
  await bringBack(host);
  await host.sees("Bravo: unconscious", ".dock");
  await red.sees("This link opens no seat");
});

test("in a firefight, a player shoots for their own character, and sees no foe that the GM hides", async () => {
  const host = await visit({ url, viewport: LAPTOP });
  await host.uploads("firefight.json", readFileSync("examples/firefight.json"));
  await host.sees("Villa Paloma");
  await share(host);
  await host.tap("Add a seat");
  await host.tap("Lynx");
  await host.tap("Add");
  const gm = await sit(host, "Game master", { viewport: LAPTOP });
  const player = await sit(host, "Lynx");
  const screen = await sit(host, "Spectator screen", { viewport: LAPTOP });
  await screen.sees(/standing/, ".tally");
  await screen.follow("Sheets and journal");
  await player.tap("Others…");
  await player.sees("Zenith");

  await gm.tap("Settings");
  await gm.unfold("What players see");
  await gm.pick("Zenith", "Nothing");
  await expect.poll(() => player.text()).not.toContain("Zenith");
  await gm.pick("Cartel 5", "The foe, not its figures");
  await gm.page.keyboard.press("Escape");
  await expect.poll(() => screen.text()).not.toContain("Zenith");

  await screen.sees(/Cartel 5 Cartel \? wounds/);
  await player.tap(/^Cartel 5/);
  await player.sees("figures are hidden");
  await player.tap(/^Fire/);
  await gm.sees(/Lynx .* Cartel 5/, ".dock");
  for (const seat of [player, screen]) await seat.checksScreen();

  await gm.page.getByRole("group", { name: "Shooter" }).getByRole("button", { name: "Zenith" }).click();
  await gm.page
    .getByRole("group", { name: "Target" })
    .getByRole("button", { name: /^Cartel 6/ })
    .click();
  await gm.tap(/^Fire/);
  await screen.sees(/Zenith Commando \? wounds/);
  await gm.tap("Settings");
  await gm.unfold("What players see");
  await gm.checksScreen();
  await gm.tap("Zenith");
  await expect.poll(() => screen.text(".lines")).not.toContain("Zenith");
  await bringBack(host);
  await host.sees("Zenith");
});

test("a picture too large for the socket goes to the table and on to a seat, over HTTP", async () => {
  const { seats, id } = await hall.share({ game: "firefight", name: "Yard", entries: [] });
  const [gm, screen] = await Promise.all(seats.map((seat) => visit({ url: `${seatLink(url, seat)}/map` })));
  const picture = await gm.page.evaluate(() => {
    const canvas = Object.assign(document.createElement("canvas"), { width: 400, height: 400 });
    const noise = new Uint8ClampedArray(400 * 400 * 4).map((_, place) => (Math.sin(place) * 1e6) & 255);
    canvas.getContext("2d").putImageData(new ImageData(noise, 400), 0, 0);
    return canvas.toDataURL().split(",")[1];
  });
  expect(picture.length).toBeGreaterThan(TABLE_LIMITS.messageBytes);
  await gm.uploads("yard.png", Buffer.from(picture, "base64"), "image/png");
  await gm.tap("Use this map");
  await screen.page.locator(".map-frame image").waitFor();
  expect(await hall.table(id).picture()).toContain(picture);
  await hall.close(id);
});

test("Home leads back to a seat, from which the next game keeps both forces", async () => {
  const forces = [piece(1, "trooper", "a", { name: "Alpha" }), piece(2, "trooper", "b", { name: "Bravo" })];
  const game = await tableOf(forces, { players: { a: "Red", b: "Blue" } });
  await game.play({ type: "end-game" });
  const { seats, id } = await hall.share(savedOf(game));
  const [red, blue] = await Promise.all(seats.slice(0, 2).map((seat) => visit({ url: seatLink(url, seat) })));
  await red.sees("EVENING");
  await red.page.goto(url);
  await red.sees("Your seat: Red");
  await red.checksScreen();
  await red.page.getByRole("link", { name: /Evening/ }).click();
  await red.follow("Mission");
  await red.tap("Next game of the series");
  await red.uploads("pass.yaml", SCENARIO.replace(/Alpha|Bravo/g, "Other"));
  await blue.sees("Red asks: the table is set (The Pass)");
  await blue.tap("Agree");
  await red.follow("Forces");
  await red.page.getByText("Your request waits").waitFor({ state: "hidden" });
  for (const name of [/Alpha/i, /Bravo/i]) await red.sees(name);
  expect(await red.text()).not.toContain("Other");

  const { at } = hall.table(id).view(seats[0], { edition: "", from: 0 });
  const command = {
    type: "edit",
    id: hall
      .table(id)
      .view(seats[0], {})
      .state.pieces.find(({ side }) => side === "b").id,
    change: { prone: true },
  };
  await hall
    .table(id)
    .act(seats[0].id, { id: "1", at, action: { type: "run", command, roller: "app", override: false } });
  await blue.sees("Prone: no → yes");
  await blue.checksScreen();

  await hall.close(id);
  await red.sees("This link opens no seat");
  await red.page.goto(url);
  await red.sees(/start a game/i);
  expect(await red.text()).not.toContain("Your seat");
});
