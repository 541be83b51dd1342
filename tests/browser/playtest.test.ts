import { expect, test } from "vitest";
import { planOf, playRound } from "../../src/playtest/plan.ts";
import { reportOf } from "../../src/playtest/report.ts";
import { runPlaytest } from "../../src/playtest/run.ts";
import { variantOf } from "../../src/playtest/variant.ts";
import { Speaker } from "../../src/text/say.ts";
import { browsing } from "../support/browser.ts";
import { DUEL } from "../support/playtest.ts";

const visit = browsing();

test("the lab playtests a file to the report that Node gives, and stops when asked", async () => {
  const designer = await visit();
  const { page } = designer;
  await page.goto(`${page.url().split("#")[0]}#/lab`);
  await designer.follow("Playtest");
  await page
    .locator(".playtest input[type=file]")
    .setInputFiles({ name: "duel.yaml", mimeType: "text/yaml", buffer: Buffer.from(DUEL) });
  await designer.pick("Blue: level", "Easy");
  await designer.type("Games", "4");
  await designer.tap("Play the games");
  await designer.sees("4 games from seed 1.");
  const plan = planOf([variantOf(DUEL, "en")], { games: 4, levels: ["normal", "easy"] });
  const speaker = new Speaker("en");
  const report = reportOf(await runPlaytest(plan, [async (index) => playRound(plan, index)]), speaker);
  expect(JSON.parse(await designer.downloads("Save the report"))).toEqual(report);
  await designer.sees(`Blue easy ${speaker.percent(report.sides[1].wins)}`);
  expect(await page.locator(".playtest-heat .fall").count()).toBe(report.heat.falls.filter(Boolean).length);
  await designer.checksScreen();

  await designer.type("Games", "100000");
  await designer.tick("Compare with a variant, on the same seeds");
  await designer.tap("Play the games");
  await page.getByRole("heading", { name: "What the variant changes" }).waitFor();
  await designer.tap("Stop");
  await designer.sees("Stopped after");
});
