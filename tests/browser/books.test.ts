import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { browsing } from "../support/browser.ts";

const visit = browsing();

const typed = (reader, name) =>
  reader.page.getByRole("textbox", { name, exact: true }).evaluateAll((fields) => fields.map(({ value }) => value));

test("a book is described, and its hero fights pasted foes with a weapon that was typed once", async () => {
  const reader = await visit();
  await reader.tap("New adventure");
  const game = reader.page.url();
  await reader.follow("Describe another book");
  await reader.tap("New pack");
  await reader.tap("Add: Gamebooks");
  const text = await reader.page.getByRole("textbox", { name: "YAML or JSON" }).inputValue();
  await reader.type("YAML or JSON", text.replace("2d6+12", "2d6+"));
  await reader.sees(/Line \d+.*stamina\.roll/i, "dialog");
  await reader.type("YAML or JSON", text.replace("2d6+12", "2d6+2").replace("gold: 0", "Arrows: 6"));
  await reader.tap("Save");
  await reader.sees(/My book .*STAMINA 2d6\+2.*Arrows 6/);
  await reader.checksScreen();

  await reader.page.goto(game);
  await reader.pick("Book", "My book (My rules)");
  await reader.pick("You also take", "Potion of Fortune");
  await reader.checksScreen();
  await reader.tap("Real dice");
  await reader.tap("Roll up a hero");
  await reader.throws(3, 6, 6, 1);
  await reader.sees("SKILL 9/9 STAMINA 14/14 LUCK 7/7");
  await reader.tap("Fight");
  await reader.tap("Paste");
  await reader.type("The foes, as the book prints them", "SKILL STAMINA\nOGRE 9 14\nIMP 5");
  await reader.sees("Line 3: a foe needs both of its numbers");
  await reader.type("The foes, as the book prints them", "SKILL STAMINA\nOGRE 9 14\nIMP 5 4");
  expect(await typed(reader, "STAMINA")).toEqual(["14", "4"]);
  await reader.tap("Remove: IMP");
  // Iain Johnston's table gives 0.5854 for 14 against 14 with LUCK 7.
  await reader.sees("58.5%");

  await reader.follow("Kit");
  await reader.sees(/Arrows 6 .*Potion of Fortune 1/);
  await reader.type("Add an item", "Axe");
  await reader.page.keyboard.press("Enter");
  await reader.tap("Axe");
  await reader.choose("In a fight");
  await reader.type("Damage dealt", 14);
  await reader.checksScreen();
  await reader.tap("Save");
  await reader.closes();
  await reader.follow("Read");
  await reader.sees("With Axe (damage 14)");
  await reader.unfold("Other conditions");
  await reader.tick("I may escape");
  await reader.tick("An ally fights beside me");
  await reader.checksScreen();
  await reader.tick("An ally fights beside me");
  await reader.tap("Start the fight");
  await reader.tap(/^Attack OGRE/);
  await reader.throws(1, 1, 6, 6);
  await reader.sees("You wound OGRE for 14");
  await reader.tap(/^Leave it/);
  await reader.sees("You win the fight");
});

test("a save of TitanCompanion opens from Home, and a pasted vehicle chooses its kind of fight", async () => {
  const reader = await visit({ locale: "fr-FR", permissions: ["clipboard-read", "clipboard-write"] });
  await reader.sees("Importer");
  await reader.uploads("167.xml", readFileSync("tests/fixtures/titan/167.xml"));
  await reader.sees("HABILETÉ 8/9 ENDURANCE 22/31 CHANCE 11/11 PUISSANCE DE FEU 10/10 BLINDAGE 19/33");
  await reader.tap("Combat");
  await reader.page.evaluate(() => navigator.clipboard.writeText("BUGGY\nPUISSANCE DE FEU : 9 BLINDAGE : 15"));
  await reader.page.getByRole("textbox", { name: "HABILETÉ", exact: true }).press("ControlOrMeta+V");
  await expect.poll(() => typed(reader, "BLINDAGE")).toEqual(["15"]);
  await reader.checksScreen();
  await reader.follow("Sac");
  await reader.sees(/Grenade.*2.*Turbo.*Vérifiez votre CHANCE/);
  await reader.checksScreen();
});
