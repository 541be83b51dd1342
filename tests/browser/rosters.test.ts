import { strToU8, zipSync } from "fflate";
import { expect, test } from "vitest";
import writeWorkbook from "write-excel-file/node";
import { browsing, LAPTOP } from "../support/browser.ts";

const visit = browsing();

const PATROL = `Name;MOV;CC;BS;PH;WIP;ARM;BTS;W;Weapons;Skills
Medic;10-oct;13;11;10;14;1;0;1;rifle, harpoon;Doctor
Mule;15-10;8;-;10;12;2;3;3;;remote`;

const SCENARIO = "format: 1\nkind: scenario\ngame: campaign\ntitle: The Ford\nplayers: {a: Red, b: Blue}\n";

test("a pasted roster is previewed, kept, renamed, exported, deleted and restored, then joins a campaign", async () => {
  const user = await visit();
  await user.follow(/^Rosters/);
  await user.type("Or paste here", PATROL.replace(";13;", ";l3;"));
  await user.sees("Row 2, column “CC”");
  await user.type("Or paste here", PATROL);
  await user.sees(/2 troopers.*Medic 10-10.*2 things to check.*date.*harpoon/i);
  await user.checksScreen();
  await user.tap("Keep this roster");
  await user.tap(/^Pasted roster/);
  await user.checksScreen();
  expect(String(await user.downloads("Export"))).toContain("Mule,15-10 cm,8,–,10,12,2,-3,3");
  await user.type("Name", "Patrol");
  await user.tap("Rename");
  await user.closes();
  await user.tap(/^Patrol/);
  await user.tap("Delete");
  await user.sees("No roster yet");
  await user.tap("Undo");
  await user.sees("2 troopers");
  await user.page.reload();

  await user.follow("Home");
  await user.tap("New scenario");
  await user.sees("STATION NINE");
  await user.uploads("ford.yaml", SCENARIO);
  await user.follow("Forces");
  await user.tap("From a roster");
  await user.sees("kept in the notes: harpoon");
  await user.checksScreen();
  await user.tap("Add 2");
  await user.closes();
  await user.sees(/Red .* 2 troopers .* Medic rifle 1\/1 Mule 3\/3/i);
});

test("some of a long workbook join a firefight, which refuses a campaign's roster", async () => {
  const rows = Array.from({ length: 3000 }, (_, n) => [`Guard ${n}`, 3, 2, 3, 1, 4, 0, "fusil de guerre"]);
  const cells = [["Nom", "Guerre", "Gymnastique", "Instinct", "Destin", "Courage", "Armure", "Arme"], ...rows];
  const gm = await visit({ viewport: LAPTOP });
  await gm.tap("New firefight");
  await gm.tap("From a roster");
  await gm.sees("Or paste here");
  await gm.uploads("patrol.csv", PATROL);
  await gm.sees("cannot join this game");
  await gm.uploads("guards.xlsx", await writeWorkbook(cells).toBuffer());
  await gm.sees("3000 characters");
  await gm.checksScreen();
  await gm.tap("Keep this roster");
  await gm.sees("Search by name");
  await gm.type("Side", "Cartel");
  await gm.type("Search by name or weapon", "guard 2999");
  await gm.tick(/^Guard 2999/);
  await gm.checksScreen();
  await gm.tap("Add 1");
  await gm.closes();
  await gm.sees(/Guard 2999 Cartel.*assault rifle/i);
});

test("a catalogue is searched and one load-out enlisted three times, then an army list takes its profiles", async () => {
  const scores = Object.entries({ MOV: "4-4", CC: 13, BS: 12, PH: 10, WIP: 12, ARM: 1, BTS: 0, W: 1 })
    .map(([name, value]) => `<characteristic name="${name}" value="${value}"/>`)
    .join("");
  const unit = (n) =>
    `<selectionEntry name="Guard ${n}" type="model"><profiles><profile name="Guard ${n}"><characteristics>${scores}</characteristics></profile><profile name="${n === 1234 ? "Spitfire" : "Rifle"}"/></profiles><costs><cost name="pts" value="20"/><cost name="SWC" value="0.5"/></costs></selectionEntry>`;
  const xml = `<catalogue><selectionEntries>${Array.from({ length: 1500 }, (_, n) => unit(n)).join("")}</selectionEntries></catalogue>`;
  const user = await visit();
  await user.tap("New scenario");
  await user.sees("STATION NINE");
  await user.uploads("ford.yaml", SCENARIO);
  await user.follow("Forces");
  await user.tap("From a roster");
  await user.sees("Or paste here");
  await user.uploads("watch.catz", Buffer.from(zipSync({ "watch.cat": strToU8(xml) })));
  await user.sees("1500 troopers");
  await user.tap("Keep this roster");
  await user.sees("Everyone listed");
  await user.type("Search by name, weapon or skill", "spitf");
  await user.sees("1 match");
  await user.tick(/^Guard 1234/);
  await user.type("Number of Guard 1234", "3");
  await user.checksScreen();
  await user.tap("Add 3");
  await user.closes();
  await user.sees(/Guard 1234 1.*Guard 1234 2.*Guard 1234 3/);

  await user.tap("From a roster");
  await user.tap("Import another");
  await user.type("Or paste here", "Combat Group #2\nGuard 7 Lt (20|0.5)\nOgre (90|2)");
  await user.sees(/1 trooper.*no profile has been imported for “Ogre”/i);
  await user.tap("Keep this roster");
  await user.tap("Add 1");
  await user.closes();
  await user.sees("Guard 7 Lt");
});

test("a roster with a base game's columns joins a firefight under it, and names those that do not fit", async () => {
  const gm = await visit();
  await gm.tap("New firefight");
  await gm.sees(/The Witness/i);
  await gm.uploads(
    "brawl.yaml",
    `{ format: 1, kind: scenario, game: firefight, title: Brawl, rounds: 3, base: d20,
       characters: [{ name: Ada, side: a }, { name: Bo, side: b }] }`,
  );
  await gm.sees("Ada");
  await gm.follow("Table");
  await gm.tap("From a roster");
  await gm.type("Or paste here", "Nom;Tir;Vitalité;Cran;Armure\nCourier;7;23;2;1");
  await gm.sees(/Tir Vitalité Cran.*Courier 7 23 2 1/i);
  await gm.tap("Keep this roster");
  await gm.sees(/fit no trait of the base game, d20.*: Cran\./);
  await gm.checksScreen();
  await gm.tap("Add 1");
  await gm.closes();
  await gm.sees("Courier");
});
