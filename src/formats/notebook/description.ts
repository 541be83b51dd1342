import { z } from "zod";
import { BOOK_IDS } from "../../rules/freeway/books.ts";
import { FIGHT_KINDS, FIGHT_LIMITS } from "../../rules/freeway/fight.ts";
import { label, notation, text } from "../../stored/fields.ts";
import { terms, twists } from "../../stored/road/fight.ts";
import { deaths, ENDS, goal, NOTEBOOK_LIMITS, paragraph, quantity, rival, TOTALS } from "../../stored/road/notebook.ts";
import { bookRules, effect } from "../../stored/road/sheet.ts";
import { named, told, words } from "../yaml/description.ts";
import { SCHEMA_KEY } from "../yaml/header.ts";
import { jsonSchemaOf } from "../yaml/schema.ts";

// A notebook's file, described once. The reader takes its keys and its limits from here, and
// scripts/schemas.mjs writes the JSON Schema and the manual's tables from it.

export const HEADER = { format: 1, kind: "notebook", game: "road" } as const;

/** In characters. */
export const LARGEST_NOTEBOOK = 2_000_000;

export const TRIALS = ["luck", "skill", "opposed", "race"] as const;

/** The key in a file of each of a fight's sequels. */
export const FIGHT_SEQUEL_KEYS = { "knocked-out": "knockedOut", escaped: "escaped", undecided: "timeUp" } as const;

const some = (one: z.ZodType): z.ZodType => z.union([one, z.array(one)]);
const amount = z.union([notation, z.int()]).meta({ id: "amount" });
const name = words(label).meta({ id: "name" });
const prose = words(text).meta({ id: "text" });
const passage: z.ZodType = z.lazy(() => PASSAGE).meta({ id: "passage" });
const sequel = z.union([some(paragraph), z.enum(ENDS), passage]).meta({ id: "sequel" });
const items = some(z.union([prose, z.strictObject({ item: prose, count: quantity.optional() })])).meta({ id: "items" });

const { shape } = twists;
const foe = terms.shape.foes.element.shape;
const blows = { modifier: foe.modifier, damage: amount.optional() };

export const FOE = z.strictObject({
  ...told({ name }, "What the paragraph calls it"),
  skill: foe.skill.describe("SKILL or FIREPOWER"),
  points: foe.points.describe("STAMINA or ARMOUR"),
  ...told({ modifier: foe.modifier }, "Added to its attack"),
  ...told({ damage: amount }, "What its hits deal, a number or dice"),
  ...told({ openingDamage: amount }, "What it loses before the first round"),
});

export const FIGHT = z.strictObject({
  kind: named(FIGHT_KINDS).describe("`hand`, `shooting`, `vehicle` or `classic`"),
  foes: some(z.union([z.string(), FOE])).describe(
    `Up to ${FIGHT_LIMITS.foes}: \`8/14\`, \`Raider 8/14\`, or a foe's keys`,
  ),
  ...told({ inTurn: shape.inTurn }, "The foes come one after another"),
  ...told({ rounds: shape.rounds }, "A limit of rounds"),
  ...told({ firstBlood: shape.firstBlood }, "The first wound puts a fighter out"),
  ...told({ toTheDeath: shape.toTheDeath }, "No knock-out in a hand fight"),
  ...told({ rocketsForbidden: shape.rocketsForbidden }, "No rocket"),
  ...told({ lastingWound: shape.lastingWound }, "Hit more than once, the hero loses 1 SKILL for good"),
  ...told({ unarmed: shape.unarmed }, "The hero's items have no effect"),
  ...told({ asPrinted: shape.asPrinted }, "Shooting adds STAMINA, as the French edition misprints"),
  ...told({ scores: shape.scores }, "The score that attacks and the one that runs out, if not the usual ones"),
  ...told(
    { hero: z.strictObject({ ...blows, openingDamage: amount.optional() }) },
    "The hero's `modifier`, `damage` and `openingDamage`",
  ),
  ...told({ heroDamage: amount, heroModifier: foe.modifier }, "The same, in the command line's spelling"),
  ...told({ foeDamage: amount, foeModifier: foe.modifier }, "For each foe that has none of its own"),
  ...told(
    { escape: z.union([z.boolean(), shape.escape.unwrap().extend({ damage: amount.optional() })]) },
    "`true`, or `after` how many rounds and for what `damage`",
  ),
  ...told(
    { ally: z.strictObject({ name: name.optional(), skill: foe.skill, ...blows }) },
    "An ally's `name`, `skill`, `modifier` and `damage`",
  ),
  ...told({ knockedOut: sequel, escaped: sequel }, "Sequels. Without one, what follows is unexplored"),
  ...told({ timeUp: sequel }, "The sequel when the rounds run out. Without it, as after a win"),
});

export const TEST = z.strictObject({
  of: named(TRIALS).describe("`luck`, `skill`, `opposed` or `race`"),
  ...told({ rival }, "The rival's SKILL, in an opposed roll"),
  ...told({ goal, heroFirst: z.boolean() }, "A race's total, and whether the hero rolls first (the default)"),
  ...told({ pass: sequel, fail: sequel }, "Sequels"),
  ...told({ tie: sequel }, "The sequel of a tied opposed roll. Without it, the roll is made again"),
});

export const WAY = z.strictObject({
  to: paragraph.describe("A paragraph"),
  ...told({ text: prose }, "The choice, in words"),
  ...told(
    { needs: z.union([some(prose), z.record(z.string(), quantity)]) },
    "Items, stocks or scores that open it: `key`, `[key, rope]` or `{ credits: 50 }`",
  ),
  ...told({ without: some(prose) }, "Those that shut it"),
});

const roll = z.record(z.string().regex(new RegExp(`^dice$|${TOTALS.source}`)), z.union([notation, sequel]));

export const PASSAGE = z.strictObject({
  ...told({ change: z.record(z.string(), amount) }, "Scores and stocks: `{ stamina: -1d6, rockets: +1 }`"),
  ...told({ find: items, lose: items }, "Items: `Rope`, `[Rope, Lamp]` or `{ item: Flare, count: 3 }`"),
  ...told({ fight: FIGHT }, "A fight. A win goes on with the passage"),
  ...told({ test: z.union([named(TRIALS), TEST]) }, "A test"),
  ...told({ roll }, "Dice, and a sequel for each total: `{ dice: 1d6, 1-2: 15, 3-6: 22 }`"),
  ...told({ next: some(passage) }, "A passage that follows, or a list of them, to use a key again"),
  ...told(
    { to: some(z.union([paragraph, WAY])) },
    `The ways out, up to ${NOTEBOOK_LIMITS.ways}: numbers, or a way's keys`,
  ),
  ...told({ end: z.enum(ENDS) }, "`win` or `lose`"),
});

export const PAGE = z.strictObject({
  ...told({ text: prose }, "The paragraph itself. A paragraph that has one learns nothing but deaths"),
  ...told({ note: prose }, "The reader's note"),
  ...told({ died: deaths }, "How many attempts were lost here"),
  ...PASSAGE.shape,
});

export const ITEM = z.strictObject({
  ...told({ name: prose }, "What the sheet calls it, if not its key"),
  ...told({ in: effect.shape.in }, "The only kind of fight in which it helps"),
  ...told(blows, "The hero's bonus to attack, and the damage of this weapon"),
  ...told({ restores: some(z.string()) }, "The scores that it restores when used up"),
  ...told({ by: effect.shape.by }, "By how much. Without it, to their initial value"),
  ...told({ raises: effect.shape.raises }, "Added to their initial value first"),
});

export const FILE = z.strictObject({
  ...told(
    { format: z.literal(HEADER.format), kind: z.literal(HEADER.kind), game: z.literal(HEADER.game) },
    "`1`, `notebook` and `road`",
  ),
  ...told({ name }, "The book's title"),
  ...told(
    { book: named(BOOK_IDS) },
    `Its sheet: ${BOOK_IDS.map((id) => `\`${id}\``).join(", ")}, or a name for \`rules\``,
  ),
  ...told({ rules: bookRules }, "The sheet of another book, whole, as the app writes it"),
  ...told({ start: paragraph }, "The first paragraph, 1 by default"),
  ...told({ items: z.record(z.string(), ITEM) }, "Items that have an effect, or a name in each language"),
  paragraphs: z.record(z.string().regex(/^\d{1,4}$/), PAGE.nullable()).describe("Each paragraph, by its number"),
});

export const NOTEBOOK_PARTS = {
  notebook: FILE,
  paragraph: PAGE,
  way: WAY,
  fight: FIGHT,
  foe: FOE,
  test: TEST,
  item: ITEM,
};

export const notebookSchema = (): object =>
  jsonSchemaOf("Mitraille notebook", FILE.extend({ [SCHEMA_KEY]: z.string().optional() }));
