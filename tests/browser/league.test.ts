import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { browsing, LAPTOP } from "../support/browser.ts";

const visit = browsing();

const scenario = (players) => `format: 1
kind: scenario
game: campaign
title: Le Quai
${players}
turns: 2
objectives:
  - { text: Tenir le quai, points: 3 }
  - { text: Ouvrir le hangar, points: 2 }
`;

async function addForce(user, player, army) {
  await user.tap(`Ajouter une force\u00a0: ${player}`);
  await user.sees(/Copiée de|Ou collez ici/, "dialog[open]");
  if (/Copiée de/.test(await user.text("dialog[open]"))) await user.tap("En importer un autre");
  await user.uploads(`${army}.csv`, readFileSync(`examples/armies/${army}.fr.csv`));
  await user.tap("Garder cet effectif");
  await user.sees(/Copiée de/, "dialog[open]");
  await user.pick("Copiée de", `Effectif\u00a0: ${army}`);
  await user.tap("Ajouter");
  await user.closes();
}

async function begin(user, isEmpty = false) {
  await user.page.getByRole("radio", { name: /^(Anne|ZOE)$/ }).check();
  await user.tap("Commencer la partie");
  if (isEmpty) await user.tap("Passer outre");
  await user.page.waitForURL(/order$/);
  await user.follow("Mission");
}

async function score(user, objective, player) {
  const box = user.page.getByRole("group", { name: objective }).getByRole("checkbox", { name: player });
  await box.click();
  await expect.poll(() => box.isChecked()).toBe(true);
}

const standings = (user, rows) => user.sees(rows.join(" "), ".table tbody");

async function shot(user, name) {
  await user.checksScreen();
  if (process.env.SHOTS) await user.page.screenshot({ path: `${process.env.SHOTS}/${name}.png` });
}

test("an organiser runs three players and four games, in French, typing nothing twice", async () => {
  const club = await visit({ locale: "fr-FR" });
  await club.tap("Campagne de club");
  await club.type("Nouveaux joueurs", "Anne, Bruno, Zoé,");
  await club.tap("Ajouter");
  await addForce(club, "Anne", "harbour-guard");
  await addForce(club, "Bruno", "marsh-raiders");
  await club.follow("Règlement");
  await club.page.getByRole("radio", { name: "Pertes et objets" }).click();
  await club.sees("garde ce qu’elle a emporté");
  await shot(club, "terms");

  // On paper, Anne loses her captain, who costs 48 of her 300 points.
  await club.follow("Classement");
  await club.tap("Partie sur papier");
  await club.type("Points d’objectif\u00a0: Anne", 2);
  await club.type("Points d’objectif\u00a0: Bruno", 6);
  await club.unfold("Anne");
  await club.pick("Capitaine du port", "Mort");
  await club.type("Objets emportés, un par ligne", "Disque de données\n");
  await shot(club, "paper");
  await club.tap("Enregistrer");
  await standings(club, ["1. Bruno 3 1 0 0 6", "2. Anne 0 0 0 1 2", "3. Zoé 0 0 0 0 0"]);

  // In the app, she plays without him.
  await club.tap("Nouvelle partie");
  await club.sees("252 pts", "dialog[open]");
  await club.page.locator("dialog button.card").first().waitFor();
  await shot(club, "new-game");
  await club.uploads("quai.yaml", scenario(""));
  await club.closes();
  await club.follow("Forces");
  await club.sees("Mitrailleur des docks");
  expect(await club.text()).not.toMatch("Capitaine du port");
  await club.follow("Mission");
  await begin(club);
  await score(club, "Tenir le quai", "Anne");
  await club.tap("Terminer la partie");
  await club.sees(/Série/i);
  await club.follow(/^Classement/);
  await standings(club, ["1. Bruno 3 1 0 1 6", "2. Anne 3 1 0 1 5", "3. Zoé 0 0 0 0 0"]);

  // On another device, where names are typed otherwise.
  const away = await visit({ locale: "fr-FR" });
  await away.tap("Nouveau scénario");
  await away.sees(/Choisissez un scénario/i);
  await away.uploads("quai.yaml", scenario("players: { a: ZOE, b: bruno }"));
  await away.sees("Tenir le quai");
  await begin(away, true);
  await score(away, "Ouvrir le hangar", "ZOE");
  await away.tap("Terminer la partie");
  await away.sees(/Série/i);
  await away.tap("Réglages");
  const file = await away.downloads("Exporter la partie");
  await club.uploads("quai.json", file);
  await club.sees("Zoé 2 – 0 Bruno : la partie compte");
  await club.follow("Accueil");
  await club.sees("3 joueurs · 3 parties jouées");
  await club.uploads("quai (1).json", file);
  await club.sees("déjà comptée : Zoé 2 – 0 Bruno");
  expect((await club.text("main .section")).match(/Anne 3 – 0 Bruno|ZOE 2 – 0 bruno/g)).toHaveLength(2);
  await shot(club, "home");

  // A fourth, typed wrong and then corrected.
  await club.follow(/^Campagne de club 1/);
  await club.tap("Partie sur papier");
  await club.pick("Second camp", "Anne");
  await club.tap("Enregistrer");
  await club.sees("deux joueurs différents", "dialog[open]");
  await club.pick("Second camp", "Zoé");
  await club.type("Points d’objectif\u00a0: Anne", 4);
  await club.tap("Enregistrer");
  await standings(club, ["1. Anne 6 2 0 1 9", "2. Bruno 3 1 0 2 6", "3. Zoé 3 1 0 1 2"]);
  await club.follow("Parties");
  await club.tap(/^Anne 4 – 0 Zoé/);
  await club.type("Points d’objectif\u00a0: Zoé", 5);
  await club.tap("Enregistrer");
  await club.closes();
  await club.sees("Anne 4 – 5 Zoé Anne : 252 points survivants Zoé 2 – 0 Bruno");
  await shot(club, "results");
  await club.follow("Classement");
  const final = ["1. Zoé 6 2 0 0 7", "2. Anne 3 1 0 2 9", "3. Bruno 3 1 0 2 6"];
  await standings(club, final);

  await club.follow("Joueurs");
  await club.sees(/252 points Pertes : Capitaine du port Objets : Disque de données/);
  await shot(club, "players");
  await club.tap("Modifier\u00a0: Bruno");
  await club.tap("Supprimer");
  await club.sees(/Supprimer Bruno supprime aussi 1 force.*3 résultats/, "dialog[open]");
  await shot(club, "delete");
  await club.tap("Passer outre");
  await club.closes();
  await club.follow("Classement");
  await standings(club, ["1. Zoé 3 1 0 0 5", "2. Anne 0 0 0 1 4"]);
  await club.tap("Annuler");
  await standings(club, final);
  await club.page.setViewportSize(LAPTOP);
  await club.page.reload();
  await standings(club, final);
  await shot(club, "laptop");
}, 180_000);

test("a game from before the campaign is put into it, and its players are asked for", async () => {
  const club = await visit();
  await club.uploads("old.json", readFileSync("tests/fixtures/format-1/campaign.json"));
  await club.sees(/ \d+ – \d+ /, "main .section");
  await club.tap("Club campaign");
  await club.type("New players", "Anne");
  await club.tap("Add");
  await club.sees(/Anne/i, ".section");
  await club.follow("Home");
  await club.page
    .locator("section", { hasText: "Go on playing" })
    .getByRole("button", { name: /^Manage/ })
    .click();
  await club.tap("Put into a club campaign");
  await club.sees("Who played", "dialog[open]");
  await club.pick(/^Who played/, "Anne");
  await shot(club, "join");
  await club.tap("Add");
  await club.sees(/Anne .*counted in “Club campaign 1”/);
  await club.sees("2 players");
  expect(await club.text()).not.toMatch(/Go on playing/i);
});
