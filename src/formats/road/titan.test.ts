import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { json, mitraille } from "../../../tests/support/command.ts";
import { savedOf } from "../../api/match.ts";
import { readMatch } from "../../api/read-match.ts";
import { paragraphOf } from "../../games/road/index.ts";
import { Speaker } from "../../text/say.ts";
import { printGame } from "../save/print.ts";
import { parseTitan, readTitan } from "./titan.ts";

const FILE = "tests/fixtures/titan/167.xml";
const FREEWAY = readFileSync(FILE, "utf8");

/** A new hero's save, with these lines after the usual ones. */
const saveOf = (book, ...lines) =>
  [
    ...[`gamebook=${book}`, "name=Run 2", "initialSkill=10", "initialLuck=8", "initialStamina=20"],
    ...[
      "currentSkill=10",
      "currentLuck=8",
      "currentStamina=20",
      "currentReference=1",
      "equipment=",
      "notes=",
      "gold=0",
    ],
    ...lines,
  ].join("\n");

/** Through an export, so that what is stored is known to open again. */
const sheetIn = (text) => readMatch(printGame(savedOf(readMatch(text, "en"))), "en").state.sheet;

function refusal(text) {
  try {
    return parseTitan(text);
  } catch ({ fact }) {
    return new Speaker("en").say(fact);
  }
}

test("a Freeway Fighter save becomes a hero with its car, at its paragraph", () => {
  const sheet = sheetIn(FREEWAY);
  expect([sheet.book, paragraphOf(sheet)]).toEqual(["freeway", 167]);
  expect(sheet.scores).toEqual({
    skill: { current: 8, initial: 9 },
    stamina: { current: 22, initial: 31 },
    luck: { current: 11, initial: 11 },
    firepower: { current: 10, initial: 10 },
    armour: { current: 19, initial: 33 },
  });
  expect(sheet.supplies).toEqual({ medkit: 7, rockets: 2, spikes: 3, oil: 1, wheels: 0, fuel: 0, credits: 150 });
  expect(sheet.lists).toMatchObject({
    equipment: [
      { text: "Pied-de-biche", count: 1 },
      { text: "Grenade", count: 2 },
    ],
    modifications: [{ text: "Turbo" }],
    notes: ["Code: 4=A", expect.stringMatching(/^Check your initial LUCK/), expect.stringMatching(/was 9.* now 11/)],
  });
});

test("a classic save keeps its potion, and an older one names its book by number", () => {
  const text = saveOf(0, "standardPotion=2", "standardPotionValue=2", "provisions=10", "provisionsValue=4", "gold=5");
  expect(parseTitan(text).title).toBe("The Warlock of Firetop Mountain");
  expect(sheetIn(text)).toMatchObject({ book: "classic", lists: { notes: [] } });
  expect(sheetIn(text).supplies).toEqual({ provisions: 10, gold: 5, "potion-of-fortune": 2 });
  expect(parseTitan(FREEWAY.replace("FREEWAY_FIGHTER", "12")).begin.book).toBe("freeway");
});

test("FEAR climbs, and a new hero's does not start at its fatal maximum", () => {
  const fear = (current) =>
    sheetIn(saveOf("HOUSE_OF_HELL", `currentFear=${current}`, "maximumFear=9", "provisions=null"));
  expect(fear(4)).toMatchObject({ book: "House of Hell", scores: { FEAR: { current: 4, initial: 9 } } });
  expect(fear(4).rules.scores.FEAR.fatal).toBe("full");
  expect(fear(9).scores.FEAR.current).toBe(0);
});

test("what has no place on the sheet is kept in the notes", () => {
  const { notes } = sheetIn(saveOf("THE_CITADEL_OF_CHAOS", "spells=FIRE#LUCK", "a second line of a note")).lists;
  expect(notes).toContain("spells: FIRE, LUCK");
  expect(notes).toContain("a second line of a note");
});

test("a dead hero opens", () => {
  expect(sheetIn(saveOf("CITY_OF_THIEVES", "currentStamina=-2")).scores.stamina.current).toBe(0);
});

test("line ends and encodings change nothing", async () => {
  const windows = FREEWAY.replaceAll("\n", "\r\n");
  for (const bytes of [Buffer.from(windows, "latin1"), Buffer.from(`\ufeff${windows}`, "utf16le")])
    expect(await readTitan("167.xml", bytes)).toEqual(parseTitan(FREEWAY));
});

test.each([
  [FREEWAY.replace("rockets=2", "rockets=two"), /^Line 18: “rockets” must be a whole number/],
  [FREEWAY.slice(0, FREEWAY.indexOf("currentArmour")), /^The save has no “initialFirepower”/],
  [FREEWAY.replace(/^.*\n/, ""), /no “gamebook=” line/],
  [saveOf(1, `notes=${"a#".repeat(501)}`), /500 items and notes at most/],
])("refusal %#", (text, cause) => {
  expect(refusal(text)).toMatch(cause);
});

test("mitraille show prints it", async () => {
  const { out } = await mitraille(`show ${FILE}`);
  expect(out).toMatch(/^TitanCompanion save: Léa \(Freeway Fighter\)/);
  expect(out).toMatch(/STAMINA 22\/31/);
  expect(await json(`show ${FILE}`)).toMatchObject({ kind: "titan", paragraph: 167, supplies: { rockets: 2 } });
});
