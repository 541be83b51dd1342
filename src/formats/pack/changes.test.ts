import { readFileSync } from "node:fs";
import Ajv from "ajv";
import { expect, test } from "vitest";
import { parse } from "yaml";
import { armed, atTheTable, sheetOf, shot, unseen } from "../../../tests/support/firefight.ts";
import { forecastOf } from "../../engine/forecast.ts";
import { firefight } from "../../games/firefight/index.ts";
import { pack as validator } from "../../packs/pack.ts";
import { tablesOf, USUAL_TABLES } from "../../packs/tables.ts";
import { Speaker } from "../../text/say.ts";
import { printPack } from "./print.ts";
import { parsePack, readPack } from "./read.ts";

const HEAD = "format: 1\nkind: pack\nname: Ours\n";
const read = (body) => parsePack(HEAD + body);
const refusal = (body, language = "en") =>
  readPack("p.yaml", Buffer.from(HEAD + body)).catch((error) => new Speaker(language).say(error.fact));

test("an entry goes without values, and so does one that is like it", () => {
  const text = `weapons:
  machine-gun: { without: [mounts, courage] }
  Old gun: { like: machine-gun, without: [magazine] }
arms: { panzerfaust: { without: [uses] } }
terrain: { forest: { without: [type] } }`;
  const { weapons, arms, terrain } = tablesOf(read(text));
  const { mounts, courage, ...lightened } = USUAL_TABLES.weapons["machine-gun"];
  const { magazine, ...endless } = lightened;
  expect([mounts, courage, magazine, USUAL_TABLES.arms.panzerfaust.uses]).not.toContain(undefined);
  expect([weapons["machine-gun"], weapons["Old gun"]]).toStrictEqual([lightened, endless]);
  expect(arms.panzerfaust).not.toHaveProperty("uses");
  expect(terrain.forest).toStrictEqual({ going: "difficult", visibility: "low", cover: true });
  const schema = JSON.parse(readFileSync("schemas/pack.schema.json", "utf8"));
  const fits = new Ajv({ strictTuples: false, allowUnionTypes: true }).compile(schema);
  expect([fits(parse(HEAD + text)), fits(parse(HEAD + text.replace("uses", "damage")))]).toEqual([true, false]);
  expect(read("weapons: { mitrailleuse: { sans: 'Mounts, courage' } }").weapons).toEqual({
    "machine-gun": { without: ["mounts", "courage"] },
  });
});

test("a game plays without what its pack removes, and has it back with our rules", async () => {
  const game = await atTheTable([armed("light-pistol"), {}]);
  const pack = read(`weapons: { light-pistol: { without: magazine } }
explosives: { Dirty: { like: offensive-grenade, radioactivity: { tests: 2, radius: 5 } }, Clean: { like: Dirty, without: radioactivity } }`);
  await game.play({ type: "pack", pack });
  const spared = (charge) =>
    1 -
    forecastOf(firefight, game.state, [{ type: "explode", charge, victims: [{ id: 2, distance: 5 }] }]).tolls.get(2)
      .hurt;
  // Destiny 3 passes one test in two: the grenade has 4 of them at 5 m.
  expect(spared("Dirty")).toBeCloseTo(1 / 2 ** 6, 12);
  expect(spared("Clean")).toBeCloseTo(1 / 2 ** 4, 12);
  await game.play(shot(), unseen(3, 0));
  expect(sheetOf(game, 1).weapons[0]).toMatchObject({ capacity: 0, loaded: 0 });
  await game.play({ type: "pack" });
  expect(sheetOf(game, 1).weapons[0]).toMatchObject({ capacity: 9, loaded: 9 });
});

test.each([
  ["weapons:\n  bow:\n    without: range", /Line 6: “without” .*magazine/],
  ["weapons:\n  bow:\n    magazine: 3\n    without: magazine", /Line 7: .*“magazine” is both given/],
  ["weapons:\n  shotgnu: {damage: 3}", /Line 5: .*no “shotgnu”. Did you mean “shotgun”\?.*new: true/],
  ["weapons:\n  asault rifel: {like: assault rifle}", /Line 5: .*Did you mean “assault rifle”/],
  ["arms:\n  combi riffle: {burst: 4}", /Line 5: .*Did you mean “combi rifle”/i],
  ["profiles:\n  guerila: {bs: 12}", /Line 5: .*Did you mean “guerrilla”/i],
  ["terrain:\n  forrest: {new: no}", /Line 5: .*Did you mean “forest”/],
  ["weapons:\n  shotgun: {new: true}", /Line 5: “shotgun” is one of ours/],
])("mistake %# is named", async (body, message) => expect(await refusal(body)).toMatch(message));

test("a French slip is answered in French", async () =>
  expect(await refusal("weapons:\n  Fusil a pomppe: {damage: 3}", "fr")).toMatch(
    /dire «.fusil de chasse ou à pompe.»/,
  ));

test.each(["Shotgun 2", "Nail gun", "Derringer", "Laser rifle", "Bolo"])("%s is new, with no question", (name) =>
  expect(Object.keys(read(`weapons: { ${name}: {} }`).weapons)).toEqual([name]),
);

test("a name that is said to be new, or that a stored pack has, is a weapon of its own", () => {
  const stored = validator.parse({ name: "Ours", weapons: { Shotgum: { damage: 5 } } });
  const packs = [stored, parsePack(printPack(stored)), read("weapons: { Shotgum: { nouveau: oui, damage: 5 } }")];
  for (const { weapons } of packs.map(tablesOf)) {
    expect(weapons.Shotgum).toStrictEqual({ ...USUAL_TABLES.weapons["light-pistol"], damage: 5 });
    expect(weapons.shotgun).toBe(USUAL_TABLES.weapons.shotgun);
  }
});
