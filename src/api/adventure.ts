import { checkWhole, refuse } from "../dice/input-error.ts";
import { holdingNamed, holdingsOf } from "../formats/notebook/values.ts";
import { type Quest, rulesOf, type Sheet, scoresFor, stopsOf } from "../games/road/index.ts";
import { type BookRules, nameOfScore } from "../rules/freeway/books.ts";
import { FIGHT_LIMITS } from "../rules/freeway/fight.ts";
import { startingGauge } from "../rules/freeway/sheet.ts";
import type { Range } from "../rules/freeway/sweep.ts";
import type { Notebook, Step } from "../stored/road/notebook.ts";
import { ROAD_LIMITS } from "../stored/road/sheet.ts";
import "../text/words/road.ts";
import { rangeIn, scoresIn } from "./subjects/fight.ts";
import type { Typed } from "./subjects/flags.ts";

const MOST_SHEETS = 200_000;

/** One number of the starting sheet, and its column in a table. */
interface Axis {
  readonly column: string;
  readonly what: string;
  readonly range: Range;
}

export interface Adventure {
  readonly quest: Quest;
  readonly columns: readonly string[];
  /** Each mix of the ranges, the last changing fastest. */
  readonly rows: readonly { readonly cells: readonly number[]; readonly sheet: Sheet }[];
}

const PAIRS = {
  hero: { hero_skill: "skill", hero_points: "stamina" },
  car: { car_firepower: "firepower", car_armour: "armour" },
};

function scoresUsedBy(step: Step): readonly string[] {
  if (step.type === "fight") return scoresFor(step.terms);
  if (step.type === "test") return step.trial.of === "skill" || step.trial.of === "opposed" ? ["skill"] : [];
  return step.type === "change" ? [step.what] : [];
}

function namesIn({ pages }: Notebook): string[] {
  return Object.values(pages)
    .flatMap((page) => stopsOf(page).stops)
    .flatMap((stop) => {
      if (stop.type === "ways")
        return stop.ways.flatMap(({ needs = {}, without = [] }) => [...Object.keys(needs), ...without]);
      return stop.type === "step" ? scoresUsedBy(stop.step) : [];
    });
}

function axesIn(typed: Typed, rules: BookRules, named: (name: string) => string): Axis[] {
  const pairs = Object.entries(PAIRS).flatMap(([flag, pair]) => {
    const ranges = typed.has(flag) ? scoresIn(`--${flag}`, typed.required(flag)) : [];
    return Object.entries(pair).flatMap(([column, what], place) =>
      ranges[place] ? { column, what, range: ranges[place] } : [],
    );
  });
  const single = (flag: string, what: string): Axis => ({
    column: flag.replace("-", "_"),
    what,
    range: rangeIn(`--${flag}`, typed.text(flag) ?? "0"),
  });
  const others = typed.all("set").map((text) => {
    const [name = "", value = refuse({ tag: "adventure.set", text })] = text.split(/=(.*)/s, 2);
    return { column: named(name), what: named(name), range: rangeIn("--set", value) };
  });
  const remedy = typed.has("med-kits") ? (Object.keys(rules.remedies)[0] ?? "medkit") : "medkit";
  return [...pairs, single("luck", "luck"), single("rockets", "rockets"), single("med-kits", remedy), ...others];
}

function check({ what, range: [low, high] }: Axis, { scores }: BookRules): void {
  const most = Object.hasOwn(scores, what) ? FIGHT_LIMITS.points : ROAD_LIMITS.supply;
  const least = scores[what]?.fatal ? 1 : 0;
  if (![low, high].every((value) => Number.isInteger(value) && value >= least && value <= most)) {
    refuse({ tag: "adventure.value", name: what, least, most });
  }
  if (low > high) refuse({ tag: "error.backward-range", low, high });
}

/** An author's question: a notebook, and the starting sheets that the flags give. */
export function adventureIn(notebook: Notebook, typed: Typed): Adventure {
  const book = { book: notebook.book ?? "freeway", ...(notebook.rules && { rules: notebook.rules }) };
  const rules = rulesOf(book);
  const holdings = holdingsOf(rules);
  const axes = axesIn(
    typed,
    rules,
    (name) => holdingNamed(name, holdings) ?? refuse({ tag: "refusal.not-on-sheet", name }),
  );
  for (const axis of axes) check(axis, rules);
  for (const score of namesIn(notebook)) {
    if (!Object.hasOwn(rules.scores, score) || axes.some(({ what }) => what === score)) continue;
    const flag = Object.entries(PAIRS).find(([, pair]) => Object.values(pair).includes(score))?.[0];
    refuse({ tag: "adventure.needs", score: nameOfScore(score), flag: flag ? `--${flag}` : `--set ${score}=N` });
  }
  const count = axes.reduce((product, { range: [low, high] }) => product * (high - low + 1), 1);
  checkWhole("sweep-cells", count, 1, MOST_SHEETS);
  const mixes = axes.reduce<number[][]>(
    (shorter, { range: [low, high] }) =>
      shorter.flatMap((mix) => Array.from({ length: high - low + 1 }, (_, step) => [...mix, low + step])),
    [[]],
  );
  const sheetOf = (cells: readonly number[]): Sheet => {
    const given = new Map(axes.map(({ what }, place) => [what, cells[place] ?? 0]));
    // A score that the adventure never reads can be anything.
    const scores = Object.entries(rules.scores).map(([id, rule]) => [id, startingGauge(rule, given.get(id) ?? 1)]);
    const stocks = [...given].filter(([what]) => !Object.hasOwn(rules.scores, what));
    const supplies = { ...rules.stocks, ...Object.fromEntries(stocks) };
    return {
      ...book,
      scores: Object.fromEntries(scores),
      supplies,
      lists: { equipment: [], modifications: [], notes: [] },
      trail: [],
    };
  };
  const goal = typed.number("goal");
  return {
    quest: {
      notebook,
      goal: goal === undefined ? "end" : checkWhole("paragraph", goal, 1, ROAD_LIMITS.paragraph),
      dropped: typed.list("drop").map((name) => holdingNamed(name, holdings) ?? name),
    },
    columns: axes.map(({ column }) => column),
    rows: mixes.map((cells) => ({ cells, sheet: sheetOf(cells) })),
  };
}
