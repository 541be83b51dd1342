import type { Fact } from "../dice/fact.ts";
import { checkNumber } from "../dice/input-error.ts";
import { type Chances, probability, Tally } from "../odds/distribution.ts";
import { walk } from "../odds/enumerate.ts";
import type { Tables } from "../packs/tables.ts";
import { type Exchange, type Fate, type Party, prepareExchange, resolveExchange } from "../rules/infinity/exchange.ts";
import { VISIBILITIES, type Visibility } from "../rules/infinity/modifiers.ts";
import { INFINITY_LIMITS, RULINGS, type Rulings } from "../rules/infinity/rulings.ts";
import { STATES, type State } from "../rules/infinity/states.ts";
import { idOf } from "../text/names.ts";
import "../text/words/infinity.ts";
import { type Chart, chartOf, type Question, required } from "./question.ts";
import { declarationOf, type SideInput } from "./side.ts";

export interface ExchangeInput {
  readonly active: SideInput;
  readonly reactive?: SideInput;
  /** In centimetres. Without it, range counts for nothing. */
  readonly range?: number;
  readonly visibility?: Visibility;
  readonly rulings?: Partial<Rulings>;
}

const SIDES = ["active", "reactive"] as const;
type BySide<T> = Record<(typeof SIDES)[number], T>;

export interface ExchangeOdds {
  /** Wounds dealt, from 1 up. Ammunition that cannot wound counts its criticals and unsaved hits. */
  readonly byActive: Chances;
  readonly byReactive: Chances;
  /** No effect and no winning dodge. */
  readonly nothing: number;
  readonly dodges: BySide<number>;
  readonly states: BySide<Record<State, number>>;
}

export interface ExchangeResult {
  readonly byActive: number;
  readonly byReactive: number;
  readonly dodges: BySide<boolean>;
  readonly states: BySide<State>;
}

const bySide = <T>(make: (side: keyof BySide<T>) => T): BySide<T> => ({
  active: make("active"),
  reactive: make("reactive"),
});

const isUntouched = ({ taken, state, dodged }: Fate): boolean => taken === 0 && state === "unhurt" && !dodged;

const anyOf = (chances: Chances): number => Object.values(chances).reduce((sum, chance) => sum + chance, 0);

function declared({ who, action }: Party): Fact {
  if ("roll" in action) return action.roll.about;
  return action.kind === "template"
    ? { tag: "infinity.template", who, hits: action.hits }
    : { tag: "infinity.idle", who };
}

function savesOf({ threats }: Party): Fact[] {
  return [threats?.[0].main?.about, threats?.[0].second?.about].filter((about) => about !== undefined);
}

/** `unmeasured`: a range would count, and none is given. */
export function exchangeOf(input: ExchangeInput, tables?: Tables): { exchange: Exchange; unmeasured: boolean } {
  const sides = { active: required("active", input.active), reactive: input.reactive ?? {} };
  const range = input.range === undefined ? undefined : checkNumber("range", input.range, 0, INFINITY_LIMITS.range);
  const active = declarationOf(sides.active, sides.reactive, { tag: "who.active" }, tables);
  const reactive = declarationOf(sides.reactive, sides.active, { tag: "who.reactive" }, tables);
  const visibility = idOf("visibility", VISIBILITIES, input.visibility ?? "normal");
  const rulings = { ...(tables?.rulings ?? RULINGS), ...input.rulings };
  const exchange = prepareExchange(active, reactive, { range, visibility, rulings });
  const measures = [active, reactive].some(
    (side) => side.action === "attack" && side.weapon && !side.melee && side.target === undefined,
  );
  return { exchange, unmeasured: measures && range === undefined };
}

export function exchangeQuestion(input: ExchangeInput, tables?: Tables): Question<ExchangeOdds, ExchangeResult> {
  const { exchange, unmeasured } = exchangeOf(input, tables);
  return {
    odds() {
      const taken = bySide(() => new Tally());
      const dodges = bySide(() => 0);
      const states = bySide(() => Object.fromEntries(STATES.map((state) => [state, 0])) as Record<State, number>);
      let nothing = 0;
      walk(
        (dice) => resolveExchange(exchange, dice),
        (fates, chance) => {
          if (isUntouched(fates.active) && isUntouched(fates.reactive)) nothing += chance;
          for (const side of SIDES) {
            const fate = fates[side];
            if (fate.taken > 0) taken[side].add(fate.taken, chance);
            if (fate.dodged) dodges[side] = probability(dodges[side] + chance);
            states[side][fate.state] = probability(states[side][fate.state] + chance);
          }
        },
      );
      return {
        byActive: taken.reactive.toJSON(),
        byReactive: taken.active.toJSON(),
        nothing: probability(nothing),
        dodges,
        states,
      };
    },
    report({ byActive, byReactive, nothing, dodges, states }) {
      const charts = (by: Party, dealt: Chances, victim: keyof BySide<Party>): Chart[] => {
        const bars = STATES.map((state) => ({ value: { tag: `state.${state}` }, chance: states[victim][state] }));
        const ends = {
          title: { tag: "chart.states", who: exchange[victim].who },
          bars: bars.filter(({ chance }) => chance > 0),
        };
        return anyOf(dealt) > 0 ? [chartOf({ tag: "chart.dealt", who: by.who }, dealt), ends] : [];
      };
      return {
        answer: [
          { tag: "infinity.odds", active: anyOf(byActive), reactive: anyOf(byReactive), nothing },
          ...SIDES.filter((side) => dodges[side] > 0).map((side) => ({
            tag: "infinity.dodge-odds",
            who: exchange[side].who,
            chance: dodges[side],
          })),
        ],
        reasons: [
          declared(exchange.active),
          declared(exchange.reactive),
          ...savesOf(exchange.reactive),
          ...savesOf(exchange.active),
          ...(unmeasured ? [{ tag: "infinity.no-range" }] : []),
        ],
        charts: [...charts(exchange.active, byActive, "reactive"), ...charts(exchange.reactive, byReactive, "active")],
      };
    },
    rule: () => (dice) => {
      for (const side of SIDES) if (!("roll" in exchange[side].action)) dice.tell?.(declared(exchange[side]));
      const fates = resolveExchange(exchange, dice);
      for (const side of SIDES) {
        const { taken, state } = fates[side];
        dice.tell?.({ tag: "infinity.fate", who: exchange[side].who, taken, state: { tag: `state.${state}` } });
      }
      return {
        byActive: fates.reactive.taken,
        byReactive: fates.active.taken,
        dodges: bySide((side) => fates[side].dodged),
        states: bySide((side) => fates[side].state),
      };
    },
  };
}
