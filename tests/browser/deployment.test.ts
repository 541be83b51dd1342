import { expect, test } from "vitest";
import { browsing } from "../support/browser.ts";

const visit = browsing();

/** Twelve troopers, of whom the first have these skills. */
function listOf(name, skills) {
  const row = (place) =>
    `${name} ${place + 1},10-10,13,11,11,13,1,0,1,"rifle, antipersonnel mines",${skills[place] ?? ""},${place < 8 ? 1 : 2}`;
  return [
    "name,MOV,CC,BS,PH,WIP,ARM,BTS,W,weapons,skills,group",
    ...Array.from({ length: 12 }, (_, place) => row(place)),
  ].join("\n");
}

async function enlist(user, list) {
  await user.type("Or paste here", list);
  await user.sees("Keep this roster");
  await user.tap("Keep this roster");
  await user.sees("Everyone listed");
  await user.page.getByRole("checkbox", { name: "Everyone listed" }).check();
  await user.tap("Add 12");
  await user.closes();
}

/** In centimetres, on a map 120 cm square. */
async function tapMap({ page }, x, y) {
  const sheet = page.locator(".map-frame .sheet").last();
  await sheet.scrollIntoViewIfNeeded();
  const box = await sheet.boundingBox();
  await page.mouse.click(box.x + (box.width * x) / 120, box.y + (box.height * y) / 120);
}

test("two pasted lists are deployed on a blank map, and their reserves come in", async () => {
  const user = await visit();
  const { page } = user;
  await user.tap("New scenario");
  await user.tap("Start from an empty table");
  await user.follow("Forces");
  await user.tap("From a roster");
  await user.sees("Or paste here");
  await enlist(user, listOf("Red", ["Infiltration", "AD: Combat Jump", "Minelayer"]));
  await page.getByRole("button", { name: "From a roster" }).nth(1).click();
  await user.sees("Import another");
  await user.tap("Import another");
  await enlist(user, listOf("Blue", ["CH: TO Camouflage"]));

  await user.follow("Map");
  await user.tap("Start a blank map");
  await user.sees(/Player 1: 30 cm from the south edge · 11 to place/);
  await user.unfold("Player 2: special deployments");
  await page.getByRole("button", { name: /Player 2 alone/ }).click();
  await user.tick("Hidden deployment");
  await user.sees(/north edge · 11 to place/);
  await user.unfold("Player 2: special deployments");
  await user.tap("Deploy the rest");
  await expect.poll(() => page.getByRole("button", { name: "Deploy the rest" }).count()).toBe(1);
  await user.tap("Deploy the rest");
  await expect.poll(() => page.getByRole("button", { name: "Deploy the rest" }).count()).toBe(0);
  await user.checksScreen();

  // The first of the line is the infiltrator, and the last has no skill.
  await tapMap(user, 114.5, 96);
  await tapMap(user, 114, 70);
  await user.sees("must deploy within 30 cm");
  await tapMap(user, 5.5, 96);
  await tapMap(user, 20, 45);
  await user.sees("40.0% Red 1, Infiltration, on 8");
  await user.follow("Orders");
  await user.choose("Player 1");
  await user.checksScreen();
  await user.tap("Begin the game");

  await user.sees("Turn 1");
  await user.tap("Red 2");
  await user.tap("Choose where it comes in");
  await user.sees("55.0%", "dialog[open]");
  await tapMap(user, 60, 70);
  await user.tap("Jump");
  await user.closes();
  await user.sees("Declare: enter the table");
  await user.tap("Declare: enter the table");
  await user.sees(/Hidden trooper \d/i);
  await page.getByRole("button", { name: /Player 2 alone/ }).click();
  await user.sees(/Appear, to react|earns no ARO/);
  await user.checksScreen();
});
