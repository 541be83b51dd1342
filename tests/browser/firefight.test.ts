import { expect, test } from "vitest";
import { browsing, LAPTOP } from "../support/browser.ts";

const visit = browsing();

async function add(gm, name, side, weapon, count = 1) {
  await gm.tap("Add characters");
  await gm.type("Name", name);
  await gm.page.getByLabel("Side").fill(side);
  await gm.type("How many", count);
  await gm.pick("Main weapon", weapon);
  await gm.tap("Add");
  await gm.closes();
}

const tapIn = (gm, group, name) =>
  gm.page.getByRole("group", { name: group, exact: true }).getByRole("button", { name, exact: true }).click();

async function ambush(options) {
  const gm = await visit(options);
  await gm.tap("New firefight");
  await add(gm, "Cobra", "Players", "Submachine gun");
  await add(gm, "Guard", "Cartel", "Light pistol", 6);
  await add(gm, "Passer-by", "Crowd", "No weapon", 2);
  return gm;
}

test("an ambush with real dice: a burst into a crowd, covering fire, a reload, a grenade, and all of it undone", async () => {
  const gm = await ambush();
  await gm.checksScreen();
  const start = await gm.text(".lines");
  await gm.tap("Real dice");
  await gm.follow("Shoot");
  await tapIn(gm, "Target", "Guard 1");
  await gm.unfold("In the line of fire");
  await tapIn(gm, "Nearest to the shooter first", "Passer-by 1");
  await tapIn(gm, "Nearest to the shooter first", "Passer-by 2");
  // Four tests at one chance in two: each of the two is hit 15 times in 16.
  await gm.tap(/^Long burst, anywhere .* 1.88 stray/);
  await gm.checksScreen();
  await gm.tap(/^Fire/);
  // Two successes, a failed awareness test, then four Destiny tests for each passer-by.
  await gm.throws(6, 4, 5, 1, 2, 3, 4, 1, 1, 1, 1);
  await gm.sees("Guard 1 takes 6 (dead), Passer-by 1 takes 1 (grazed)", ".dock");

  await gm.unfold("Covering fire from Cobra");
  await gm.tap(/^Guard 2 crosses 50.0%/);
  await gm.throws(4);
  await gm.sees("Guard 2 does not dare to cross", ".dock");

  await tapIn(gm, "Shooter", "Cobra");
  await tapIn(gm, "Target", "Guard 2");
  await gm.tap(/^Fire/);
  await gm.sees("It takes 9 cartridges, and the magazine has 6");
  await gm.tap("Reload");
  await gm.sees("submachine gun, 15 + 36", ".dock");

  await gm.follow("Blast");
  await gm.pick("Thrown by", "Cobra");
  await gm.tap("Guard 2");
  await gm.tap("Guard 3");
  await gm.type("Guard 2, metres", -3);
  await gm.sees("A number from 0 to");
  await gm.type("Guard 2, metres", 0);
  await gm.type("Guard 3, metres", 8);
  await gm.sees("2 tests: 1 damage");
  await gm.checksScreen();
  await gm.tap("Throw · 87.5%");
  await gm.throws(4, 1, 1, 2);
  await gm.tap("Run");
  await gm.type("Number", 15);
  await gm.tap("OK");
  await gm.throws(6, 5, 5);
  await gm.sees("Guard 2 takes 1 (grazed), Guard 3 takes 2 (stunned)", ".dock");

  await gm.follow("Table");
  for (let step = 0; step < 4; step++) await gm.tap("Undo");
  await gm.sees(start, ".lines");
});

test("an ambush with the app's dice, on a laptop: the estimate, the armoury, a volley, then the table's own base game", async () => {
  const gm = await ambush({ viewport: LAPTOP, colorScheme: "dark" });
  await gm.unfold("How is it likely to go?");
  await gm.sees(/Estimate .* Cartel .*% ± .*An estimate from 2000 simulated fights/);
  await gm.tap("Armoury");
  await gm.tap("Autocannon");
  await gm.sees(/1000 m.*Full auto: hits \d/, "dialog");
  await gm.checksScreen();
  await gm.tap("Close");
  await tapIn(gm, "Shooter", "Guard ×6");
  await tapIn(gm, "Target", "Passer-by ×2");
  await gm.tap(/^Fire · \d/);
  await gm.sees("Volley: Guard 1 and 5 others", ".dock");
  await gm.sees(/Guard 1 .*Light pistol, 8 \+ 27/, ".lines");
  await gm.checksScreen();

  await gm.unfold("Base game");
  await gm.page.getByRole("radio", { name: "My own base game" }).click();
  await gm.sees("there are no odds");
  await tapIn(gm, "Shooter", "Cobra");
  await tapIn(gm, "Target", "Guard 6");
  await gm.tap("Fire");
  await gm.throws(3);
  await gm.tap("Passed");
  await gm.throws(1);
  await gm.sees("Guard 6 takes 3", ".dock");
});

test("from the home screen to a first result under fire takes three taps", async () => {
  const gm = await visit();
  await gm.tap("Run under fire");
  await gm.tap("Open fire");
  await gm.tap("Next round");
  await gm.sees("Under fire, round 1", ".dock");
});

test("a beach landing, in French: 60 shooters thin out over 12 runners and a machine gun", async () => {
  const gm = await visit({ locale: "fr-FR" });
  await gm.tap("Courir sous la mitraille");
  await gm.type(/^Coureurs/, 12);
  await gm.type("Tireurs", 60);
  await gm.type("Rounds par chargeur", 2);
  await gm.type("Chargeurs chacun", 2);
  await gm.type("Pertes par 10 s", 15);
  await gm.sees("Très dense", "mark");
  await gm.checksScreen();
  await gm.tap("Ouvrir le feu");
  await gm.page.getByRole("radio", { name: "Au moins une" }).click();
  // Untouched: under 5 on 2d6 (6 in 36), then under 8 (21 in 36).
  await gm.sees("90,3 %", ".runners li");
  await gm.unfold("Prévoir une traversée");
  await gm.sees("0,9 %", ".headline");
  await gm.checksScreen();
  await gm.tap("Round suivant");
  await gm.sees(/Groupe 1 45 .*il en reste 1,5/);
  await gm.tap("Round suivant");
  await gm.sees(/Round 3 · 20 s · densité dense/i);

  await gm.pick("Tout le monde d’un coup…", "À l’abri");
  await gm.sees("Corrigé à la main", ".dock");
  await gm.pick("Coureur 12", "Abrité aux deux tiers");
  await gm.tap("Vrais dés");
  await gm.tap("Round suivant");
  await gm.throws(6, 6, 6, 5, 5);
  await gm.sees("Coureur 12 : 3 impacts", ".dock");
  await gm.tap("Vrais dés");
  await gm.tap("Round suivant");
  await gm.sees(/densité nulle.*à court de munitions/i);
  expect(await gm.page.locator(".runners li").count()).toBe(12);
});
