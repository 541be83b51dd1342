import { expect, test } from "vitest";
import { browsing, LAPTOP } from "../support/browser.ts";

const visit = browsing();

const HEADINGS = "Name;MOV;CC;BS;PH;WIP;ARM;BTS;W;Weapons;Skills;SWC;Cost";
const row = (name, weapons, skills, swc, cost) => `${name};10-10;13;12;10;12;1;0;1;${weapons};${skills};${swc};${cost}`;
const LINE = Array.from({ length: 10 }, (_, n) => row(`Line ${n + 1}`, "Combi Rfle, Knife", "", 0, 10));
const RED = [
  HEADINGS,
  row("Captain", "2 Pist Assaut", "Lt, Strategos N2, Dispositif de Piratage Plus", 1, 40),
  ...LINE,
  row("Gunner", "HMG", "Irregular", 2.5, 20),
].join("\n");
const BLUE = [HEADINGS, row("Ghost", "2 combi rfle", "CH: Camouflage, Seed-Embryo, Lieutenant", 0.5, 33)].join("\n");
const SCENARIO =
  "format: 1\nkind: scenario\ngame: campaign\ntitle: Ford\nplayers: {a: Red, b: Blue}\nforcePoints: 150\n";

test("an army is explained, counted, judged and flagged, and keeps its secrets", async () => {
  const user = await visit();
  const { page } = user;
  await user.tap("New scenario");
  await user.sees("STATION NINE");
  await user.uploads("ford.yaml", SCENARIO);
  await user.follow("Forces");
  await user.tap("From a roster");
  await user.sees("Or paste here");
  await user.type("Or paste here", RED);
  await user.sees(/1 unknown name.*10 things to check/i);
  await user.checksScreen();
  await user.tap("Do you mean combi rifle?");
  await expect.poll(() => user.text()).not.toMatch(/things to check/i);
  await user.tap("Keep this roster");
  await user.sees("Everyone listed");
  const everyone = page.getByRole("checkbox", { name: "Everyone listed" });
  await everyone.check();
  await user.sees(/160\/150 points 3.5\/3 SWC 12 troopers Group 1: 10 regular orders Group 2: 1 regular order, 1 irr/);
  await user.sees(/Lieutenant: Captain.*not legal.*160 points.*3.5 SWC/);
  await user.checksScreen();
  await user.tap("Add 12");
  await user.closes();
  await user.sees(
    /Captain assault pistol, assault pistol.*By hand: Strategos 2, Hacking Device Plus \(played in part\)/,
  );
  expect(await user.text()).not.toContain("Lieutenant: Captain");
  await user.checksScreen();
  await user.tap("Lieutenant, for Red alone");
  await user.sees("Lieutenant: Captain");
  await user.tap("Hide the secrets again");

  await page.reload();
  await page.setViewportSize(LAPTOP);
  await page.getByRole("button", { name: "From a roster" }).nth(1).click();
  await user.sees("Import another");
  await user.tap("Import another");
  await user.type("Or paste here", BLUE);
  await user.sees(/Ghost.*combi rifle, combi rifle/);
  await user.tap("Keep this roster");
  await user.sees("Add 1");
  await user.tap("Add 1");
  await user.closes();
  await user.sees("Army list, for Blue alone");
  expect(await user.text()).not.toMatch(/Ghost|Seed-Embryo|33\/150|Lieutenant: /);
  await user.tap("Army list, for Blue alone");
  await user.sees(/33\/150 points 0.5\/3 SWC 1 trooper .*Lieutenant: Ghost/);
  await user.checksScreen();

  await user.choose("Red");
  await user.tap("Begin the game");
  await user.sees("Captain, to apply by hand: Strategos 2", ".order");
  expect(await user.text()).not.toContain("Lieutenant: Ghost");
});
