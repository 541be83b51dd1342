import { expect, test } from "vitest";
import { browsing, LAPTOP } from "../support/browser.ts";

const visit = browsing();

async function add(gm, name, side, weapon, count = 1) {
  await gm.tap("Add characters");
  await gm.type("Name", name);
  await gm.choose("Other…");
  await gm.type("Name of the side", side);
  await gm.type("How many", count);
  await gm.pick("Main weapon", weapon);
  await gm.tap("Add");
  await gm.closes();
}

const tapIn = (gm, group, name) =>
  gm.page.getByRole("group", { name: group, exact: true }).getByRole("button", { name, exact: true }).click();

const markIn = (gm, group, name) =>
  gm.page.getByRole("group", { name: group, exact: true }).getByRole("radio", { name, exact: true }).click();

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
  await gm.type(/^Metres/, -3);
  await gm.sees("A number from 0 to");
  await gm.type(/^Metres/, 30);
  await gm.unfold("In the line of fire");
  await tapIn(gm, "Nearest to the shooter first", "Passer-by 1");
  await tapIn(gm, "Nearest to the shooter first", "Passer-by 2");
  // Four tests at one chance in two: each of the two is hit 15 times in 16.
  await gm.tap(/^Long burst, anywhere .* 1.88 stray/);
  await gm.sees(/(anywhere|limb|vital|tiny)\. On average, [\d.]+ of theirs down/i, ".tolls .why");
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
  expect(await gm.page.getByRole("button", { name: /^Fire/ }).count()).toBe(0);
  await gm.unfold("Overrule the rules");
  await gm.tap("Attack anyway");
  await gm.sees("It takes 9 cartridges, and the magazine has 6");
  await gm.tap("Reload");
  await gm.sees("Submachine gun, 15 + 36", ".dock");

  await gm.follow("Blast");
  await gm.pick("Thrown by", "Cobra");
  await gm.tap("Guard 2");
  await gm.tap("Guard 3");
  await markIn(gm, "Guard 2", "At their feet");
  await markIn(gm, "Guard 3", "10 m");
  // Two tests at one chance in two, after a throw that lands 7 times in 8.
  await gm.sees(/2 tests: 0.88 damage.*A charge that lands elsewhere is not counted/);
  await gm.checksScreen();
  await gm.tap("Throw · 87.5%");
  await gm.throws(4, 1, 1, 2);
  await gm.tap("Run");
  await gm.type("Number", 15);
  await gm.tap("OK");
  await gm.throws(6, 5, 5);
  await gm.sees("Guard 2 takes 1 (grazed), Guard 3 takes 2 (stunned)", ".dock");
  // The next grenade starts with nobody in its reach.
  expect(await gm.page.locator(".victim").count()).toBe(0);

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
  await tapIn(gm, "Targets, taken in turn", "Others…");
  await tapIn(gm, "Targets, taken in turn", "Passer-by ×2");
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
  await gm.tap(/^Guard 6: 3 wounds/);
  await gm.sees(/Guard 6 .*out of action/, ".lines");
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
  await gm.type("Chargeurs par tireur", 2);
  await gm.type("Pertes toutes les 10 s", 15);
  await gm.sees("Très dense", "mark");
  await gm.checksScreen();
  await gm.tap("Ouvrir le feu");
  await gm.page.getByRole("radio", { name: "Au moins une" }).click();
  // Untouched: under 5 on 2d6 (6 in 36), then under 8 (21 in 36).
  await gm.sees("90,3 %", ".runners .chance");
  await gm.unfold("Prévoir une traversée");
  await gm.sees("0,9 %", ".headline");
  await gm.checksScreen();
  await gm.tap("Tour suivant");
  await gm.sees(/Groupe 1 45 .*il en reste 1,5/);
  await gm.tap("Tour suivant");
  await gm.sees(/Tour 3 · 20 s · tir dense/i);

  await markIn(gm, "Tout le monde", /^À l’abri/);
  await gm.sees("Coureur 1 et 11 autres : à l’abri", ".dock");
  await markIn(gm, "Coureur 12", "Aux deux tiers abrité");
  await gm.tap("Vrais dés");
  await gm.tap("Tour suivant");
  await gm.throws(6, 6, 6, 5, 5);
  await gm.sees("Coureur 12 : 3 impacts", ".dock");
  await gm.tap("Vrais dés");
  await gm.tap("Tour suivant");
  await gm.sees(/aucun tir.*à court de munitions/i);
  expect(await gm.page.locator(".runners .chance").count()).toBe(12);
  await gm.tap("Cessez-le-feu");
  await gm.tap("Ouvrir le feu");
  await gm.sees(/Tour 1 · 0 s/i);
});

/** Five players with one weapon against eight guards with submachine guns, with real dice. */
async function skirmish(weapon) {
  const gm = await visit({ locale: "fr-FR" });
  await gm.tap("Nouvelle fusillade");
  await gm.tap("Ajouter des personnages");
  await gm.type("Nom", "Léa, Marc, Inès, Hugo, Zoé");
  await gm.pick("Arme principale", weapon);
  await gm.tap("Ajouter et continuer");
  await gm.sees("Zoé et 4 autres", ".added");
  await gm.page.keyboard.type("Garde");
  await gm.type("Combien", 8);
  await gm.choose("Adversaires");
  await gm.pick("Arme principale", "Pistolet mitrailleur");
  await gm.checksScreen();
  await gm.tap("Ajouter");
  await gm.closes();
  await gm.tap("Vrais dés");
  await gm.follow("Tir");
  return gm;
}

test("a rocket that misses is placed on the spot, and a volley spreads over the players", async () => {
  const gm = await skirmish("Lance-roquette");
  await markIn(gm, "Couvert : Garde 1", "Un tiers");
  await gm.sees("Instinct 3 (arme −1, couvert +1)", ".rolls");
  await tapIn(gm, "Près de la cible", "Garde 2");
  await gm.tap(/^Feu/);
  await gm.throws(1, 1, 1, 6);
  // 8 tests within 3 m, so 2 at 12 m and 1 at 24 m.
  await markIn(gm, "Garde 1", "12 m");
  await markIn(gm, "Garde 2", "24 m");
  await gm.checksScreen();
  await gm.tap("Faire exploser");
  await gm.throws(6, 6, 6);
  await gm.sees("Garde 1 : 2 dégâts (sonné), Garde 2 : 1 dégât", ".dock");

  await tapIn(gm, "Tireur", "Léa");
  await gm.sees("Recharger", ".actions .primary");
  await gm.tap("Recharger");
  await gm.sees("Lance-roquette, 1 + 2", ".dock");
  for (const who of ["Inès", "Hugo", "Zoé", "Garde 1"]) {
    await gm.tap("Passer");
    await gm.sees(who, ".dock");
  }
  await gm.tap(/^Feu/);
  await gm.tap("Lancer pour moi");
  await gm.sees("Salve : Garde 1 et 7 autres sur Léa et 4 autres", ".dock");
});

test("a shot, a grenade and a round under fire, by keyboard, with the focus always in view", async () => {
  const gm = await skirmish("Fusil de guerre");
  const { keyboard } = gm.page;
  const focused = () =>
    gm.page.evaluate(() => {
      const { activeElement: at, body } = document;
      const { x, y, width, height } = at.getBoundingClientRect();
      const seen = at !== body && at.contains(document.elementFromPoint(x + width / 2, y + height / 2));
      return { seen, text: (at.labels?.[0] ?? at).textContent };
    });
  async function reach(name, key = "Tab") {
    for (let presses = 0; presses < 100; presses++) {
      await keyboard.press(key);
      await expect.poll(focused).toMatchObject({ seen: true });
      if (name.test((await focused()).text)) return;
    }
    expect.fail(`${name} is out of reach`);
  }
  async function rolls(faces, outcome) {
    await keyboard.press("Enter");
    await gm.page.locator(".tray").waitFor();
    await keyboard.type(faces);
    await gm.sees(outcome, ".last-result");
    await expect.poll(focused).toMatchObject({ seen: true });
  }
  await reach(/^Garde 3$/, "Shift+Tab");
  await keyboard.press("Enter");
  await reach(/^Feu/);
  await rolls("4116", "Garde 3 : 3 dégâts");

  await reach(/^Explosion/);
  await keyboard.press("Enter");
  await reach(/^Garde 4$/, "Shift+Tab");
  await keyboard.press("Enter");
  await reach(/^5.m/);
  await keyboard.press("ArrowRight");
  await reach(/^Lancer/);
  await rolls("41166", "Garde 4 : 2 dégâts");

  await reach(/^Tir$/);
  await keyboard.press("Enter");
  await reach(/^Courir sous la mitraille/, "Shift+Tab");
  await keyboard.press("Enter");
  await expect.poll(focused).toMatchObject({ seen: true, text: "Ouvrir le feu" });
  await keyboard.press("Enter");
  await gm.sees("Sous le feu de 20 tireurs", ".dock");
  await reach(/^La mitraille/, "Shift+Tab");
  await keyboard.press("Enter");
  await gm.sees(/tir dense/i, "h2");
  await reach(/^Découvert/, "Shift+Tab");
  await keyboard.press("ArrowRight");
  await gm.sees("Zoé : au tiers abrité", ".dock");
  await reach(/^Tour suivant/);
  // Dense fire hits on 9, which Zoé's cover makes 10.
  await rolls("4511111145", /Léa : 1 impact$/);
});

test("a volley shows the odds of all of it, stops when its target falls, and says why it stars a mode", async () => {
  const gm = await visit();
  await gm.tap("New firefight");
  await add(gm, "Gunner", "Cartel", "Submachine gun", 4);
  await add(gm, "Cobra", "Players", "Light pistol");
  await add(gm, "Passer-by", "Crowd", "No weapon");
  await gm.follow("Shoot");
  await gm.tap(/^Long burst, anywhere .* 5.12 dmg/);
  await gm.sees("15.41 cart.");
  // Each burst fells Cobra 9 times in 16.
  await gm.sees("Cobra: down 96.3%", ".tolls");
  await gm.sees("no friend or bystander", ".why");
  await gm.unfold("In the line of fire");
  await tapIn(gm, "Nearest to the shooter first", "Passer-by");
  await gm.sees("Passer-by: harmed", ".tolls");
  await gm.checksScreen();
});

test("the GM's bonus holds for one attack, at one target", async () => {
  const gm = await ambush();
  await gm.follow("Shoot");
  const bonus = () => gm.page.locator(".attack .pair input").first().inputValue();
  await gm.type(/^GM/, 2);
  await expect.poll(bonus).toBe("2");
  await tapIn(gm, "Target", "Guard 2");
  await expect.poll(bonus).toBe("0");
  await gm.type(/^GM/, 1);
  await gm.tap("Real dice");
  await gm.tap(/^Fire/);
  await gm.tap("Cancel");
  await expect.poll(bonus).toBe("1");
  await gm.tap("Real dice");
  await gm.tap(/^Fire/);
  await gm.sees("Cobra attacks Guard 2", ".dock");
  await tapIn(gm, "Shooter", "Cobra");
  await expect.poll(bonus).toBe("0");
});

test("typing a capacity leaves the rounds in the magazine as they were", async () => {
  const gm = await ambush();
  await gm.page.locator(".lines .line-main").first().click();
  await gm.page.locator("dialog .card summary").click();
  const [capacity, loaded] = [0, 1].map((place) => gm.page.locator("dialog .card .pair input").nth(place));
  await loaded.fill("6");
  await capacity.selectText();
  await capacity.pressSequentially("30");
  await gm.tap("Save");
  await gm.sees("Submachine gun, 6 + 45", ".lines");
});
