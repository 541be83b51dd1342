import { itemKey } from "../../rules/freeway/sheet.ts";
import { text } from "../../stored/fields.ts";
import {
  ENDS,
  goal,
  NOTEBOOK_LIMITS,
  type Passage,
  paragraph,
  quantity,
  rival,
  type Sequels,
  type Step,
  TEST_SEQUELS,
  TOTALS,
  type Trial,
  type Way,
} from "../../stored/road/notebook.ts";
import { findId } from "../../text/names.ts";
import { excerpt, refuseAt, type Spot } from "../yaml/tree.ts";
import {
  choiceAt,
  type Fields,
  fieldsAt,
  flagAt,
  keysOf,
  listAt,
  needed,
  numberAt,
  stringAt,
  textsAt,
} from "../yaml/values.ts";
import { FIGHT, FIGHT_SEQUEL_KEYS, PASSAGE, TEST, TRIALS, WAY } from "./description.ts";
import { termsAt } from "./fight.ts";
import {
  anythingNamed,
  countedHolding,
  diceAt,
  entriesAt,
  holdingAt,
  isTranslated,
  itemNamed,
  type Reading,
  wordsAt,
} from "./values.ts";

const { steps: MOST_STEPS, items: MOST_ITEMS } = NOTEBOOK_LIMITS;
const KEYS = keysOf(PASSAGE.shape);

/** `depth` counts the sequels that hold what is being read. */
type Within = Reading & { readonly depth: number };

/** A name on its own. A declared item comes before a stock. */
function namedAt(spot: Spot, reading: Reading): { what: string; count: number; isItem: boolean } {
  const typed = wordsAt(spot, reading);
  const holding = reading.items.has(itemKey(typed)) ? undefined : countedHolding(typed, reading);
  return holding ? { ...holding, isItem: false } : { what: itemNamed(typed, reading), count: 1, isItem: true };
}

function needsAt(spot: Spot, reading: Reading): Way["needs"] {
  if (!(spot.value instanceof Map) || isTranslated(spot)) {
    const needs = listAt(spot, MOST_ITEMS).map((one) => namedAt(one, reading));
    return Object.fromEntries(needs.map(({ what, count }) => [what, count]));
  }
  const needs = entriesAt(spot, MOST_ITEMS).map(([name, count]) => [
    anythingNamed(textsAt({ ...count, value: name }, text, reading.language)[0], reading),
    numberAt(count, quantity),
  ]);
  return Object.fromEntries(needs);
}

function wayAt(spot: Spot, reading: Reading): Way {
  if (!(spot.value instanceof Map)) return { to: numberAt(spot, paragraph) };
  const fields = fieldsAt(spot, keysOf(WAY.shape));
  const without = listAt(fields.without, MOST_ITEMS).map((one) => anythingNamed(wordsAt(one, reading), reading));
  return {
    to: numberAt(needed(fields, "to", spot), paragraph),
    ...(fields.text && { text: wordsAt(fields.text, reading) }),
    ...(fields.needs && { needs: needsAt(fields.needs, reading) }),
    ...(fields.without && { without }),
  };
}

/** A list, or numbers with commas and spaces between them. */
function waysAt(spot: Spot, reading: Reading): Way[] {
  const value =
    typeof spot.value === "string" ? spot.value.split(", ").map((one) => ({ ...spot, value: one })) : spot.value;
  return listAt({ ...spot, value }, NOTEBOOK_LIMITS.ways).map((way) => wayAt(way, reading));
}

function sequelAt(spot: Spot, within: Within): Passage {
  const { depth } = NOTEBOOK_LIMITS;
  if (within.depth >= depth) refuseAt(spot, { tag: "yaml.sequels", max: depth });
  if (spot.value instanceof Map) return passageOf(fieldsAt(spot, KEYS), { ...within, depth: within.depth + 1 });
  const end = typeof spot.value === "string" ? findId("end", ENDS, spot.value) : undefined;
  return end ? { end } : { ways: waysAt(spot, within) };
}

function sequelsAt(spots: readonly (readonly [string, Spot | undefined])[], within: Within): { sequels?: Sequels } {
  const given = spots.flatMap(([outcome, spot]) =>
    spot?.value === undefined ? [] : [[outcome, sequelAt(spot, within)]],
  );
  return given.length > 0 ? { sequels: Object.fromEntries(given) } : {};
}

function changesAt(spot: Spot, reading: Reading): Step[] {
  return entriesAt(spot, MOST_STEPS).map(([name, change]) => {
    const typed = stringAt(change).trim();
    const amount = diceAt(change, typed.replace(/^[-+−–]\s*/, ""));
    return { type: "change", what: holdingAt(change, name, reading), amount, gain: !/^[-−–]/.test(typed) };
  });
}

/** A bare name may be a stock's. Under `item`, it is an item whatever it is called. */
function itemsAt(spot: Spot, sign: number, reading: Reading): Step[] {
  return listAt(spot, MOST_STEPS).map((one): Step => {
    if (one.value instanceof Map && !isTranslated(one)) {
      const fields = fieldsAt(one, ["item", "count"]);
      const what = itemNamed(wordsAt(needed(fields, "item", one), reading), reading);
      return { type: "item", what, count: sign * (fields.count ? numberAt(fields.count, quantity) : 1) };
    }
    const { what, count, isItem } = namedAt(one, reading);
    return isItem
      ? { type: "item", what, count: sign }
      : { type: "change", what, amount: String(count), gain: sign > 0 };
  });
}

function fightAt(spot: Spot, within: Within): Step {
  const fields = fieldsAt(spot, keysOf(FIGHT.shape));
  const sequels = Object.entries(FIGHT_SEQUEL_KEYS).map(([outcome, key]) => [outcome, fields[key]] as const);
  return { type: "fight", terms: termsAt(spot, fields, within), ...sequelsAt(sequels, within) };
}

const ONLY_IN = { rival: "opposed", tie: "opposed", goal: "race", heroFirst: "race" } as const;

function trialOf(fields: Fields<keyof typeof TEST.shape>, spot: Spot): Trial {
  const of = choiceAt(needed(fields, "of", spot), TRIALS, "trial");
  for (const key of keysOf(ONLY_IN)) {
    const stray = ONLY_IN[key] === of ? undefined : fields[key];
    if (stray) refuseAt(stray, { tag: "yaml.not-with", key, goal: of });
  }
  if (of === "opposed") return { of, rival: numberAt(needed(fields, "rival", spot), rival) };
  if (of !== "race") return { of };
  const heroFirst = !fields.heroFirst || flagAt(fields.heroFirst);
  return { of, goal: numberAt(needed(fields, "goal", spot), goal), heroFirst };
}

function testAt(spot: Spot, within: Within): Step {
  const fields = spot.value instanceof Map ? fieldsAt(spot, keysOf(TEST.shape)) : { of: spot };
  const sequels = TEST_SEQUELS.map((outcome) => [outcome, (fields as Fields<string>)[outcome]] as const);
  return { type: "test", trial: trialOf(fields, spot), ...sequelsAt(sequels, within) };
}

function rollAt(spot: Spot, within: Within): Step {
  if (!(spot.value instanceof Map)) return { type: "roll", dice: diceAt(spot) };
  const entries = entriesAt(spot, MOST_STEPS);
  const [, dice] =
    entries.find(([key]) => findId("yaml", ["dice"], key)) ?? refuseAt(spot, { tag: "yaml.missing", key: "dice" });
  const spans: [number, number][] = [];
  const sequels = entries
    .filter(([, sequel]) => sequel !== dice)
    .map(([typed, sequel]) => {
      const totals = typed.replace(/[–—−]/g, "-").replaceAll(" ", "");
      const [low = 0, high = low] = totals.split(/(?<=\d)-/).map(Number);
      if (!TOTALS.test(totals) || low > high) refuseAt(sequel, { tag: "yaml.totals", key: excerpt(typed) });
      if (spans.some(([from, to]) => low <= to && from <= high)) refuseAt(sequel, { tag: "yaml.overlap", key: totals });
      spans.push([low, high]);
      return [totals, sequel] as const;
    });
  return { type: "roll", dice: diceAt(dice), ...sequelsAt(sequels, within) };
}

const STEPS: Readonly<Record<string, (spot: Spot, within: Within) => Step | Step[]>> = {
  change: changesAt,
  find: (spot, within) => itemsAt(spot, 1, within),
  lose: (spot, within) => itemsAt(spot, -1, within),
  fight: fightAt,
  test: testAt,
  roll: rollAt,
};

/** Steps are played in the order in which they are written, and the ways out come last wherever they stand. */
export function passageOf(fields: Fields<keyof typeof PASSAGE.shape>, within: Within): Passage {
  const steps: Step[] = [];
  let close: { key: string; ending: Passage } | undefined;
  function read(part: Fields<string>): void {
    for (const [key, spot] of Object.entries(part)) {
      if (!spot) continue;
      if (key === "next") for (const next of listAt(spot, MOST_STEPS)) read(fieldsAt(next, KEYS));
      else if (key === "to" || key === "end") {
        if (close)
          refuseAt(
            spot,
            close.key === key ? { tag: "yaml.twice", key } : { tag: "yaml.either", one: "to", other: "end" },
          );
        close = { key, ending: key === "to" ? { ways: waysAt(spot, within) } : { end: choiceAt(spot, ENDS, "end") } };
      } else steps.push(...[STEPS[key]?.(spot, within) ?? []].flat());
      if (steps.length > MOST_STEPS) refuseAt(spot, { tag: "yaml.steps", max: MOST_STEPS });
    }
  }
  read(fields);
  return { ...(steps.length > 0 && { steps }), ...close?.ending };
}
