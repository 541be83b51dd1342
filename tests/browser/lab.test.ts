import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { readPack } from "../../src/formats/pack/read.ts";
import { browsing, LAPTOP } from "../support/browser.ts";
import { json } from "../support/command.ts";

const visit = browsing();

async function open(link, options) {
  const user = await visit(options);
  await user.page.goto(`${user.page.url().split("#")[0]}#/lab/${link}`);
  return user;
}

test("odds follow the keys, and the address brings them back", async () => {
  const designer = await open("dice");
  await designer.sees("8 13.9% 41.7% 72.2%");
  await designer.type("Dice, such as 4d6kh3 or 2d6>=8", "1d4+");
  await designer.sees("ends too soon");
  await designer.type("Dice, such as 4d6kh3 or 2d6>=8", "7d10>=6");
  await designer.sees("write cs>=6");
  await designer.type("Dice, such as 4d6kh3 or 2d6>=8", "1d4+1");
  await designer.sees("3 25.0% 75.0% 50.0%");
  await designer.page.reload();
  await designer.sees("3 25.0% 75.0% 50.0%");
  await designer.page.locator(".lab-figure svg[role=img]").waitFor();
  expect(String(await designer.downloads("CSV"))).toContain("3,3,0.25,0.75,0.5");
  expect(String(await designer.downloads("SVG"))).toMatch(/^<svg[^>]* xmlns="http:.*<rect/s);
  await designer.checksScreen();
});

test("a shared link brings its pack, its pins and its sweep", async () => {
  // Two tests that each fail half of the time.
  const pack = { name: "Club", explosives: { "offensive-grenade": { blast: { tests: 2, radius: 50 } } } };
  const sender = await open(
    `blast?${new URLSearchParams({ explosive: "offensive-grenade", pack: JSON.stringify(pack) })}`,
  );
  await sender.tap("Pin with and without house rules");
  await sender.pick("Vary", "Destiny");
  await sender.pick("And also", "Explosive");
  const friend = await visit({ url: sender.page.url(), locale: "fr-FR", viewport: LAPTOP, colorScheme: "dark" });
  await friend.sees(/Club Au moins 1 dégât 75,0 % Dégâts moyens 1 /, ".lab-pins li");
  await friend.sees(/Dégâts moyens (?!1 )\d/, ".lab-pins > li + li");
  await friend.unfold("Le balayage en tableau");
  await friend.sees(/Grenade offensive 97,2 % 88,9 % 75,0 %/i);
  await friend.sees("--pack house-rules.yaml");
  expect(await readPack("saved", await friend.downloads("house-rules.yaml"))).toEqual(pack);
  await friend.checksScreen();
});

test("the command line on show gives the lab's odds", async () => {
  const designer = await open("fight");
  await designer.tap("Add a foe");
  await designer.type("SKILL", 6, 2);
  await designer.unfold("More conditions");
  await designer.tick("Foes come in turn");
  await designer.type("The hero's modifier", -1);
  const command = await designer.text(".lab-command");
  expect(command).toBe(
    "mitraille odds fight --kind shooting --hero 9/30 --foe 8/14 --foe 6/14 --in-turn --hero-modifier -1",
  );
  const { win } = await json(command.replace("mitraille ", ""));
  await designer.sees(`${(win * 100).toFixed(1)}%`, ".lab-glance");
  await designer.checksScreen();
});

test("the designer's questions", async () => {
  const designer = await open("fight?kind=classic&hero=9/2&foe=3/2&hero-damage=100");
  await designer.tap("Find out");
  await designer.tap(/^SKILL 7, 2 points 73.5%/);
  await designer.sees("--foe 7/2");
  const sapper = await open(
    "exchange?active=action=template,damage=15,ammo=AP&reactive=profile=perimeter-wall&goal=15",
  );
  await sapper.sees("3 orders, for a chance of 15.6% On average: 8.");
  await sapper.checksScreen();
});

test("a heat map can be cancelled, and the form still answers", async () => {
  const designer = await open(
    "fight?kind=vehicle&hero=9/200&foe=8/60&foe=8/60&x=foe-skill:1:20:1&y=hero-points:1:250:1",
  );
  const csv = designer.page
    .locator(".section", { has: designer.page.locator(".lab-axes") })
    .getByRole("button", { name: "CSV" })
    .last();
  await designer.sees("It can be exported once the sweep is finished");
  expect(await csv.isDisabled()).toBe(true);
  await designer.tap("Cancel");
  await designer.sees(/\d+ of 5,?000 Resume/);
  await designer.tap("Remove: Foe 2");
  await designer.type("To", 2, 1);
  await designer.page.locator("progress").waitFor({ state: "detached" });
  await designer.page.getByRole("img", { name: "Victory, SKILL (the foe)" }).waitFor();
  const [file] = await Promise.all([designer.page.waitForEvent("download"), csv.click()]);
  const rows = readFileSync(await file.path(), "utf8")
    .trim()
    .split("\r\n");
  expect(rows.map((row) => row.split(",").filter(Boolean).length)).toEqual([21, 21, 21]);
  await designer.checksScreen();
});

test("a damaged link says why, and leaves a way on", async () => {
  const friend = await open("shot?weapon=bow&pack=%7B%22name");
  await friend.sees("it may have been cut short");
  await friend.follow("Start afresh");
  for (const what of ["Barrage", "Shot", "Exchange"]) {
    await friend.tap(what);
    await friend.page.locator(".lab-figure svg[role=img]").first().waitFor();
    await friend.checksScreen();
  }
});
