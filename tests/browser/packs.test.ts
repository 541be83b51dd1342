import { expect, test } from "vitest";
import { parse } from "yaml";
import { browsing, LAPTOP } from "../support/browser.ts";

const visit = browsing();

async function atPacks(options) {
  const user = await visit(options);
  await user.follow(/^House rules/);
  return user;
}

async function save(user) {
  await user.checksScreen();
  await user.tap("Save");
  await user.closes();
}

test("a pack made by forms holds only its differences, and a firefight plays by it", async () => {
  const gm = await atPacks();
  await gm.tap("New pack");
  await gm.type("Name", "Big iron");
  await gm.tap("Add: Firearms");
  await gm.pick("Entry to change", "Light pistol");
  await gm.type("Damage", 4);
  await gm.sees("Damage · was 1", "dialog");
  await save(gm);
  await gm.tap("Add: Infinity weapons");
  await gm.type("Name", "Mitrailleuse");
  await gm.sees("This name is taken", "dialog");
  await gm.type("Name", "Zip gun");
  await gm.type("Burst", 1);
  await save(gm);
  await gm.sees("Zip gun new, based on: pistol, burst");
  expect(parse(String(await gm.downloads("Export: Big iron")))).toEqual({
    format: 1,
    kind: "pack",
    name: "Big iron",
    weapons: { "light-pistol": { damage: 4 } },
    arms: { "Zip gun": { like: "pistol", burst: 1 } },
  });

  await gm.tap("Back");
  await gm.follow("Home");
  await gm.tap("New firefight");
  await gm.sees(/Add characters/i);
  await gm.tap("Settings");
  await gm.pick("House rules", "Big iron");
  await gm.tap("Close");
  for (const name of ["Cobra", "Guard"]) {
    await gm.tap("Add characters");
    await gm.type("Name", name);
    await gm.choose(name === "Cobra" ? "Players" : "Foes");
    await gm.pick("Main weapon", "Light pistol");
    await gm.tap("Add");
    await gm.closes();
  }
  await gm.tap("Real dice");
  await gm.follow("Shoot");
  await gm.page.getByRole("group", { name: "Target", exact: true }).getByRole("button", { name: "Guard" }).click();
  const [, chance] = /Fire · ([\d.]+%)/.exec(await gm.sees(/Fire · \d/).then(() => gm.text()));
  await gm.follow("Open in the lab");
  await gm.sees("Big iron");
  await gm.sees(chance);
  await gm.page.goBack();
  await gm.tap(/^Fire/);
  // One success and a failed awareness test: a margin of 1, plus the pack's 4 in place of our 1.
  await gm.throws(6, 1, 1, 6);
  await gm.sees("Guard takes 5", ".dock");
});

test("the example opens in every form, its text is checked as it is typed, and a deletion is undone", async () => {
  const user = await atPacks({ viewport: LAPTOP });
  await user.uploads("bad.yaml", "format: 1\nkind: pack\nname: Bad\nrulings: {stunKnocksOut: 3}");
  await user.sees(/bad\.yaml.*Line 4/);
  await user.tap("Add the example");
  await user.sees("Scrap heap");
  await user.checksScreen();
  const before = String(await user.downloads("Export: Dust and Rust"));
  for (const what of ["Pipe bomb", "Density of fire", "The stand-in's numbers", "HMG", "Scavenger", "Rulings"]) {
    await user.tap(`Edit: ${what}`);
    await save(user);
  }
  expect(String(await user.downloads("Export: Dust and Rust"))).toBe(before);
  await user.tap("Remove: Harpoon gun");
  await user.sees("Another entry of this pack needs “Harpoon gun”");

  await user.tap("Edit as text");
  await user.type("YAML or JSON", "format: 1\nkind: pack\nname: Short\nterrain: {forêt: {cuver: no}}");
  await user.sees("Line 4: unknown key “cuver”. Did you mean cover?", "dialog");
  await user.type("YAML or JSON", "format: 1\nkind: pack\nname: Short\nterrain: {forêt: {cover: no}}");
  await save(user);
  await user.sees("Forest gives cover");
  await user.tap("Back");
  await user.tap("Remove: Short");
  await user.tap("Undo");
  await user.sees("Short terrain");
});

test("a Campaign game takes a pack's weapon and profile, and its attack opens in the lab", async () => {
  const table = await atPacks({ viewport: LAPTOP });
  const pack = `{format: 1, kind: pack, name: Rails, arms: {Railgun: {burst: 2, reach: [[100, 6]]}},
    profiles: {Veteran: {bs: 12, weapons: [Railgun]}}}`;
  await table.uploads("rails.yaml", pack);
  await table.sees("Railgun");
  await table.page.goto(table.page.url().split("#")[0]);
  await table.tap("New scenario");
  await table.sees(/Station Nine/i);
  await table.tap("Settings");
  await table.pick("House rules", "Rails");
  await table.tap("Close");
  await table.uploads(
    "duel.yaml",
    "{format: 1, kind: scenario, game: campaign, title: Duel, forces: {b: [{name: Bravo}]}}",
  );
  await table.tap("Add a trooper");
  await table.pick("Profile", "Veteran");
  await table.tap("Add");
  await table.closes();
  await table.choose("A");
  await table.tap("Begin the game");
  await table.tap("+ Bravo");
  await table.tap(/^Shoot( ★)?$/);
  await table.sees("Veteran shoots, burst 2, on 18 (BS 12, range +6)");
  await table.checksScreen();
  await table.follow("Open in the lab");
  await table.sees("burst 2, on 18 (BS 12, range +6)");
  await table.checksScreen();
});

test("a misspelt name is asked about, and a value is taken away", async () => {
  const gm = await atPacks();
  await gm.tap("New pack");
  await gm.tap("Add: Firearms");
  await gm.type("Name", "Shotgnu");
  await gm.sees("Did you mean “shotgun”?", "dialog");
  await gm.tap("Save");
  await gm.sees("Say first whether", "dialog");
  await gm.tap("Yes, change that one");
  await gm.page.getByRole("checkbox", { name: /^Magazine/ }).uncheck();
  await save(gm);
  await gm.sees(/Shotgun without: magazine/i);
  await gm.tap("Add: Firearms");
  await gm.type("Name", "Shotgum");
  await gm.page.getByRole("checkbox", { name: "No, this really is new" }).check();
  await save(gm);
  await gm.tap(/^Edit: shotgun$/i);
  await save(gm);
  const { weapons } = parse(String(await gm.downloads(/^Export/)));
  expect(weapons).toEqual({ shotgun: { without: ["magazine"] }, Shotgum: { like: expect.any(String), new: true } });
});
