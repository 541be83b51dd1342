import { expect, test } from "vitest";
import { browsing, LAPTOP } from "../support/browser.ts";

const visit = browsing();

async function turnTo(reader, paragraph) {
  await reader.type("Turn to…", paragraph);
  await reader.tap("Turn the page");
  await reader.sees(`§ ${paragraph}`, ".paragraph");
}

const onMap = (reader) =>
  reader.page.locator(".spot").evaluateAll((spots) => spots.map((spot) => Number(spot.dataset.paragraph)));

const scrolls = (reader) => reader.page.locator("main .panel").evaluate((box) => box.scrollHeight > box.clientHeight);

test("a book is learnt in one attempt, and its fight is ready in the next attempt and in the next game", async () => {
  const reader = await visit();
  await reader.tap("New adventure");
  await reader.tap("Roll up a hero");
  await turnTo(reader, 20);
  await reader.tap("One less: STAMINA");
  await reader.sees("Use the med-kit");
  expect(await scrolls(reader)).toBe(false);
  await turnTo(reader, 31);
  await reader.tap("Fight");
  await reader.type("SKILL", 40);
  await reader.type("STAMINA", 12);
  await reader.tap("Start the fight");
  await reader.tap("To the end");
  await reader.tap("Try again");

  await reader.tap("Turn to 20");
  await reader.tap(/^STAMINA − 1/);
  await reader.checksScreen();
  await reader.tap("Turn to 31 1 death there.");
  await reader.sees(/\(40\/12\) 0% Ready to start/, ".due");
  await reader.tap("Change this fight");
  expect(await reader.page.getByRole("textbox", { name: "SKILL", exact: true }).inputValue()).toBe("40");

  await reader.follow("Notebook");
  await reader.page.locator('[data-paragraph="20"]').click();
  await reader.type("Another way, to paragraph", 77);
  await reader.tap(/^Remove.*STAMINA − 1/);
  await reader.type("Your note", "<b>Go left</b>");
  await reader.checksScreen();
  await reader.tap("Save");
  await expect.poll(() => onMap(reader)).toEqual([1, 20, 31, 77]);
  await reader.checksScreen();
  await reader.choose("List");
  await reader.sees(/Leads to 31, 77. <b>Go left<\/b> § 31 You are here, fight.*1 death here § 77 Unexplored/);

  await reader.follow("Home");
  await reader.tap("New adventure");
  await reader.sees("Road 1 (3 paragraphs)");
  await reader.checksScreen();
  await reader.tap("Roll up a hero");
  await reader.tap("Turn to 20");
  await reader.sees("<b>Go left</b>");
  await reader.sees(/^31 77$/, ".ways");
  await reader.tap("The adventure ends here");
  await reader.tap("I have won");
  await reader.sees(/You have won.*Try again/, "main");
});

test("the shipped adventure hides what is not reached, and its file is edited, exported and imported", async () => {
  const reader = await visit({ locale: "fr-FR", viewport: LAPTOP });
  await reader.tap(/La Route du sel/);
  await reader.tap("Tirer un héros");
  await reader.sees("Port-Cendre");
  await reader.page.locator(".due .option").click();
  await reader.tap(/^Couper par les salines/);
  await reader.sees(/Tenter sa Chance \d/, ".due");
  await reader.checksScreen();

  await reader.follow("Carnet");
  await expect.poll(() => onMap(reader)).toEqual([1, 2, 3, 10, 11]);
  await reader.page.locator('[data-paragraph="2"]').click();
  await reader.sees("pas encore passé", "dialog");
  await reader.tap("Fermer");
  await reader.tick("Tout dévoiler");
  await expect.poll(async () => (await onMap(reader)).length).toBeGreaterThan(15);
  const file = await reader.downloads("Exporter");

  const broken = "game: road\nparagraphs:\n  1:\n    to: nulle part\n";
  await reader.tap("Texte");
  await reader.type("Carnet", broken);
  await reader.tap("Enregistrer");
  await reader.sees(/ligne 4/i, "dialog .alarm");
  await reader.page.reload();
  await reader.tap("Texte");
  expect(await reader.page.locator("textarea").inputValue()).toBe(broken);
  await reader.type("Carnet", broken.replace("nulle part", "3"));
  await reader.tap("Enregistrer");
  await expect.poll(() => onMap(reader)).toEqual([1, 3]);
  await reader.tap("Annuler");
  await expect.poll(async () => (await onMap(reader)).length).toBeGreaterThan(15);

  await reader.follow("Accueil");
  await reader.sees("Importer");
  await reader.uploads("sel.yaml", file);
  await reader.tap("Tirer un héros");
  await reader.sees("Port-Cendre");
  // The tabs of earlier releases.
  await reader.page.goto(`${reader.page.url()}/trials`);
  await reader.sees("Port-Cendre");
});

test("the shipped adventure is played to an ending on a phone, with real dice and no typing", async () => {
  const reader = await visit();
  const follow = async (due, ...faces) => {
    await reader.sees(due, ".due");
    await reader.page.locator(".due .option").click();
    await reader.throws(...faces);
  };
  const take = (paragraph) => reader.tap(new RegExp(`(→|Turn to) ${paragraph}\\b`));
  await reader.tap(/The Salt Road/);
  await reader.tap("Real dice");
  await reader.tap("Roll up a hero");
  await reader.throws(3, 2, 4, 4, 4, 3, 5);
  await follow("Med-kit − 7");
  await take(3);
  await follow("Test your Luck", 1, 1);
  await take(10);
  await take(14);
  await follow("Roll 1d6", 3);
  await take(22);
  await take(43);
  await follow("STAMINA + 6");
  await take(27);
  await reader.sees("Shut. Needs: Toll token.");
  await reader.checksScreen();
  await take(30);
  await follow("Test your SKILL", 6, 6);
  await take(32);
  await follow("ARMOUR − 2d6", 3, 4);
  await follow("Test your Luck", 6, 6);
  await take(34);
  await follow("You have failed");
  await reader.sees(/ARMOUR 25\/32.*Try again/, "main");

  await reader.follow("Notebook");
  await expect.poll(() => reader.page.locator(".spot.here").textContent()).toBe("34 †1");
  const [here, tools] = await Promise.all(
    [".spot.here", ".chart-tools"].map((one) => reader.page.locator(one).boundingBox()),
  );
  expect(here.y + here.height).toBeLessThan(tools.y);

  await reader.follow("Read");
  await reader.tap("Another sheet…");
  await reader.sees(/Your hero Freeway Fighter/i);
  await reader.tap("Change");
  await reader.page.getByRole("combobox", { name: "Book", exact: true }).selectOption("classic");
  await reader.sees("STAMINA 2d6+12");
});
