import { describe, expect, test } from "vitest";
import { handOf } from "../support/board-hand.ts";
import { browsing, LAPTOP } from "../support/browser.ts";

const visit = browsing();

const yard = (map = "map: {size: [60, 60], walls: [{line: [[15, 0], [15, 15]]}]}") => `
format: 1
kind: scenario
game: campaign
title: The Yard
players: {a: Red, b: Blue}
forces:
  a:
    - {name: Sierra, weapons: [rifle]${map && ", at: [5, 4]"}}
    - {name: Alpha, weapons: [rifle]${map && ", at: [10, 10]"}}
  b:
    - {name: Bravo, weapons: [rifle]${map && ", at: [40, 20], facing: 180"}}
    - {name: Delta, weapons: [rifle]${map && ", at: [50, 4]"}}
${map}`;

async function begin(scenario, options) {
  const table = await visit(options);
  await table.tap("New scenario");
  await table.sees("STATION NINE");
  await table.uploads("yard.yaml", scenario);
  await table.choose("Red");
  await table.tap("Real dice");
  await table.tap("Begin the game");
  return table;
}

// Three dice on 14 against one on 14, as counted by hand in whole-order.test.ts.
const DUEL = /Alpha: down 15\.2% Bravo: down 58\.2%/;
const FELLS_BRAVO = [10, 9, 2, 5, 9, 20];

describe.each([
  ["touch", { hasTouch: true, isMobile: true }],
  ["mouse", { viewport: LAPTOP }],
])("by %s", (by, options) => {
  test("a turn is played on the board, and a move and shot is three taps", async () => {
    const table = await begin(yard(), options);
    const hand = await handOf(table, by === "touch", 60, ".stakes");
    await table.page.locator(".within-reach").waitFor();
    const { width, height } = await table.page.locator(".map-frame").boundingBox();
    const window = table.page.viewportSize();
    expect((width * height) / (window.width * window.height)).toBeGreaterThan(0.55);

    await hand.drag([10, 10], [10, 24], () =>
      expect
        .poll(() => table.page.locator(".move-readout text").allTextContents())
        .toEqual(["10 cm · 1 ARO", "Goes down 15.2%"]),
    );
    await expect.poll(() => table.page.locator('[data-choice="Bravo"]').allTextContents()).toEqual(["58.2%"]);
    await hand.tap([40, 20]);
    await table.sees("10 cm · ARO · Bravo: shoot → Alpha (rifle)", ".plan-notes");
    await table.sees(DUEL, ".stakes");
    await table.checksScreen();
    await hand.press("Move, then shoot");
    expect(hand.taps).toBe(3);
    await table.throws(...FELLS_BRAVO);
    await table.sees("Bravo: unconscious", ".dock");

    await hand.drag([5, 4], [5, 22], () => table.page.locator(".move-readout").waitFor());
    await hand.press("Double move", false);
    await table.sees("No orders are left");
    await hand.press("End turn", false);
    await table.sees("Turn 1: Blue", ".dock");
    expect(hand.taps).toBe(6);
  });
});

test("by keyboard, the AROs can be chosen, and the shot comes back as it was meant", async () => {
  const table = await begin(yard(), { viewport: LAPTOP });
  const { keyboard } = table.page;
  await table.page.locator(".map-frame").focus();
  for (const key of ["n", "n", "Enter", ...Array(12).fill("ArrowDown"), "Enter"]) await keyboard.press(key);
  await table.sees(/10 cm.*Bravo/, ".plan-notes");
  await table.tap("Bravo: down 58.2%");
  await table.tap("Choose the AROs");
  await table.tap(/^Dodge/);
  await table.tap("React: dodge");
  await table.sees(/Then: shoot Bravo/, ".actions [type=submit]");
});

test("with no map, the same order is its measure and three taps", async () => {
  const table = await begin(yard(""));
  await table.tap("Alpha");
  await table.tap("+ Bravo");
  await table.tap("Bravo: down 58.2%");
  await table.sees(DUEL, ".stakes");
  await table.checksScreen();
  await table.tap("Move, then shoot");
  await table.throws(...FELLS_BRAVO);
  await table.sees("Bravo: unconscious", ".dock");
});
