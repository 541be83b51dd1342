import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { mitraille } from "../../../tests/support/command.ts";
import { Driver } from "../../../tests/support/game-driver.ts";
import { fight, score, stock } from "../../../tests/support/road.ts";
import { counsel, fateOf, road, setupOf } from "../../games/road/index.ts";
import { rulesOfBook } from "../../packs/book-rules.ts";
import { BOOKS } from "../../rules/freeway/books.ts";
import { bookRules } from "../../stored/road/sheet.ts";
import { Speaker } from "../../text/say.ts";
import { printPack } from "./print.ts";
import { parsePack } from "./read.ts";

/** The book's lines start at line 6. */
const packOf = (...lines) =>
  ["format: 1", "kind: pack", "name: Shelf", "books:", "  Mine:", ...lines.map((line) => `    ${line}`)].join("\n");

const described = (...lines) => bookRules.parse(rulesOfBook("Mine", parsePack(packOf(...lines)).books.Mine));

async function heroOf(source, faces) {
  const game = new Driver(road);
  await game.play({ type: "begin", ...source }, faces);
  return game;
}

const oddsOf = ({ state }, terms) => counsel({ setup: setupOf(state.sheet, terms), reserve: state.reserve });

test("the classic rules, described from Freeway Fighter's in French, are ours and get the same odds", async () => {
  const rules = described(
    "like: Le Combattant de l’Autoroute",
    "without: [puissance de feu, blindage, medkit, rockets, spikes, oil, wheels, fuel, credits, hand, shooting, vehicle]",
    "scores: { ENDURANCE: 2d6+12 }",
    "stocks: { provisions: 10, gold: 0 }",
    "pick: { potion of skill: 1, potion of strength: 1, potion of fortune: 1 }",
    "remedies:",
    "  provisions: { restores: endurance, by: 4 }",
    "  potion of skill: { restores: habileté }",
    "  potion of strength: { restores: [stamina] }",
    "  potion of fortune: { restores: chance, raises: 1 }",
    "fights: { classique: {} }",
  );
  expect(rules).toEqual(BOOKS.classic);
  const faces = [3, 1, 1, 1];
  const { terms } = fight("classic", [[9, 14]]);
  const odds = oddsOf(await heroOf({ book: "Mine", rules }, faces), terms);
  expect(odds).toEqual(oddsOf(await heroOf({ book: "classic" }, faces), terms));
  // Iain Johnston's table, for 14 against 14 with LUCK 7.
  expect(odds.success).toBeCloseTo(0.5854, 4);
});

test("a score that climbs starts at 0, is eased by its remedy, and kills at its maximum", async () => {
  const { books } = parsePack(readFileSync("examples/pack.yaml", "utf8"));
  const book = "The Drowned Abbey";
  const game = await heroOf({ book, rules: rulesOfBook(book, books[book]) }, [1, 1, 1, 1, 2]);
  const frighten = (amount) => game.play({ type: "change-score", score: "DREAD", amount, gain: true });
  await frighten("5");
  await game.play({ type: "dose", remedy: "candles" });
  expect([score(game, "DREAD"), stock(game, "candles")]).toEqual([3, 2]);
  await frighten("5");
  expect(fateOf(game.state.sheet)).toMatchObject({ tag: "road.undone", score: "DREAD", current: 8 });
});

test("a fight keeps its twists, and a name its first spelling", () => {
  const { fights } = described(
    "scores: { Crew Strike: 1d6+6, Crew: 2d6+6 }",
    "fights:",
    "  Boarding: { scores: [CREW STRIKE, crew], foe: { damage: 3 }, ally: { skill: 7 }, rounds: 4, inTurn: oui }",
  );
  expect(fights.Boarding).toEqual({
    kind: "classic",
    scores: ["Crew Strike", "Crew"],
    foe: { damage: "3" },
    ally: { skill: 7 },
    rounds: 4,
    inTurn: true,
  });
});

test("books are printed as they are read, and shown", async () => {
  const pack = parsePack(readFileSync("examples/pack.yaml", "utf8"));
  expect(parsePack(printPack(pack)).books).toEqual(pack.books);
  const { out } = await mitraille("show examples/pack.yaml");
  expect(out).toMatch(/The Drowned Abbey: SKILL 1d6\+6, .*DREAD 1d6\+6, .*candles 3, fights: classic, Duel/);
});

test("the manual's book is sound", () => {
  const [, text] = /```yaml\n(.*?)```/s.exec(readFileSync("docs/books.md", "utf8"));
  expect(Object.keys(parsePack(text).books)).toHaveLength(1);
});

test.each([
  ["scores: { DREAD: { fatal: full } }", /needs its “roll”/],
  ["scores: { DREAD: 1d6+ }", /DREAD\.roll/],
  ["scores: { constructor: 1d6 }", /not allowed/],
  ["scores: { skill: 7, HABILETÉ: 8 }", /skill/],
  ["stocks: { gold: -1 }", /whole number/],
  ["stock: { gold: 1 }", /stocks/],
  ["remedies: { herbs: { restores: stamina } }", /no stock called “herbs”/],
  ["remedies: { provisions: { restores: stamnia } }", /no score called “stamnia”/],
  ["fights: { Chase: { kind: vehicle } }", /no score called “firepower”/],
  ["fights: { Duel: { scores: [skill] } }", /two scores/],
  ["without: classic", /at least one kind of fight/],
  ["without: rockets", /no “rockets” to go without/],
])("%s is refused at its line", (line, cause) => {
  let message = "";
  try {
    parsePack(packOf("like: classic", line));
  } catch ({ fact }) {
    message = new Speaker("en").say(fact);
  }
  expect(message).toMatch(cause);
  expect(message).toMatch(/line 7/i);
});

test("a fight on a book's own scores has the odds of the same numbers in SKILL and STAMINA", async () => {
  const rules = described("scores: { Strike: 9, Crew: 14 }", "fights: { Boarding: { scores: [Strike, Crew] } }");
  const { terms } = fight("classic", [[9, 14]], rules.fights.Boarding);
  const captain = await heroOf({ book: "Mine", rules }, [6, 6, 6, 1]);
  expect(oddsOf(captain, terms).success).toBeCloseTo(0.5854, 4);
});

test("a weapon's effect, written once, gives the odds of typing it for the fight", async () => {
  const game = await heroOf({ book: "classic" }, [3, 1, 1, 1]);
  const oddsWith = (twists) => oddsOf(game, fight("classic", [[9, 14]], twists).terms).success;
  const [bare, typed] = [oddsWith({}), oddsWith({ hero: { damage: "3", modifier: 1 } })];
  await game.play({ type: "write", list: "equipment", text: "Axe", effect: { damage: "3", modifier: 1 } });
  expect(typed).toBeGreaterThan(bare);
  expect([oddsWith({}), oddsWith({ unarmed: true })]).toEqual([typed, bare]);
});
