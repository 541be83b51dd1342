import { expect, test } from "vitest";
import { browsing } from "../support/browser.ts";

const visit = browsing();

test("an evening of three scenes is prepared and run in French, with nothing typed twice", async () => {
  const gm = await visit({ locale: "fr-FR" });
  async function add(name, fill = async () => {}) {
    await gm.follow("Table");
    await gm.tap("Ajouter des personnages");
    await gm.type("Nom", name);
    await fill();
    await gm.tap("Ajouter");
    await gm.closes();
  }
  async function scene(button, name) {
    await gm.follow("Scènes");
    await gm.tap(button);
    await gm.type("Nom", name);
    await gm.tap("Ajouter");
    await gm.closes();
  }
  async function wound(name, wounds) {
    await gm.follow("Table");
    await gm.tap(new RegExp(`^(\\S+ )*?${name} (Joueurs|Adversaires)`));
    await gm.type("Dégâts", wounds);
    await gm.tap("Enregistrer");
    await gm.closes();
  }

  await gm.tap(/^Nouvelle fusillade/);
  await add("Inès, Malo");
  await scene("En faire la première scène", "Le quai");
  await add("Guetteur", () => gm.choose("Adversaires"));
  await scene("Nouvelle scène", "L’entrepôt");
  await add("Garde");
  await add("Renfort", () => gm.choose("À un tour donné"));
  await scene("Nouvelle scène", "Le toit");
  await add("Parrain");
  await gm.tap(/^Parrain/);
  await gm.type("Notes, pour le MJ seul", "Se rend s’il est blessé.");
  await gm.tap("Enregistrer");
  await gm.closes();
  await gm.follow("Scènes");
  await gm.tap(/^Le quai/);
  await gm.type("Notes, pour le MJ seul", "Il pleut. La clé est sous la caisse.");
  await gm.tap("Enregistrer");
  await gm.closes();

  // A slip: the wrong scene is deleted.
  await gm.tap(/^L’entrepôt/);
  await gm.tap("Supprimer");
  await gm.sees(/Avec elle : 2 personnages/, "dialog");
  await gm.tap("Supprimer");
  await gm.closes();
  expect(await gm.text("main ol")).not.toContain("L’entrepôt");
  await gm.tap("Annuler");
  await gm.sees("L’entrepôt", "main ol");

  await gm.tap("Ouvrir Le quai");
  await gm.sees("La clé est sous la caisse");
  await gm.follow("Tir");
  await gm.tap(/^Feu/);
  await gm.follow("Table");
  await gm.sees(/Inès Joueurs.*?8 \+ 27.*Malo/);
  await wound("Malo", 5);
  await wound("Guetteur", 6);
  await gm.follow("Scènes");
  await gm.sees(/Soigner Malo 50(,0)? %/);
  await gm.sees(/Le toit 1 personnage L’équipe l’emporte à \d+/);
  await gm.checksScreen();
  await gm.tap("Vrais dés");
  await gm.tap(/^Soigner Malo/);
  await gm.throws(2);
  await gm.sees(/Malo : 1 dégât en moins/);
  await gm.tap("Vrais dés");
  await gm.tap(/^Fouiller Guetteur/);
  await gm.sees("36 cartouches");
  await gm.tap("Repos");

  await gm.tap("Ouvrir L’entrepôt");
  await gm.sees("Renfort Au tour 2");
  await gm.follow("Table");
  await gm.sees(/Inès Joueurs.*?8 \+ 63.*Malo Joueurs 3 dégâts.*Garde/);
  expect(await gm.text("main ol")).not.toMatch(/Guetteur|Renfort|Parrain/);
  await gm.follow("Tir");
  for (const _ of ["Inès", "Malo", "Garde"]) await gm.tap("Passer");
  await gm.follow("Table");
  await gm.sees("Renfort", "main ol");
  await gm.tap(/^Malo/);
  await gm.sees(/Courage 50(,0)? %/, "dialog");
  await gm.checksScreen();
  await gm.tap(/^Courage 50/);
  await gm.closes();
  await gm.sees(/Malo (réussit|échoue)/);
  await gm.follow("Journal");
  await gm.type("Une note, pour le MJ seul", "Le garde a vu leurs visages.");
  await gm.tap("Noter");
  await gm.sees("Note : Le garde a vu leurs visages.");

  await gm.follow("Scènes");
  await gm.tap("Ravitailler");
  await gm.tap("Ouvrir Le toit");
  await gm.follow("Table");
  await gm.sees(/9 \+ 63.*Malo Joueurs 3 dégâts.*Parrain.*Se rend s’il est blessé/);
  await gm.tap("Lancer l’initiative");
  await gm.follow("Tir");
  await gm.tap(/^Feu/);
  await gm.follow("Scènes");
  await gm.tap(/^L’entrepôt/);
  await gm.tap("L’évaluer au banc d’essai");
  await gm.sees("Adversaires", "form");
  await gm.sees("L’entrepôt", "select");
  await gm.type("Parties", 4);
  await gm.tap("Jouer les parties");
  await gm.sees(/4 parties/, ".lab-results");
});
