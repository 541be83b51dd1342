import { expect, test } from "vitest";
import { browsing, LAPTOP } from "../support/browser.ts";

const visit = browsing();

const UNDER = {
  lieutenant: "weapons: [rifle], traits: [camouflage, lieutenant]",
  irregular: "weapons: [sniper-rifle], mov: 15-10, traits: [camouflage, irregular]",
  impetuous: "weapons: [rifle], traits: [camouflage, impetuous]",
  remote: "weapons: [hmg], mov: 15-15, base: 55, traits: [camouflage, remote]",
  mine: "kind: mine",
};

const scenarioWith = (hidden) => `
format: 1
kind: scenario
game: campaign
title: The Hide
players: {a: Red, b: Blue}
forces:
  a:
    - {name: Alpha, weapons: [rifle], at: [10, 10]}
    - {name: Ghost, marker: true, at: [20, 25], ${hidden}}
  b: [{name: Bravo, weapons: [rifle], at: [50, 25], facing: 180}]
map: {size: [80, 40]}
`;

/** The words, the controls and the drawing, once the odds have stopped coming in. */
async function screenOf({ page, text }) {
  const shapes = () =>
    page.evaluate(() => ({
      controls: [...document.querySelectorAll("button, input")].map((one) =>
        [one.ariaLabel, one.ariaPressed, one.ariaDisabled, one.disabled].join(),
      ),
      drawn: [...document.querySelectorAll("svg circle, svg rect, svg polyline, svg path")].map((shape) =>
        ["r", "x", "y", "cx", "cy", "points", "d", "fill-opacity"].map((key) => shape.getAttribute(key)).join(),
      ),
    }));
  const read = async () => ({ text: (await text()).replace(/\d+:\d\d(:\d\d)?/g, ""), ...(await shapes()) });
  let [last, still] = [await read(), 0];
  while (still < 3) {
    await page.waitForTimeout(100);
    const now = await read();
    still = JSON.stringify(now) === JSON.stringify(last) ? still + 1 : 0;
    last = now;
  }
  return last;
}

async function screensWith(hidden) {
  const table = await visit({ viewport: LAPTOP });
  const { page } = table;
  const screens = {};
  const look = async (name) => {
    screens[name] = await screenOf(table);
  };
  await table.tap("New scenario");
  await table.sees("STATION NINE");
  await table.uploads("hide.yaml", scenarioWith(hidden));
  await table.choose("Red");
  await table.tap("Begin the game");
  await table.sees("Declare: move");
  await look("an open trooper");
  await page.locator(".order").getByRole("button", { name: "Marker 1", exact: true }).first().click();
  await table.unfold(/ranges and cover/i);
  await page.locator(".order [role=application]").first().focus();
  for (const key of [...Array(12).fill("ArrowRight"), "Enter"]) await page.keyboard.press(key);
  await table.sees(/ cm · earns an ARO: Bravo/i);
  await look("the marker's move");
  await table.tap(/chance of being hit/i);
  await page.locator(".threat").waitFor();
  await look("the danger map");
  for (const tab of ["Map", "Orders"]) {
    await table.follow(tab);
    await look(tab);
  }
  await table.tap("Orders, for Red alone");
  const peeked = await screenOf(table);
  await table.tap("Hide the secrets again");
  await page.locator(".order").getByRole("button", { name: "Marker 1", exact: true }).first().click();
  await look("hidden again");
  await page.context().close();
  return { screens, peeked };
}

test("until its owner peeks, every screen is the same whatever a marker hides", { timeout: 240_000 }, async () => {
  const seen = {};
  for (const [name, hidden] of Object.entries(UNDER)) seen[name] = await screensWith(hidden);
  for (const name of Object.keys(UNDER)) expect(seen[name].screens, name).toEqual(seen.mine.screens);
  expect(JSON.stringify(seen.mine.screens)).not.toContain("Ghost");
  expect(seen.lieutenant.peeked.text).toMatch(/1\s+lieutenant's/);
  expect(seen.irregular.peeked.text).toMatch(/1\s+irregular/);
  expect(seen.impetuous.peeked.text).toMatch(/hold back Marker 1/i);
  expect(seen.remote.peeked.text).toMatch(/2\s+regular orders/);
});
