import { expect, test } from "vitest";
import { browsing } from "../support/browser.ts";

const visit = browsing();

/** Plays on to an ending, by the star where there is one and else by the first way. */
async function readOn(reader, isAdvised) {
  const { page } = reader;
  const button = (name) => page.getByRole("button", { name });
  const moves = [
    page.locator(".actions").getByRole("button", { name: "To the end" }),
    page.locator(".passage .option:has(.best)"),
    page.locator(".due .option"),
    page.locator(".ways li:not(.shut) button"),
  ];
  let stars = 0;
  while (!(await button("Try again").count())) {
    await expect.poll(() => page.locator("[aria-busy=true]").count(), { timeout: 60_000 }).toBe(0);
    const counts = await Promise.all(moves.map((move) => move.count()));
    const before = await reader.text("main");
    if (!isAdvised) expect(counts[1]).toBe(0);
    if (counts[1] > 0) stars++;
    await moves
      .find((_, place) => counts[place] > 0)
      ?.first()
      .click();
    if (counts.some(Boolean)) await expect.poll(() => reader.text("main"), { timeout: 60_000 }).not.toBe(before);
  }
  return stars;
}

test("the shipped adventure is played twice on a phone, the second time on its advice", async () => {
  const reader = await visit();
  await reader.tap(/The Salt Road/);
  await reader.tap("Roll up a hero");
  await reader.sees("Cinder Quay");
  await readOn(reader, false);
  await reader.tap("Try again");
  await reader.tap("Advise me on the ways (spoils)");
  await reader.sees(/% Chance to reach the winning end/i, "[aria-label='The plan']");
  await reader.unfold("Goal and assumptions");
  await reader.checksScreen();
  expect(await readOn(reader, true)).toBeGreaterThan(0);
});

test("a paragraph of the map becomes the goal, and the advice can be stopped", async () => {
  const reader = await visit({ locale: "fr-FR" });
  await reader.tap(/La Route du sel/);
  await reader.tap("Tirer un héros");
  await reader.page.locator(".due .option").click();
  await reader.follow("Carnet");
  await reader.page.locator('[data-paragraph="3"]').click();
  await reader.tap(/^Viser/);
  await reader.follow("Lecture");
  await reader.sees(/autoroute → 2 0\s%.*salines → 3.*100\s%/, ".ways");
  await reader.checksScreen();
  await reader.unfold("But et hypothèses");
  await reader.tap("Ne plus conseiller");
  await expect.poll(() => reader.text(".ways")).not.toContain("%");
});
