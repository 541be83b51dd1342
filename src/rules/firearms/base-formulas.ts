import { type Formula, isFormulaName, parseFormula } from "../../dice/formula.ts";
import { InputError, refuse } from "../../dice/input-error.ts";
import { type BaseRules, FORMULAS, type FormulaSlot, type RollRules, USES, type Use } from "./base-rules.ts";

export interface RollFormulas {
  readonly dice: Formula;
  readonly result: Formula;
  readonly critical?: Formula;
  readonly fumble?: Formula;
}

/** A base game's formulas, read. */
export interface BaseFormulas {
  readonly scores: Readonly<Record<Use, Formula>>;
  readonly attack: RollFormulas;
  readonly aware: Formula;
  readonly unaware?: Formula;
  readonly margin: Formula;
  readonly damage: Formula;
  readonly pain: Formula;
  readonly test: RollFormulas;
  readonly initiative: Formula;
  readonly points?: Formula;
  readonly levels: readonly Formula[];
  readonly painLimit?: Formula;
  readonly condition: Formula;
  readonly firstAid: Formula;
  readonly rest: Formula;
}

/** `path` leads to the mistake, so that a file's reader can name its line and a screen its field. */
export function refuseInBase(path: readonly string[], cause: InputError["fact"]): never {
  return refuse({ tag: "base.at", path, where: path.join("."), cause });
}

/** A formula that names traits has these too. */
const TAKEN = new Set(Object.values<FormulaSlot>(FORMULAS).flatMap(({ names, traits }) => (traits ? names : [])));

function checkTraits(ids: readonly string[]): void {
  const seen = new Set<string>();
  for (const id of ids) {
    const key = id.toLowerCase();
    if (!isFormulaName(id) || TAKEN.has(key) || seen.has(key))
      refuseInBase(["traits", id], { tag: "base.trait-name", name: id });
    seen.add(key);
  }
}

/** Refuses any that makes no sense. */
export function formulasOf(rules: BaseRules): BaseFormulas {
  const traits = Object.keys(rules.traits);
  checkTraits(traits);
  function read(slot: keyof typeof FORMULAS, text: string, ...deeper: string[]): Formula {
    const allows: FormulaSlot = FORMULAS[slot];
    const names = allows.names.filter((name) => name !== "points" || rules.health.points !== undefined);
    try {
      const formula = parseFormula(text, [...names, ...(allows.traits ? traits : [])]);
      return formula.hasDice && !allows.dice ? refuse({ tag: "base.no-dice" }) : formula;
    } catch (error) {
      if (error instanceof InputError) refuseInBase([...slot.split("/"), ...deeper], error.fact);
      throw error;
    }
  }
  const maybe = (slot: keyof typeof FORMULAS, text?: string): Formula | undefined =>
    text === undefined ? undefined : read(slot, text);
  const roll = (of: "attack" | "test", { dice, result, critical, fumble }: RollRules): RollFormulas => ({
    dice: read(`${of}/dice`, dice),
    result: read(`${of}/result`, result),
    critical: maybe(`${of}/critical`, critical),
    fumble: maybe(`${of}/fumble`, fumble),
  });
  const { defence, health, care } = rules;
  if (!health.levels.some(({ out, dead }) => out || dead)) refuseInBase(["health", "levels"], { tag: "base.no-fall" });
  return {
    scores: Object.fromEntries(USES.map((use) => [use, read("scores", rules.scores[use], use)])) as Record<
      Use,
      Formula
    >,
    attack: roll("attack", rules.attack),
    aware: read("defence/aware", defence.aware),
    unaware: maybe("defence/unaware", defence.unaware),
    margin: read("margin", rules.margin),
    damage: read("damage", rules.damage),
    pain: read("pain", rules.pain),
    test: roll("test", rules.test),
    initiative: read("initiative", rules.initiative),
    points: maybe("health/points", health.points),
    levels: health.levels.map(({ from }, level) => read("health/levels", from, String(level), "from")),
    painLimit: maybe("health/painLimit", health.painLimit),
    condition: read("condition", rules.condition),
    firstAid: read("care/firstAid", care.firstAid),
    rest: read("care/rest", care.rest),
  };
}
