import { expect, test } from "vitest";
import { browsing, LAPTOP } from "../support/browser.ts";

const visit = browsing();

/** SKILL 9, STAMINA 30, LUCK 10, FIREPOWER 10, ARMOUR 32. */
const HERO = [3, 2, 4, 4, 4, 3, 5];

test("a whole adventure with real dice, in French, with a reload in mid-roll and no network", async () => {
  const reader = await visit({ locale: "fr-FR", serviceWorkers: "allow" });
  await reader.page.waitForFunction(() => navigator.serviceWorker.controller);
  await reader.page.context().setOffline(true);
  await reader.page.reload();
  await reader.tap("Nouvelle aventure");
  await reader.tap("Vrais dés");
  await reader.tap("Tirer un héros");
  await reader.throws(...HERO);
  await reader.sees("HABILETÉ 9/9 ENDURANCE 30/30 CHANCE 10/10 PUISSANCE DE FEU 10/10 BLINDAGE 32/32");
  await reader.type("Aller au…", 88);
  await reader.tap("Tourner la page");
  await reader.tap("Marquer ce paragraphe");

  await reader.sees("91,7 % CHANCE");
  await reader.tap("Autres");
  await reader.sees("Course jusqu’à 24 39,1 %");
  await reader.checksScreen();
  await reader.tap(/^Tenter sa Chance/);
  await reader.throws(6, 5);
  await reader.sees("Malchanceux", ".dock");

  await reader.tap("Combat");
  await reader.type("HABILETÉ", 8);
  await reader.type("ENDURANCE", 14);
  // icepool 2.2.2 gives 0.9756 for this duel.
  await reader.sees("97,6 %");
  await reader.tap("Engager le combat");
  await reader.tap("Attaquer l’adversaire");
  await reader.throws(6, 6, 1);
  await reader.sees("Le héros attaque", ".tray");
  await expect.poll(() => reader.page.locator(".tray .grow .die:not(.idle)").count()).toBe(1);
  await reader.page.reload();
  await reader.throws(1);
  await reader.sees("Dégâts infligés par l’adversaire", ".tray");
  await reader.checksScreen();
  await reader.throws(5);
  await reader.sees("25/30");

  await reader.unfold("caractéristiques");
  await reader.tap(/^Prendre un médicament/);
  await reader.sees("On ne se soigne pas pendant un combat");
  await reader.tap("Renoncer");
  await reader.tap("Jusqu’au bout");
  await reader.throws(1, 1, 6, 6, 6, 1, 1, 6, 6, 6, 1, 1, 6, 6, 2);
  await reader.sees("Vous gagnez le combat");
  await expect.poll(() => reader.page.locator(".trend circle").count()).toBe(5);

  await reader.tap("Combat");
  await reader.choose("Motorisé");
  await reader.type("PUISSANCE DE FEU", 12);
  await reader.type("BLINDAGE", 40);
  await reader.unfold("Autres conditions");
  await reader.type("Dégâts infligés", 32, 1);
  await reader.checksScreen();
  await reader.tap("Engager le combat");
  await reader.sees(/Roquette sur l’adversaire conseillé 100 %/i);
  await reader.tap(/^Attaquer l’adversaire/);
  await reader.throws(6, 6, 1, 1);
  await reader.sees("Votre voiture est détruite");
  await reader.tap("Retour au 88");
  await reader.sees("ENDURANCE 30/30 CHANCE 10/10 PUISSANCE DE FEU 10/10 BLINDAGE 32/32");
});

test("an adventure with the app's dice: the sheet, a fight to the end, undo after a reload", async () => {
  const reader = await visit({ colorScheme: "dark" });
  await reader.checksScreen();
  await reader.tap("New adventure");
  await reader.sees("Roll up a hero");
  await reader.checksScreen();
  await reader.tap("Roll up a hero");
  await reader.follow("Kit");
  await reader.type("Add a note", "<img src=x onerror=alert(1)>");
  await reader.page.keyboard.press("Enter");
  await reader.sees("<img src=x onerror=alert(1)>", ".dock");
  await reader.tap("Barter");
  await reader.type("Credits: 200", -250);
  await reader.type("Item received", "Crowbar");
  await reader.tap("Make the deal");
  await reader.sees("Not enough: credits 200", "dialog");
  await reader.checksScreen();
  await reader.tap("Do it anyway");
  await reader.sees(/Credits 0 .*Crowbar/);
  await reader.checksScreen();

  await reader.follow("Read");
  await reader.tap("Fight");
  await reader.choose("By hand");
  await reader.type("SKILL", 101);
  await reader.sees("A whole number from 0 to 100");
  await reader.type("SKILL", 30);
  await reader.type("STAMINA", 12);
  await reader.tap("Start the fight");
  await reader.tap("To the end");
  await reader.sees("You are knocked out, but alive");

  await reader.page.reload();
  await reader.tap("Undo");
  await reader.sees(/Round 1/i);
  await reader.follow("Journal");
  await reader.sees(/To the end .* Undone .*Overridden by the table/);
  await reader.checksScreen();
  await reader.tap("Redo");
  await reader.tap(/^To the end/);
  await reader.tap("Free roll");
  await reader.type(/^Any dice/, "7d10>=6");
  await reader.sees("write cs>=6");
  await reader.type(/^Any dice/, "3d1+2");
  await reader.tap("Roll");
  await reader.sees("Total: 5");
  await reader.follow("See the rule");
  await reader.sees("4d6kh3", ".rule.current");
  await reader.checksScreen();
  await reader.page.goBack();
  await reader.sees("Total: 5");
});

test("a classic adventure under way is typed in, and Luck comes with its odds", async () => {
  const reader = await visit({ viewport: LAPTOP });
  await reader.tap("New adventure");
  await reader.pick("Book", "Another book of the series");
  await reader.unfold("Type in");
  await reader.type("Initial SKILL", 9);
  await reader.type("Initial STAMINA", 20);
  await reader.type("STAMINA now", 14);
  await reader.type("Initial LUCK", 7);
  await reader.tap("Take up this adventure");
  await reader.tap("Fight");
  await reader.type("SKILL", 9);
  await reader.type("STAMINA", 14);
  await reader.sees("with the fights ahead", ".headline");
  await reader.unfold("counts on up to 6 more fights");
  // It is ticked only once its step is saved.
  await reader.page.getByRole("radio", { name: "0", exact: true }).click();
  // Iain Johnston's table gives 0.5854 for 14 against 14 with LUCK 7.
  await reader.sees("58.5%");
  await reader.sees(/Odds 58.5% → \d/);
  await reader.tap("Start the fight");
  await reader.tap("Real dice");
  await reader.tap("Attack the foe");
  await reader.sees("The foe attacks", ".tray");
  await reader.page.keyboard.type("1166");
  await reader.sees(/Test your Luck\?.*best/i, ".tray");
  await reader.checksScreen();
  await reader.tap(/^Test your Luck/);
  await reader.throws(1, 1);
  await reader.sees("The foe: −4", ".dock");
  await reader.sees("LUCK 6/7");
});

test("what is typed outlives a reload and a cancelled tray, and so do finished rounds", async () => {
  const reader = await visit();
  const typed = (name) => reader.page.getByRole("textbox", { name, exact: true }).inputValue();
  await reader.tap("New adventure");
  await reader.unfold("Type in");
  await reader.type("Initial SKILL", 9);
  await reader.sees(/^Take up this adventure$/, ".actions");
  await reader.page.reload();
  await reader.tap("Take up this adventure");
  for (const [score, value] of Object.entries({ STAMINA: 30, LUCK: 8, FIREPOWER: 10, ARMOUR: 32 }))
    await reader.type(`Initial ${score}`, value);
  await reader.checksScreen();
  await reader.page.locator(".actions .primary").click();
  await reader.sees("SKILL 9/9 STAMINA 30/30 LUCK 8/8 FIREPOWER 10/10 ARMOUR 32/32");

  await reader.tap("Real dice");
  await reader.tap("Fight");
  await reader.type("SKILL", 8);
  await reader.type("STAMINA", 14);
  await reader.unfold("Other conditions");
  await reader.type("Lost before round 1", "1d6");
  await reader.tap("Start the fight");
  await reader.tap("Cancel");
  expect([await typed("SKILL"), await typed("STAMINA")]).toEqual(["8", "14"]);
  await reader.tap("Start the fight");
  await reader.throws(2);
  await reader.tap("To the end");
  await reader.throws(1, 1, 6, 6, 5, 6, 6, 1, 1, 3, 1);
  await expect.poll(() => reader.page.locator(".tray .grow .die:not(.idle)").count()).toBe(1);
  await reader.page.reload();
  await reader.tap("Cancel");
  await reader.sees("Stopped after round 2. The hero: −3, the foe: −5", ".dock");
  await reader.sees(/Round 3/i, "main");
  await reader.checksScreen();
  await reader.tap("Break off");
  await reader.tap("Fight");
  expect(await typed("SKILL")).toBe("");
});
