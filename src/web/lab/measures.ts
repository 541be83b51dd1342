import { type Chances, listedOutcomes, meanOf, probability } from "../../odds/distribution.ts";
import type { BarrageOdds } from "../../questions/barrage.ts";
import type { HarmOdds } from "../../questions/blast.ts";
import type { DiceOdds } from "../../questions/dice.ts";
import type { ExchangeOdds } from "../../questions/exchange.ts";
import type { FightOdds } from "../../questions/fight.ts";
import { DOWN } from "../../questions/orders.ts";
import type { ShotOdds } from "../../questions/shot.ts";
import type { What } from "./setup.ts";

/** One number to compare or to sweep. */
export interface Measure {
  readonly id: string;
  readonly isChance: boolean;
  of(odds: unknown): number;
}

// Each WHAT is only ever measured on its own odds.
const mean = <Odds>(id: string, of: (odds: Odds) => number): Measure => ({
  id,
  isChance: false,
  of: (odds) => of(odds as Odds),
});
const chance = <Odds>(id: string, of: (odds: Odds) => number): Measure => ({ ...mean(id, of), isChance: true });

const positive = (chances: Chances): number =>
  probability(listedOutcomes(chances).reduce((sum, { value, chance }) => (value > 0 ? sum + chance : sum), 0));

const down = (side: "active" | "reactive"): Measure =>
  chance<ExchangeOdds>(`${side}-down`, ({ states }) =>
    probability(DOWN.reduce((sum, id) => sum + states[side][id], 0)),
  );

const HARM = [
  chance<HarmOdds>("hurt", ({ damage }) => positive(damage)),
  mean<HarmOdds>("damage", ({ damage }) => meanOf(damage)),
  mean<HarmOdds>("pain", ({ pain }) => meanOf(pain)),
];

export const MEASURES: Record<What, readonly Measure[]> = {
  dice: [
    mean<DiceOdds>("mean", (odds) => odds.mean),
    chance<DiceOdds>("positive", ({ distribution }) => positive(distribution)),
  ],
  fight: [
    chance<FightOdds>("win", ({ win }) => win),
    chance<FightOdds>("lose", ({ lose }) => lose),
    mean<FightOdds>("remaining", ({ remaining }) => meanOf(remaining)),
  ],
  barrage: [chance<BarrageOdds>("struck", ({ hit }) => hit), mean<BarrageOdds>("impacts", (odds) => odds.mean)],
  shot: [chance<ShotOdds>("hit", ({ hit }) => hit), ...HARM],
  blast: HARM,
  exchange: [
    chance<ExchangeOdds>("by-active", ({ byActive }) => positive(byActive)),
    chance<ExchangeOdds>("by-reactive", ({ byReactive }) => positive(byReactive)),
    down("reactive"),
    down("active"),
  ],
};
