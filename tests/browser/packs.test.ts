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
  await gm.tap("Settings");
  await gm.pick("House rules", "Big iron");
  await gm.tap("Close");
  for (const name of ["Cobra", "Guard"]) {
    await gm.tap("Add characters");
    await gm.type("Name", name);
    await gm.page.getByLabel("Side").fill(name);
    await gm.pick("Main weapon", "Light pistol");
    await gm.tap("Add");
    await gm.closes();
  }
  await gm.tap("Real dice");
  await gm.follow("Shoot");
  await gm.page.getByRole("group", { name: "Target", exact: true }).getByRole("button", { name: "Guard" }).click();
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
