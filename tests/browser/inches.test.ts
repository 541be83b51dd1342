import { expect, test } from "vitest";
import { browsing } from "../support/browser.ts";

const visit = browsing();

const SCENARIO = `
format: 1
kind: scenario
game: campaign
title: The Yard
players: {a: Red, b: Blue}
forces:
  a: [{name: Alpha, mov: 15-10, weapons: [rifle], at: [10, 25]}]
  b: [{name: Bravo, weapons: [rifle], at: [52.5, 25], facing: 180}]
map: {size: [80, 40]}
`;

test("a device set to inches shows and takes inches, and the game stays in centimetres", async () => {
  const user = await visit();
  const { page } = user;
  const field = (name) => page.getByRole("textbox", { name, exact: true }).first();
  const home = page.url();
  await user.tap("Settings");
  await user.choose("Inches");
  await user.checksScreen();
  await page.keyboard.press("Escape");
  await user.tap("New scenario");
  await user.sees("STATION NINE");
  await user.uploads("yard.yaml", SCENARIO);
  await user.follow("Map");
  await user.choose("Ruler");
  await page.locator(".map-frame").scrollIntoViewIfNeeded();
  const { x, y, width, height } = await page.locator(".map-frame .sheet").boundingBox();
  // Half of the map's 80 cm.
  await page.mouse.move(x + width / 4, y + height / 4);
  await page.mouse.down();
  await page.mouse.move(x + (3 * width) / 4, y + height / 4, { steps: 4 });
  await page.mouse.up();
  await user.sees("16″", "output.figure");
  await user.type("It is really, inches", 32);
  await user.tap("Set the scale");
  await expect
    .poll(async () => Number(await page.locator(".map-frame .sheet").getAttribute("width")))
    .toBeCloseTo(160, 0);
  await user.tap(/^Undo/);
  await user.follow("Mission");
  await user.choose("Red");
  await user.tap("Begin the game");
  await user.sees("Declare: move");
  await user.unfold(/ranges and cover/i);
  // The bases are 2.5 cm across, so their edges are 40 cm apart.
  await expect.poll(() => field("Bravo, inches").inputValue()).toBe("16");
  await user.type("Bravo, inches", 11);
  await user.tap(/^One more: Bravo/i);
  expect(await field("Bravo, inches").inputValue()).toBe("12");
  expect(await user.text()).not.toMatch(/\bcm\b/);
  await user.checksScreen();
  await user.tap(/^Declare: move/);
  await user.follow("Journal");
  await user.sees("Alpha to Bravo, 12″");

  await user.follow("Forces");
  await user.tap(/Alpha/);
  expect(await field("MOV 1").inputValue()).toBe("6");
  // A MOV is kept in whole centimetres, which must not disturb the typing.
  await field("MOV 2").fill("");
  await field("MOV 2").pressSequentially("12");
  expect(await field("MOV 2").inputValue()).toBe("12");
  await field("MOV 2").fill("3");
  await field("MOV 1").focus();
  expect(await field("MOV 2").inputValue()).toBe("3.2");
  await page.keyboard.press("Escape");

  await user.follow("Journal");
  await user.tap("Settings");
  await user.choose("Centimetres");
  await user.sees("Alpha to Bravo, 30 cm");
  await user.choose("Inches");

  await page.goto(`${home}#/lab/exchange?active=bs%3D12,weapon%3Drifle&range=30&x=range`);
  await page.reload();
  await expect.poll(() => field("Range (inches)").inputValue()).toBe("12");
  expect(await field("To").inputValue()).toBe("48");
  await user.type("Range (inches)", 20);
  await expect.poll(() => page.url()).toContain("range=50");
  await user.unfold(/sweep as a table/i);
  await user.sees(/Range \(inches\) 2 4 6 .* 48/i);
});
