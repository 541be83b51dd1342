import type { Fact, FactsOf, Who } from "../../../dice/fact.ts";
import type { Verdict } from "../../../rules/freeway/trials.ts";
import type { Encounter } from "./encounter.ts";

/** Sentences that take no detail. */
type Bare =
  | `answer.${"pass" | "fail"}`
  | `road.ended-${NonNullable<Encounter["ending"]>}`
  | `road.use-${"medkit" | "provisions" | "libra"}`
  | `verdict.${Verdict}`
  | `notebook.${"win" | "lose" | "gave-up"}`
  | `plan.goal-${"end" | "unexplored"}`
  | "freeway.skill-lost"
  | "road.been-here"
  | "road.break-off"
  | "road.dead"
  | "road.cost-nothing"
  | "road.escape"
  | "road.finish"
  | "road.lucky"
  | "road.no-wound"
  | "road.opposed"
  | "road.test-luck"
  | "road.test-skill"
  | "road.unlucky"
  | "road.went-back"
  | "road.wrecked";

interface Details extends Record<Bare, unknown> {
  "dice.total": { total: number };
  "journal.free-roll": { notation: string };
  "notebook.ending": { paragraph: number };
  "notebook.finds": { text: Who };
  "notebook.loaded": { pages: number };
  "notebook.roll": { notation: string };
  "notebook.loses": { text: Who };
  "notebook.named": { name: string; pages: number };
  "notebook.page-dropped": { paragraph: number };
  "notebook.page-set": { paragraph: number };
  "journal.list": { items: readonly Fact[] };
  "plan.aimed": { items: readonly Fact[] };
  "plan.goal-paragraph": { paragraph: number };
  "refusal.ceiling": { score: Who; initial: number };
  "road.barter": { items: readonly Fact[] };
  "road.bookmarked": { paragraph: number };
  "road.cost": { items: readonly Fact[] };
  "road.drop-bookmark": { paragraph: number };
  "road.edited": { what: RoadFact };
  "road.erased": { list: Fact; text: string | undefined };
  "road.fight": { kind: Fact; foes: readonly Fact[] };
  "road.foe": { who: Who; skill: number; points: number };
  "road.gain": { score: Who; amount: string };
  "road.gauge": { score: Who; current: number; initial: number };
  "road.go-back": { paragraph: number };
  "road.kept-luck": { luck: number };
  "road.kept-rockets": { rockets: number };
  "road.lose": { score: Who; amount: string };
  "road.paragraph": { paragraph: number };
  "road.race-to": { goal: number };
  "road.rolled-up": { book: Who };
  "road.round": { round: number };
  "road.stopped": { round: number; tally: Fact };
  "road.stock": { supply: Who; count: number };
  "road.typed-in": { book: Who };
  "road.undone": { score: Who; current: number };
  "road.use": { what: Who };
  "road.wasted": { wasted: number };
  "road.wrote": { list: Fact; text: Who };
}

/** All that the Road's commands say. The reader is alone, so none of it has an audience. */
export type RoadFact = FactsOf<Details>;
