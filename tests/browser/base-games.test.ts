import { expect, test } from "vitest";
import { browsing, LAPTOP } from "../support/browser.ts";

const visit = browsing();

/** Ana, with a light pistol, against a guard with the same. */
async function duel(gm, game, traits = {}) {
  await gm.tap("New firefight");
  await gm.page.getByRole("radio", { name: game }).click();
  await expect.poll(() => gm.page.getByRole("radio", { name: game }).isChecked()).toBe(true);
  await gm.checksScreen();
  for (const [name, side] of [
    ["Ana", "Players"],
    ["Guard", "Foes"],
  ]) {
    await gm.tap("Add characters");
    await gm.type("Name", name);
    await gm.choose(side);
    if (name === "Ana") for (const [trait, value] of Object.entries(traits)) await gm.type(trait, value);
    expect(await gm.text("dialog[open]")).not.toContain("Gymnastics");
    await gm.tap("Add");
    await gm.closes();
  }
}

async function throws(gm, faces) {
  for (const face of faces) {
    if (typeof face === "number") await gm.throws(face);
    else {
      await gm.type("Number", face);
      await gm.tap("OK");
    }
  }
}

async function sameOddsInTheLab(gm) {
  await gm.sees(/Fire · \d/);
  const [, chance] = /Fire · ([\d.]+%)/.exec(await gm.text());
  await gm.follow("Open in the lab");
  await gm.sees(/lab/i, "h1");
  await gm.sees(chance);
  await gm.checksScreen();
  await gm.page.goBack();
  return chance;
}

// A light pistol adds 1 to damage. A d100 is typed. Each attack is followed by a failed Instinct test.
const FIGHTS = [
  // 1d6 + 2 off 14 points.
  ["d20", { Shooting: 6 }, [15, 2, 5], /Guard.* 7 of 14 .*wounded/],
  // 1d6 + 2 off 12 points: half of them, which stuns for 2 and wounds for 1.
  ["percentile", { Shooting: 70 }, ["40", "90", 4], /Guard.* 6 of 12 .*wounded, stunned, bonus −3 to rolls/],
  // 13 against 6 is 4 successes, and 5 wounds.
  ["2d6", { Shooting: 2 }, [5, 6, 1, 2], /Guard.* 5 wounds .*crippled, stunned, for 2 turns, bonus −3 to rolls/],
];

test.each(FIGHTS)(
  "a fight under %s: the lab, real dice, the app's, and the computer",
  async (id, traits, faces, hurt) => {
    const gm = await visit();
    await duel(gm, new RegExp(`^${id} .an adaptation`, "i"), traits);
    await gm.tap("Real dice");
    await gm.follow("Shoot");
    await sameOddsInTheLab(gm);
    await gm.tap(/^Fire/);
    await throws(gm, faces);
    await gm.sees("Guard takes", ".dock");
    await gm.tap("Real dice");
    await gm.tap(/^Play .* for me/);
    await gm.sees(/Guard.*%/, ".computer-line");
    await gm.tap("Let it play");
    await gm.sees(/Guard.*Ana/, ".last-result");
    await gm.tap("Undo");
    await gm.follow("Table");
    await gm.sees(hurt, ".lines");
    await gm.checksScreen();
    await gm.tap("Roll initiative");
    await gm.sees("Roll for initiative", ".dock");
    await gm.follow("Shoot");
    await gm.tap(/^Fire/);
    await gm.sees(/Guard.*Ana|Ana.*Guard/, ".last-result");
  },
);

test("a base game is built from answers, corrected by hand, and played at once", async () => {
  const gm = await visit({ viewport: LAPTOP });
  const home = gm.page.url().split("#")[0];
  const curve = (nth) => gm.page.locator(".trend svg").nth(nth).getAttribute("aria-label");
  await gm.tap("New firefight");
  await gm.follow(/^Describe your game/);
  await gm.type("Name", "Three dice");
  await gm.pick("Weapon", "Light pistol");
  await gm.tap("Next: attack");
  await gm.type("Number of dice", 3);
  await gm.type("Faces of a die", 6);
  // A score of 2 passes on 9 or more, which 3d6 throws 160 times in 216.
  await expect.poll(() => curve(2)).toContain("2 → 74.1%");
  await gm.type("Successes", "attack-defense");
  await gm.sees("defence", ".error");
  await gm.choose("Traits");
  await gm.type("New trait", "Sang-froid");
  await gm.tap("Add");
  await gm.type("Daring (Courage)", "sangfroid");
  expect(await gm.page.getByRole("button", { name: "Save" }).isDisabled()).toBe(true);
  await gm.tap("Attack");
  await gm.type("Successes", "attack-defence");
  for (const step of [
    "Start",
    "Attack",
    "Traits",
    "Defence",
    "Damage",
    "Health",
    "Penalties",
    "Initiative and tests",
  ]) {
    await gm.choose(step);
    await gm.checksScreen();
  }
  await expect.poll(() => curve(0)).toContain("4 → ");
  const [, hit] = /\b4 → ([\d.]+%)/.exec(await curve(0));
  await gm.tap("Save");
  await gm.follow("Try it in the lab");
  await gm.sees(hit);

  await gm.page.goto(home);
  await duel(gm, "Three dice", { "Sang-froid": 5 });
  await gm.follow("Shoot");
  expect(await sameOddsInTheLab(gm)).toBe(hit);
});
