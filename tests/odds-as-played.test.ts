import { describe, expect, test } from "vitest";
import { played } from "../src/api/match.ts";
import { readMatch } from "../src/api/read-match.ts";
import { InputError } from "../src/dice/input-error.ts";
import { prospectOf } from "../src/engine/advice.ts";
import { deedsDeclaredBy } from "../src/games/campaign/analysis/worth.ts";
import { contactsAlong } from "../src/games/campaign/board/measure.ts";
import { newOrder } from "../src/games/campaign/model/deed.ts";
import { pieceOf } from "../src/games/campaign/model/pieces.ts";
import { stateWith } from "../src/games/campaign/model/state.ts";
import { pieceFrom, storedPiece } from "../src/games/campaign/model/stored.ts";
import { fireModeOf } from "../src/games/campaign/skills/arming.ts";
import { AMMO_KINDS } from "../src/rules/infinity/ammunition.ts";
import { TRAITS } from "../src/rules/infinity/profiles.ts";
import { expectForecast, expectShare, playsOf } from "./support/as-played.ts";
import { adviceFor } from "./support/campaign-advice.ts";
import { exported, RANDOM_TABLES, whims } from "./support/random-tables.ts";
import { changeOdds, changesBetween, RULE_TABLES, trialsOf } from "./support/rule-trials.ts";

const CHECKS = 16;

test.each(Object.keys(RANDOM_TABLES))(
  "in %s, the odds of random legal choices are the frequencies played",
  async (name) => {
    let checks = 0;
    for (let seed = 1; checks < CHECKS; seed++) {
      const whim = whims(seed);
      let match = readMatch(exported(await RANDOM_TABLES[name](whim)), "en");
      const { game } = match;
      for (let step = 0, own = 0; step < 40 && own < 4 && !game.isOver(match.state); step++) {
        const choice = whim.pick(game.choices(match.state));
        const prospect = prospectOf(game, match.state, choice);
        if (prospect.tolls.size > 0 && prospect.guessed.length === 0) {
          expectForecast(match, prospect, playsOf(match, prospect));
          checks++;
          own++;
        }
        match = played(match, choice, step);
      }
    }
  },
);

/** What leaves no toll as well: a failed guts roll, a mark, a cloud, where a jump lands. */
function expectChanges(odds, changes) {
  for (const change of new Set([...odds.keys(), ...changes.flat()]))
    expectShare(change, changes, (some) => some.includes(change), odds.get(change) ?? 0);
}

/** What the screen puts beside the deed that opens an order. */
function chanceBeside(state, { source, deeds: [deed], contacts }) {
  const order = newOrder(source, [deed.by], contacts ?? contactsAlong(state, pieceOf(state, deed.by)));
  const isIt = (offer) => ["skill", "target", "weapon"].every((key) => offer.deed?.[key] === deed[key]);
  return adviceFor(state, order, deed.by, deed).find(isIt).chance;
}

test.each(Object.keys(RULE_TABLES))("with %s, the odds are the frequencies played", async (name) => {
  const { brings, succeeds, shown = chanceBeside } = RULE_TABLES[name];
  for (const { match, prospect } of await trialsOf(name)) {
    const plays = playsOf(match, prospect);
    if (prospect.guessed.length === 0) expectForecast(match, prospect, plays);
    const changes = plays.map(({ state }) => changesBetween(match.state, state));
    expectChanges(changeOdds(match.state, prospect), changes);
    if (brings) expect(changes.flat()).toContainEqual(expect.stringMatching(brings));
    if (succeeds) expectShare("success", plays, ({ state }) => succeeds(state), shown(match.state, prospect.choice));
  }
});

describe("the tables of rules", () => {
  const allTrials = async () => (await Promise.all(Object.keys(RULE_TABLES).map(trialsOf))).flat();

  /** Whether the choice would be refused, or have other odds, if nobody had this trait. */
  function matters(trait, { match: { state }, prospect }) {
    const lacking = (piece) =>
      pieceFrom({ ...storedPiece(piece), traits: piece.traits.filter((one) => one !== trait) });
    const real = changeOdds(state, prospect);
    try {
      const other = changeOdds(stateWith(state, { pieces: state.pieces.map(lacking) }), prospect);
      const differs = (change) => Math.abs((real.get(change) ?? 0) - (other.get(change) ?? 0)) > 1e-9;
      // A list of traits differs by the very one that was taken out.
      return [...real.keys(), ...other.keys()].some((change) => !change.includes(" traits: ") && differs(change));
    } catch (error) {
      if (error instanceof InputError) return true;
      throw error;
    }
  }

  test("bring every trait into play, but for those that no command reads", async () => {
    const trials = await allTrials();
    const holds = ({ match }, trait) => match.state.pieces.some(({ traits }) => traits.includes(trait));
    const idle = TRAITS.filter((trait) => !trials.some((trial) => holds(trial, trait) && matters(trait, trial)));
    // Play goes by a turret's kind, and by a link team's number.
    expect(idle).toEqual(["turret", "fireteam"]);
  });

  test("fire every kind of ammunition", async () => {
    const fired = (await allTrials()).flatMap(({ match, prospect }) =>
      [prospect.choice, ...prospect.assumes]
        .flatMap(deedsDeclaredBy)
        .flatMap((deed) => fireModeOf(match.state, deed)?.ammo ?? []),
    );
    expect(AMMO_KINDS.filter((kind) => !fired.includes(kind))).toEqual([]);
  });
});
