import { test } from "vitest";
import { browsing } from "../support/browser.ts";

const visit = browsing();

const SCENARIO = `
format: 1
kind: scenario
game: campaign
title: Last shot
players: {a: Red, b: Blue}
forces:
  a:
    - {name: Alpha, weapons: [panzerfaust], used: [panzerfaust], traits: [sapper], foxhole: true}
  b:
    - {name: Bravo, weapons: [flash-pulse]}
`;

test("a weapon's uses run out, and a foxhole counts against a flash pulse", async () => {
  const table = await visit();
  await table.tap("New scenario");
  await table.uploads("shot.yaml", SCENARIO);
  await table.choose("Red");
  await table.tap("Real dice");
  await table.tap("Begin the game");
  await table.tap("+ Bravo");
  await table.tap(/^Shoot( ★)?$/);
  await table.checksScreen();
  await table.tap("Declare: shoot");
  await table.tap(/^Shoot( ★)?$/);
  await table.sees("Bravo shoots, burst 1, on 7 (WIP 13, cover −3, Mimetism −3)");
  await table.tap("React: shoot");
  await table.tap("End the order");
  await table.throws(20, 7, 1);
  await table.sees(/blinded for 1 turn/);
  await table.sees(/0 of 2 left/);
  await table.checksScreen();
  await table.follow("Forces");
  await table.tap(/Alpha/);
  await table.sees("Panzerfaust: uses left", "dialog");
  await table.checksScreen();
});
