import { played } from "../../src/api/match.ts";
import { readMatch } from "../../src/api/read-match.ts";
import { prospectOf } from "../../src/engine/advice.ts";
import { parseCommand } from "../../src/engine/command.ts";
import { outcomesOf } from "../../src/engine/outcomes.ts";
import { campaign } from "../../src/games/campaign/game.ts";
import { exported, whims } from "./random-tables.ts";

/**
 * Each can `make` a small game. It gives either the `choice` in which its rule comes into play, or a pattern `about`
 * such choices, which are then met in random play. With `succeeds`, which tells a success by the state that it leaves,
 * the chance on the screen is held to play too: the one beside the deed, or else what `shown` gives.
 * `brings` is a pattern for a change that must come about in some play, to show a rule that is no trait at work.
 */
export const RULE_TABLES = Object.assign(
  {},
  ...Object.values(import.meta.glob("./rule-tables/*.ts", { eager: true, import: "default" })),
);

const TRIALS_OF_A_PATTERN = 2;

const matchAt = async ({ make }, whim) => readMatch(exported(await make(whim)), "en");

const trialOf = (match, choice) => ({ match, prospect: prospectOf(campaign, match.state, choice) });

async function trialsAbout(table) {
  const isAbout = (choices) => table.about.test(JSON.stringify(choices));
  const trials = [];
  for (let seed = 1; seed <= 20; seed++) {
    const whim = whims(seed);
    let match = await matchAt(table, whim);
    for (let step = 0; step < 12 && !campaign.isOver(match.state); step++) {
      const choices = campaign.choices(match.state);
      const choice = whim.pick(choices.filter(isAbout)) ?? whim.pick(choices);
      const trial = trialOf(match, choice);
      const { tolls, guessed, assumes } = trial.prospect;
      if (tolls.size > 0 && guessed.length === 0 && isAbout([choice, ...assumes])) trials.push(trial);
      if (trials.length === TRIALS_OF_A_PATTERN) return trials;
      match = played(match, choice, step);
    }
  }
  throw new Error(`Too few choices are about ${table.about}`);
}

async function trialsAt(table) {
  return table.about ? trialsAbout(table) : [trialOf(await matchAt(table), parseCommand(campaign, table.choice))];
}

const known = new Map();

/** The moments at which a table's rule comes into play: each a match, and the odds of one choice in it. */
export function trialsOf(name) {
  if (!known.has(name)) known.set(name, trialsAt(RULE_TABLES[name]));
  return known.get(name);
}

function changesOf(owner, before, after) {
  if (before === after) return [];
  return Object.keys({ ...before, ...after })
    .filter((key) => before[key] !== after[key] && JSON.stringify(before[key]) !== JSON.stringify(after[key]))
    .map((key) => `${owner} ${key}: ${JSON.stringify(after[key])}`);
}

const changesAmong = (kind, before = [], after = []) =>
  after.flatMap((one) => changesOf(`${kind} ${one.id}`, before.find(({ id }) => id === one.id) ?? {}, one));

const progressIn = ({ pieces, map, deployed, deployedMap, ...progress }) => progress;

/** Each thing that is new in a Campaign, on a sheet, on the map or in the turn, as a line of text. */
export const changesBetween = (before, after) => [
  ...changesAmong("piece", before.pieces, after.pieces),
  ...changesAmong("token", before.map?.tokens, after.map?.tokens),
  ...changesOf("game", progressIn(before), progressIn(after)),
];

/** The exact chance of each change. */
export function changeOdds(state, { choice, assumes }) {
  const odds = new Map();
  for (const { chance, state: after } of outcomesOf(campaign, state, [choice, ...assumes], { effort: 1e6 }))
    for (const change of changesBetween(state, after)) odds.set(change, (odds.get(change) ?? 0) + chance);
  return odds;
}
