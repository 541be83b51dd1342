import { expect, test } from "vitest";
import { openGame } from "../src/api/index.ts";
import { exported, RANDOM_TABLES, whims } from "./support/random-tables.ts";

const PLAYS = 400;
const CHECKS = 16;
const CHECKS_OF_A_RULE = 2;

/** Four and a half standard errors, and room for two plays of what is very rare. */
const leeway = (chance, margin = 0) => 4.5 * Math.sqrt((chance * (1 - chance)) / PLAYS) + 2 / PLAYS + 2 * margin;

/** Only the last of a choice and what it assumes throws dice. */
function endsOf(game, choices) {
  const ready = choices.slice(0, -1).reduce((sofar, choice) => sofar.play(choice, { seed: 0 }), game);
  return Array.from({ length: PLAYS }, (_, seed) => ready.play(choices.at(-1), { seed }).view().pieces);
}

function expectAsPlayed(game, choice, { assumes, pieces, margin }) {
  const ends = endsOf(game, [choice, ...assumes]);
  for (const before of game.view().pieces) {
    const fates = ends.map((end) => end.find(({ id }) => id === before.id));
    const { down, harm } = pieces[before.id] ?? { down: Number(before.down), harm: { 0: 1 } };
    const expectShare = (what, holds, chance) => {
      const gap = Math.abs(fates.filter(holds).length / PLAYS - chance);
      const isCertain = margin === undefined && (chance === 0 || chance === 1);
      expect(gap, `${before.name} ${what} after ${JSON.stringify(choice)}`).toBeLessThanOrEqual(
        isCertain ? 0 : leeway(chance, margin),
      );
    };
    expectShare("is down", (fate) => fate.down, down);
    for (const loss of new Set([...Object.keys(harm).map(Number), ...fates.map((fate) => fate.harm - before.harm)]))
      expectShare(`loses ${loss}`, (fate) => fate.harm - before.harm === loss, harm[loss] ?? 0);
  }
}

test.each(Object.keys(RANDOM_TABLES))(
  "in %s, the odds of random legal choices are the frequencies played",
  async (name) => {
    let checks = 0;
    for (let seed = 1; checks < CHECKS; seed++) {
      const whim = whims(seed);
      let game = openGame(exported(await RANDOM_TABLES[name](whim)));
      for (let step = 0, own = 0; step < 40 && own < 4 && !game.view().over; step++) {
        const choice = whim.pick(game.choices());
        const odds = game.odds(choice);
        if (Object.keys(odds.pieces).length > 0 && !odds.guessed) {
          expectAsPlayed(game, choice, odds);
          checks++;
          own++;
        }
        game = game.play(choice, { seed: step });
      }
    }
  },
);

/** Each is a small table, and a pattern for the choices in which its rule comes into play. */
const RULE_TABLES = Object.assign(
  {},
  ...Object.values(import.meta.glob("./support/rule-tables/*.ts", { eager: true, import: "default" })),
);

test.each(Object.keys(RULE_TABLES))("with %s, the odds are the frequencies played", async (name) => {
  const { make, about } = RULE_TABLES[name];
  const isAbout = (choices) => about.test(JSON.stringify(choices));
  let checks = 0;
  for (let seed = 1; seed <= 20 && checks < CHECKS_OF_A_RULE; seed++) {
    const whim = whims(seed);
    let game = openGame(exported(await make(whim)));
    for (let step = 0; step < 12 && checks < CHECKS_OF_A_RULE && !game.view().over; step++) {
      const choices = game.choices();
      const choice = whim.pick(choices.filter(isAbout)) ?? whim.pick(choices);
      const odds = game.odds(choice);
      if (Object.keys(odds.pieces).length > 0 && !odds.guessed && isAbout([choice, ...odds.assumes])) {
        expectAsPlayed(game, choice, odds);
        checks++;
      }
      game = game.play(choice, { seed: step });
    }
  }
  expect(checks).toBe(CHECKS_OF_A_RULE);
});
