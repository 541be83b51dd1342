import { expect, test } from "vitest";
import { MemoryLedger } from "../../src/engine/memory-ledger.ts";
import { printGame } from "../../src/formats/save/print.ts";
import { firefight } from "../../src/games/firefight/game.ts";
import { browsing } from "../support/browser.ts";
import { armed } from "../support/firefight.ts";
import { Driver } from "../support/game-driver.ts";

const visit = browsing();

const YARD = `
format: 1
kind: scenario
game: campaign
title: The Yard
players: {a: Red, b: Blue}
forces:
  a: [{name: Alpha, weapons: [rifle]}, {name: Sierra, weapons: [rifle]}]
  b: [{name: Bravo, weapons: [rifle]}, {name: Delta, weapons: [rifle], traits: [camouflage], marker: true}]
`;

const LINE = ".computer-line";

test("the computer answers an order in a Campaign, and waits once it is undone", async () => {
  const player = await visit();
  await player.tap("New scenario");
  await player.sees("STATION NINE");
  await player.uploads("yard.yaml", YARD);
  await player.pick("Blue: played by", "Computer, hard");
  await player.choose("When I tap");
  await player.choose("Red");
  await player.tap("Begin the game");
  await player.tap("Alpha");
  await player.tap("+ Bravo");
  await player.tap("Bravo: down 58.2%");
  await player.tap("Move, then shoot");
  // Three dice on 14 against one on 14, as counted by hand in whole-order.test.ts.
  await player.sees(/Bravo: shoot → Alpha.*Bravo: down 58\.2% · Alpha: down 15\.2%/, LINE);
  await player.checksScreen();
  await player.page.reload();
  await player.choose("Quickly");
  await player.sees(/Then: shoot Bravo/, ".actions [type=submit]");

  await player.tap("Undo");
  await player.sees("Bravo: shoot → Alpha", LINE);
  expect(await player.page.locator(".countdown").count()).toBe(0);
  await player.tap("Let it play");
  await player.sees(/Then: shoot Bravo/, ".actions [type=submit]");
  await player.follow("Journal");
  await player.sees("The computer’s reason");
  await player.follow("Forces");
  await player.tap(/^Marker 1/);
  await player.sees(/Marker 1/i, "dialog[open]");
  expect(await player.text("dialog[open]")).not.toMatch(/Blue|Delta/);
});

test("a game master hands a group's turn to the computer, and takes a hint", async () => {
  const ledger = new MemoryLedger();
  const guard = (n) => ({ name: `Guard ${n}`, side: "Foes", group: "Guard", war: 1, ...armed("light-pistol") });
  const ana = { name: "Ana", side: "Players", war: 1, ...armed("light-pistol") };
  await new Driver(firefight, ledger).play({ type: "add", sheets: [ana, guard(1), guard(2)] });
  const saved = printGame({ game: "firefight", name: "Yard", entries: (await ledger.read(0)).entries });
  const gm = await visit();
  await gm.uploads("yard.json", saved, "application/json");
  await gm.follow(/Yard/);
  await gm.tap("Hint");
  await gm.sees(/Ana.*%/, LINE);
  await gm.checksScreen();
  await gm.tap("No thanks");
  await gm.tap("Pass");
  await gm.tap("Play this group for me");
  await gm.sees(/Guard.*%/, LINE);
  await gm.type("Metres to its target", 12);
  await gm.sees(/Guard.*%/, LINE);
  await gm.tap("Measured: play");
  await gm.sees(/Guard/, ".last-result");
  await gm.tap(/Guard.*→|Guard.*Ana/);
  await gm.sees("The computer’s reason", "dialog[open]");
});
