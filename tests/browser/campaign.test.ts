import { expect, test } from "vitest";
import { browsing, LAPTOP } from "../support/browser.ts";

const visit = browsing();

const SCENARIO = `
format: 1
kind: scenario
game: campaign
title: The Pass
players: {a: Red, b: Blue}
defender: a
turns: 2
objectives:
  - {side: a, points: 5, text: Fly out}
forces:
  a:
    - {name: Alpha, weapons: [rifle]}
    - {name: Ghost, marker: true, weapons: [sniper-rifle], traits: [camouflage]}
  b:
    - {name: Bravo, weapons: [rifle]}
    - {name: Delta, weapons: [rifle]}
pieces:
  - {kind: beacon, name: Beacon}
  - {kind: rescue-shuttle, name: Shuttle, side: a}
`;

test("a scenario is played to its end with real dice, its secrets kept, and its series goes on", async () => {
  const table = await visit();
  await table.tap("New scenario");
  await table.sees("STATION NINE");
  await table.checksScreen();
  await table.uploads("broken.yaml", SCENARIO.replace("sniper-rifle", "snipr-rifle"));
  await table.sees(/broken\.yaml.*14.*sniper-rifle/);
  await table.uploads("pass.yaml", SCENARIO);
  await table.choose("Red");
  await table.checksScreen();
  await table.tap("Real dice");
  await table.tap("Begin the game");
  await table.tap("Orders, for Red alone");
  await table.sees("2 regular orders");
  await table.tap("Hide the secrets again");

  await table.tap("+ Bravo");
  await table.tap("It has cover");
  await table.checksScreen();
  await table.tap("Declare: move");
  await table.tap(/^Shoot( ★)?$/);
  await table.sees("Bravo shoots, burst 1, on 14 (BS 11, range +3)");
  await table.checksScreen();
  await table.tap("React: shoot");
  await table.sees("Alpha shoots, burst 3, on 11 (BS 11, range +3, cover −3)");
  await table.tap("Then: shoot");
  // Two hits beat Bravo's 5, and a save of 9 fails against damage 13 with ARM 1 and cover.
  await table.throws(10, 9, 2, 5, 9, 20);
  await table.sees("Bravo: unconscious", ".dock");

  await table.tap("Remove: Bravo");
  await table.tap("+ Beacon");
  await table.tap("Operate");
  await table.tap("Declare: operate");
  await table.tap("End the order");
  await table.tap("No");
  await table.tap("Choose the landing place");
  await table.type("Where the shuttle will land", "Behind the silo");
  await table.tap("Save");
  await table.sees("Show it to Red alone");
  await table.tap("End turn");
  await table.sees("Turn 1: Blue", ".dock");
  for (const tab of ["Forces", "Journal", "Orders"]) {
    await table.follow(tab);
    await table.checksScreen();
    expect(await table.text()).not.toMatch(/Ghost|sniper|silo/i);
  }

  await table.tap("End turn");
  await table.tap("Declare: land");
  await table.tap("Orders, for Red alone");
  await table.sees(/RED.* 2 regular orders/);
  await table.page.locator(".last-result").click();
  await table.sees("Behind the silo", "dialog");
  await table.tap("Close");
  const warning = table.page.waitForEvent("dialog").then((dialog) => dialog.dismiss().then(() => dialog.message()));
  await table.tap("Undo");
  expect(await warning).toContain("told a secret");

  await table.tap("Alpha");
  await table.tap("+ Shuttle");
  await table.tap("Get in");
  await table.tap("Declare: get in");
  await table.tap("End the order");
  await table.sees("Alpha: in Shuttle", ".dock");
  await table.tap("End turn");
  await table.tap("Declare: take off");
  await table.sees("Turn 2: Blue", ".dock");
  await table.tap("End turn");
  await table.sees("The game is over");
  await table.tick("Red");
  await table.sees("Total 5 0");
  await table.tap("Next game of the series");
  await table.tap(/Fever in the Delta/i);
  await table.sees(/The Pass, game 2/i);
  await table.sees("Total 5 0");
  await table.follow("Forces");
  await table.sees(/RED .*Alpha .* BLUE .*Bravo rifle 1\/1/);
});

const HANGAR = `
format: 1
kind: scenario
game: campaign
title: The Hangar
players: {a: Red, b: Blue}
forces:
  a:
    - {name: Alpha, at: [10, 10]}
    - {name: Rover, weapons: [chain-rifle], traits: [remote, synchronised], controller: Alpha, at: [10, 14]}
  b: [{name: Bravo, at: [70, 30], facing: 180}]
pieces: [{kind: adav, name: Hawk, side: a, at: [6, 30], size: 8}]
map: {size: [80, 40], walls: [{line: [[35, 0], [35, 18]]}]}
`;

test("an order is played by keyboard alone, with the focus always in view", async () => {
  const table = await visit();
  await table.tap("New scenario");
  await table.sees("STATION NINE");
  await table.uploads("hangar.yaml", HANGAR);
  await table.choose("Red");
  await table.tap("Begin the game");
  const { page } = table;
  const focus = () =>
    page.evaluate(() => {
      const held = document.activeElement;
      const { x, y, width, height } = held.getBoundingClientRect();
      const shown = held.contains(document.elementFromPoint(x + Math.min(width / 2, 12), y + height / 2));
      return shown && held !== document.body ? held.ariaLabel || held.textContent || held.tagName : undefined;
    });
  const tabTo = async (name) => {
    for (let presses = 0; presses < 60; presses++) {
      await page.keyboard.press("Tab");
      await expect.poll(focus).toBeDefined();
      if (name.test(await focus())) return;
    }
    throw new Error(`Tab never reaches ${name}`);
  };
  await table.sees("Declare: move");
  await page.getByRole("link", { name: "Home" }).focus();
  await tabTo(/^Map$/);
  for (const key of [...Array(4).fill("ArrowDown"), "Enter"]) await page.keyboard.press(key);
  await table.sees(/ cm · earns an ARO: Bravo/i);
  await tabTo(/^Declare: move/);
  // Rover is out of range of Bravo, and does not fire on its own side's ADAV instead.
  for (const next of [/^React: /, /^Then: shoot\s*Bravo · \d/]) {
    await page.keyboard.press("Enter");
    await expect.poll(focus).toMatch(next);
  }
  await page.keyboard.press("Enter");
  await table.sees("Alpha: shoot → Bravo", ".dock");
  await expect.poll(focus).toBeDefined();
});

test("a scenario is played without its map, and an order that only moves is one tap", async () => {
  const table = await visit();
  await table.tap("New scenario");
  await table.sees("STATION NINE");
  await table.uploads("hangar.yaml", HANGAR);
  await table.choose("Red");
  await table.choose("We do, with a tape");
  await table.tap("Begin the game");
  await table.sees(/2 regular orders.*what Alpha sees/i);
  await table.tap("Just move");
  await table.sees("1 regular order");
});

test("a scenario is made in the app, in French, exported, and played with the app's dice", async () => {
  const table = await visit({ viewport: LAPTOP, locale: "fr-FR", colorScheme: "dark" });
  await table.tap("Nouveau scénario");
  await table.tap("Partir d’une table vide");
  await table.follow("Mission");
  await table.tap(/^Modifier.*mission/);
  await table.type("Titre", "Le hangar");
  await table.tick("En intérieur");
  await table.unfold("Exceptions aux règles");
  await table.checksScreen();
  await table.tap("Enregistrer");
  await table.closes();
  await table.tap(/^Ajouter.*Joueur 1/);
  await table.type("Nom", "Colosse");
  await table.pick("Type", "TAG");
  await table.tap("Ajouter");
  await table.sees("interdits en intérieur", "dialog");
  await table.checksScreen();
  await table.pick("Type", "Infanterie lourde");
  await table.pick("Ajouter une arme…", "Lance-flammes léger");
  await table.tap("Ajouter");
  await table.closes();
  await table.tap(/^Ajouter.*Joueur 2/);
  await table.type("Nom", "Vigile");
  await table.type("Combien", 3);
  await table.tap("Ajouter");
  await table.closes();
  expect(String(await table.downloads("Exporter le scénario"))).toMatch(
    /title: Le hangar.*indoor: true.*light-flamethrower/s,
  );
  await table.choose("Joueur 1");
  await table.tap("Commencer la partie");
  await table.tap("+ Vigile 1");
  await table.tap(/^Tirer/);
  await table.sees(/Conseillé/i);
  await table.checksScreen();
  await table.tap(/^Déclarer.*tirer/);
  await table.tap(/^Réagir/);
  await table.tap("Finir l’ordre");
  // The dice are the app's, so a survivor may have to give ground before the order ends.
  await expect
    .poll(async () => {
      await table.page.locator(".tray .spread button").evaluateAll((answers) => answers.at(-1)?.click());
      return table.page.getByRole("button", { name: /^Fin.* tour/ }).count();
    })
    .toBe(1);
  await table.sees(/Colosse tire, rafale 3/);
});

/** Counts the worker's looks ahead, and keeps every question from it once `window.stalled` is set. */
function watchWorker() {
  const post = Worker.prototype.postMessage;
  Worker.prototype.postMessage = function (message, ...rest) {
    if (window.stalled) return;
    if (message.argumentList?.[0]?.value === "stakesAhead")
      this.addEventListener("message", ({ data }) => {
        if (data.id === message.id) window.foreseen = data.value.value?.key;
      });
    post.call(this, message, ...rest);
  };
}

test("the AROs open with odds solved ahead, which are those solved on the spot and go with their question", async () => {
  const table = await visit({ before: watchWorker });
  const { page } = table;
  await table.tap("New scenario");
  await table.sees("STATION NINE");
  await table.uploads("pass.yaml", SCENARIO);
  await table.choose("Red");
  await table.tap("Begin the game");
  await table.tap("+ Bravo");
  await page.waitForFunction(() => window.foreseen?.includes('"react"'));
  await page.evaluate("window.stalled = true");
  await table.tap("Declare: move");
  await table.sees("React: shoot");
  const ahead = await table.text(".stakes");
  expect(ahead).toMatch(/Alpha.*\d%/);

  await table.tap("Dodge");
  await table.sees("React: dodge");
  expect(await page.locator(".stakes").count()).toBe(0);

  await page.reload();
  await table.tap(/^Shoot( ★)?$/);
  await table.sees(ahead, ".stakes");
});
