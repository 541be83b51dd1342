import { readFileSync } from "node:fs";
import Ajv from "ajv";
import { expect, test } from "vitest";
import { parse } from "yaml";
import { json, mitraille } from "../../../tests/support/command.ts";
import { tablesOf } from "../../packs/tables.ts";
import { BASE_GAMES } from "../../rules/firearms/base-games.ts";
import { Speaker } from "../../text/say.ts";
import { printPack } from "./print.ts";
import { parsePack, readPack } from "./read.ts";
import { packSchema } from "./schema.ts";

const FILE = "examples/base-game.yaml";
const EXAMPLE = readFileSync(FILE, "utf8");
const [, MANUAL] = /```yaml\n(.*?)```/s.exec(readFileSync("docs/base-games.md", "utf8"));

/** Its lines start at line 5. */
const packOf = (...lines) =>
  `format: 1\nkind: pack\nname: Ours\nbaseGame:\n${lines.map((line) => `  ${line}\n`).join("")}`;
const rulesIn = (text) => tablesOf(parsePack(text)).baseGame;

test("the manual's d20 is the one that we ship", () => {
  expect(rulesIn(MANUAL)).toEqual({ ...BASE_GAMES.d20, name: "Our d20" });
});

test.each([EXAMPLE, MANUAL])("base game %# fits the schema, and reads the same once printed", (text) => {
  const fits = new Ajv({ strictTuples: false, allowUnionTypes: true }).compile(packSchema());
  const printed = printPack(parsePack(text));
  expect(parsePack(printed)).toEqual(parsePack(text));
  expect([text, printed, `${text}  luck: 3\n`].map((one) => fits(parse(one)))).toEqual([true, true, false]);
});

test("it reads as people type it", () => {
  const typed = packOf(
    "Comme: D20",
    "Défense: { averti: 14, surpris: 10 }",
    "PAR ÉCHEC: 5",
    "santé: { niveaux: [{ nom: Mourant, à partir de: 9, hors de combat: oui }] }",
    "soins: { repos: 2 }",
  ).replace("baseGame", "Jeu de base");
  expect(rulesIn(typed)).toEqual({
    ...{ ...BASE_GAMES.d20, name: "Ours", defence: { aware: "14", unaware: "10" }, perFailure: 5 },
    health: { levels: [{ name: "dying", from: "9", out: true }] },
    care: { firstAid: "1d4", rest: "2" },
  });
  expect(rulesIn(EXAMPLE.replace("luck: 3", "Luck: −1")).traits.luck).toEqual({ usual: -1 });
  expect(rulesIn(packOf("d100"))).toEqual({ ...BASE_GAMES.percentile, name: "Ours" });
});

test.each([
  ["margin: atack-defence", /Line 6: .*margin.*atack/],
  ["margni: 1", /Line 6: unknown key “margni”. Did you mean margin/],
  ["margin: attack/0", /Line 6: .*margin/],
  ["pain: 1d6", /Line 6: .*pain.*cannot throw dice/],
  ["attack:\n    result: roll\n    dice: 1d6r<7", /Line 8: .*attack\.dice/],
  ["attack: { dice: 1d20 }", /Line 6: “result” is missing/],
  ["defence: { aware: max(1,score) }", /Line 6: .*quotation marks/],
  ["traits:\n    luck: lots", /Line 7: “luck” must be a whole number from .100 to 200/],
  ["traits:\n    sang-froid: 2", /Line 7: .*“sang-froid” cannot name a trait/],
  ["traits:\n    luck: 1\n    Luck: 2", /Line 8: “luck” is given twice/],
  ["traits: { luck: 1 }", /Line 4: .*scores\.shoot.*shooting/],
  ["health:\n    levels:\n      - { name: a, from: 1 }\n      - { name: b, from: hp, out: true }", /Line 9: .*hp/],
  ["health: { levels: { name: hurt, from: 1 } }", /Line 6: .*out of action/],
  ["perFailure: 1d6", /Line 6: “perFailure” must be a whole number/],
])("%j is refused at its line", async (line, message) => {
  const read = readPack("p.yaml", Buffer.from(packOf("like: d20", line)));
  expect(await read.catch(({ fact }) => new Speaker("en").say(fact))).toMatch(message);
});

test("the command line shows it", async () => {
  const { out } = await mitraille(`show ${FILE}`);
  expect(out).toMatch(/traits: Firearms 4, brawl 3, .*Luck 3/);
  expect(out).toContain("attack: dice (score+bonus)d10ecs>=7f1, result roll, fumble roll<0");
  expect(out).toContain("levels: hurt stamina-1, mauled stamina+1 (stuns)");
  expect(await json(`show ${FILE}`)).toMatchObject({ name: "Ten-siders", baseGame: 1, weapons: 0 });
});

// The example's dice, by hand. A die is −1 on a 1, 0 up to 6, 1 up to 9, and on a 10 one more than another die.
const DIE = Array.from({ length: 16 }, (_, tens) =>
  [0.1, 0.5, 0.3].map((chance, place) => [tens + place - 1, chance * 0.1 ** tens]),
).flat();

function pool(dice) {
  if (dice === 0) return [[0, 1]];
  const sums = new Map();
  for (const [sum, chance] of pool(dice - 1))
    for (const [value, odds] of DIE) sums.set(sum + value, (sums.get(sum + value) ?? 0) + chance * odds);
  return [...sums];
}

const meanOf = (dice, worth) => pool(dice).reduce((sum, [net, chance]) => sum + chance * worth(net), 0);

test("a shot under the example has the odds that its comments describe", async () => {
  // Firearms 4 and a laser throw 5 dice. Wits 3, less 1 for the rifle, throw 2; a target who is aware takes off a success.
  const aware = meanOf(2, (net) => Number(net >= 1));
  const expected = (worth) => meanOf(5, (net) => aware * worth(net - 1) + (1 - aware) * worth(net));
  const odds = await json(`odds shot --weapon assault-rifle --mode single --with laser --armour 2 --pack ${FILE}`);
  expect(odds.hit).toBeCloseTo(
    expected((margin) => Number(margin >= 1)),
    9,
  );
  // The rifle adds 2, and two dice of armour soak 0, 1 or 2.
  for (let damage = 1; damage <= 9; damage++) {
    const chance = expected((margin) => (margin >= 1 ? ([0.25, 0.5, 0.25][margin + 2 - damage] ?? 0) : 0));
    expect(odds.damage[damage]).toBeCloseTo(chance, 9);
  }
});

test("so has a grenade, whose four tests each need a success on Luck's 3 dice", async () => {
  const { damage } = await json(`odds blast --explosive offensive-grenade --distance 3 --pack ${FILE}`);
  expect(damage[4]).toBeCloseTo(meanOf(3, (net) => Number(net < 1)) ** 4, 9);
});
