import { expect, test } from "vitest";
import { browsing, LAPTOP } from "../support/browser.ts";

const visit = browsing();

const UNDER = {
  plain: "weapons: [rifle], traits: [camouflage]",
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
  const walks = async (key) => {
    await page.locator(".board [role=application]").first().focus();
    for (const one of [...Array(12).fill(key), "Enter"]) await page.keyboard.press(one);
  };
  const passes = () =>
    page
      .locator(".order .actions")
      .getByRole("button", { name: /^(No ARO|Let it pass)/ })
      .click();
  await table.choose("Blue");
  await table.tap("Begin the game");
  await table.sees("Declare: move");
  await look("the rival's first skill");
  await table.tap(/^Declare: move/);
  await table.sees("Show it to Red alone");
  await look("the marker's ARO");
  await passes();
  await table.sees(/second skill/i);
  await look("the rival's second skill");
  await table.tap(/^End the order/);
  await table.tap("End turn");
  await table.sees("Orders, for Red alone");
  await look("an open trooper");
  await page.locator(".order").getByRole("button", { name: "Marker 1", exact: true }).first().click();
  await table.unfold(/ranges and cover/i);
  await walks("ArrowRight");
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
  await table.tap(/^Declare: move/);
  const onward = [await screenOf(table)];

  const isRefused = /reason that is secret/.test(onward[0].text);
  await (isRefused ? table.tap("Why, for Red alone") : passes());
  const last = await screenOf(table);
  if (!isRefused) onward.push(last);
  await page.context().close();
  return { screens, peeked, onward, last };
}

test("until its owner peeks, every screen is the same whatever a marker hides", { timeout: 240_000 }, async () => {
  const seen = {};
  for (const [name, hidden] of Object.entries(UNDER)) seen[name] = await screensWith(hidden);
  for (const name of Object.keys(UNDER)) expect(seen[name].screens, name).toEqual(seen.mine.screens);
  expect(JSON.stringify(seen.mine.screens)).not.toContain("Ghost");
  for (const name of ["lieutenant", "irregular", "remote"]) expect(seen[name].onward, name).toEqual(seen.plain.onward);
  expect(seen.plain.last.text).toMatch(/second skill/i);
  // The rules let neither take a regular order to move, and only their owner learns why.
  expect(seen.impetuous.onward).toEqual(seen.mine.onward);
  expect(seen.impetuous.last.text).toMatch(/Marker 1 has an impetuous order/);
  expect(seen.mine.last.text).toMatch(/Marker 1 cannot do that/);
  expect(seen.lieutenant.peeked.text).toMatch(/1\s+lieutenant's/);
  expect(seen.irregular.peeked.text).toMatch(/1\s+irregular/);
  expect(seen.impetuous.peeked.text).toMatch(/hold back Marker 1/i);
  expect(seen.remote.peeked.text).toMatch(/2\s+regular orders/);
});

async function ledBy(leader) {
  const table = await visit();
  const trooper = (name) => `{name: ${name}, weapons: [rifle], traits: [${name === leader ? "lieutenant" : ""}]}`;
  const forces = `forces: {a: [${trooper("Alpha")}, ${trooper("Echo")}], b: [${trooper("Bravo")}]}`;
  await table.tap("New scenario");
  await table.sees("STATION NINE");
  await table.uploads(
    "led.yaml",
    `format: 1\nkind: scenario\ngame: campaign\ntitle: Led\nplayers: {a: Red, b: Blue}\n${forces}`,
  );
  await table.choose("Red");
  await table.tap("Begin the game");
  await table.sees("Declare: move");
  const screens = [await screenOf(table)];
  await table.checksScreen();
  await table.tap("Lieutenant's order, for Red alone");
  await screenOf(table);
  const hasOrder = (await table.page.getByRole("radio", { name: "Lieutenant's" }).count()) > 0;
  await table.follow("Forces");
  screens.push(await screenOf(table));
  await table.tap(/^Alpha/);
  await table.sees("Lieutenant, for Red alone", "dialog[open]");
  screens.push(await screenOf(table));
  await table.tap("Lieutenant, for Red alone");

  const isTicked = await table.page.getByRole("checkbox", { name: "Lieutenant", exact: true }).isChecked();
  return { screens, peeked: [hasOrder, isTicked] };
}

test("until its owner peeks, no screen tells which open trooper leads", async () => {
  const [alpha, echo] = [await ledBy("Alpha"), await ledBy("Echo")];
  expect(alpha.screens).toEqual(echo.screens);
  expect([alpha.peeked, echo.peeked]).toEqual([
    [true, true],
    [false, false],
  ]);
});
