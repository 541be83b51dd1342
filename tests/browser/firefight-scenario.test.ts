import { test } from "vitest";
import { browsing } from "../support/browser.ts";

const visit = browsing();

const DUEL = `
format: 1
kind: scenario
game: firefight
title: Duel
players: {a: Red, b: Blue}
rounds: 1
objectives:
  - {text: Stay standing, points: 2, side: a, survive: Ash}
  - {text: Have the last word, points: 3}
characters:
  - {name: Ash, side: a, weapons: light-pistol}
  - {name: Birch, side: b, weapons: light-pistol}
`;

test("a firefight's scenario is opened, ticked by hand, and ends with its last round", async () => {
  const player = await visit();
  await player.tap("New firefight");
  await player.sees("THE WITNESS");
  await player.uploads("endless.yaml", DUEL.replace("rounds: 1", ""));
  await player.sees("this fight might never end");
  await player.uploads("duel.yaml", DUEL);
  await player.sees("Red 2 · Blue 0 · round 1 of 1");
  await player.page.getByRole("checkbox", { name: "Blue" }).click();
  await player.sees("Red 2 · Blue 3");
  await player.checksScreen();
  await player.page.getByRole("link", { name: "Shoot" }).click();
  await player.tap("Pass");
  await player.sees("ROUND 1: BIRCH");
  await player.tap("Pass");
  await player.sees("The last round is over. Victory: Blue, 3 to 2.");
});
