import fc from "fast-check";
import { expect, test } from "vitest";
import { expectSoundPlay, flag, kind, movesOf, oneOf, some, upTo } from "../../../tests/support/random-play.ts";
import { SEEDED } from "../../../tests/support/rule-checks.ts";
import { SCORES, STOCKS } from "../../rules/freeway/books.ts";
import { FIGHT_KINDS } from "../../rules/freeway/fight.ts";
import "../../text/words/road.ts";
import { LISTS } from "../../stored/road/sheet.ts";
import { counsel, oddsThrough } from "./analysis/counsel.ts";
import { boutOf } from "./fight/bout.ts";
import { road } from "./game.ts";
import { fightUnderWay } from "./model/hero.ts";

const index = upTo(2);
const text = oneOf(["", " ", "Clé à molette", "{text}"]);
const dice = oneOf(["0", "2", "1d6", "1d6-3", "2d6", "2d4kh1", "3d6cs>=5", "1d6*0", "0*(0-1)"]);
const notation = fc.oneof({ arbitrary: dice, weight: 9 }, oneOf(["", "x", "-2", "1d6!"]));
const conditions = { modifier: upTo(3, -3), damage: notation, openingDamage: notation };
const terms = some(
  {
    kind: oneOf(FIGHT_KINDS),
    hero: some(conditions),
    foes: fc.array(some({ name: text, skill: upTo(14), points: upTo(8, 1), ...conditions }, ["skill", "points"]), {
      minLength: 1,
      maxLength: 2,
    }),
    rounds: upTo(4, 1),
    escape: some({ after: upTo(2), damage: notation }),
    ally: some({ skill: upTo(12), damage: notation }, ["skill"]),
    firstBlood: flag,
    ...{ inTurn: flag, toTheDeath: flag, rocketsForbidden: flag, lastingWound: flag, asPrinted: flag },
  },
  ["kind", "foes"],
);
const begin = kind("begin", { book: oneOf(["freeway", "classic"]) });
const command = fc.oneof(
  { arbitrary: kind("fight", { terms }), weight: 5 },
  { arbitrary: kind("round", { target: upTo(1), rocket: oneOf([false, false, true]) }), weight: 8 },
  ...["dose", "test-luck", "test-skill", "bookmark", "finish", "escape", "break-off"].map((type) => kind(type)),
  begin,
  kind("free-roll", { notation }),
  kind("set-score", { score: oneOf(SCORES), current: upTo(14, -1), initial: upTo(14) }),
  kind("change-score", { score: oneOf(SCORES), amount: notation, gain: flag }),
  kind("set-supply", { supply: oneOf(STOCKS), count: upTo(5) }),
  kind("trade", { changes: some({ rockets: upTo(5, -5), medkit: upTo(2, -12) }), give: index, take: text }, [
    "changes",
  ]),
  kind("write", { list: oneOf(LISTS), text, index }, ["list", "text"]),
  kind("opposed", { rival: upTo(12) }),
  kind("race", { goal: upTo(12, 1), heroFirst: flag }),
  kind("visit", { paragraph: upTo(5) }),
  kind("drop-bookmark", { index }),
  kind("go-back", { index }),
  kind("set-foe", { foe: index, points: upTo(12) }),
  kind("aim", { aim: some({ goal: oneOf(["end", "unexplored", 2]), ahead: upTo(2) }) }),
  kind("keep", { rockets: upTo(5), luck: upTo(12) }),
);

function expectSoundOdds({ sheet, reserve }) {
  const encounter = fightUnderWay(sheet);
  if (!encounter) return;
  const bout = boutOf(sheet, encounter, reserve);
  const { win, knockedOut, dead, undecided, escaped, choices, success } = counsel(bout);
  expect(win + knockedOut + dead + undecided + escaped).toBeCloseTo(1, 9);
  expect(choices.length).toBeGreaterThan(0);
  expect(oddsThrough(bout, [...encounter.positions, bout.position]).at(-1)).toBeCloseTo(success, 9);
}

test("any commands happen whole or not at all, read well, survive export, and can all be undone", async () => {
  const start = { bookmarks: [], reserve: { rockets: 0, luck: 0 } };
  const property = fc.asyncProperty(begin, movesOf(command), upTo(1e6), (first, moves, seed) =>
    expectSoundPlay(road, { start, first, moves, seed, check: expectSoundOdds }),
  );
  await fc.assert(property, { ...SEEDED, numRuns: 150 });
});
