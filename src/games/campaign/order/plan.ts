import { item, sumOf, thatMatter } from "../../../dice/fact.ts";
import { dodgeModifiers } from "../../../rules/infinity/modifiers.ts";
import { hasAny } from "../../../rules/infinity/profiles.ts";
import type { Roll } from "../../../rules/infinity/rolls.ts";
import type { Order } from "../model/deed.ts";
import { deedsIn } from "../model/deed.ts";
import { whoIs } from "../model/facts.ts";
import { burdenOf, settingsOf } from "../model/pieces.ts";
import type { CampaignState } from "../model/state.ts";
import { skillOf } from "../skills/all.ts";
import type { Move } from "../skills/skill.ts";
import { moveOf } from "../skills/skill.ts";
import type { Attack } from "./attacks.ts";
import { attacksOf, trapsIn } from "./attacks.ts";
import { rollFor } from "./harm.ts";
import { viewBetween } from "./sight.ts";

// The first third of an order: who rolls against whom, and with which modifiers. No die is thrown here.

/** Dice that are thrown once, however many opponents they meet. */
export interface Burst {
  /** What tells it from another: an attack's roll, or the move that dodges or tests. */
  readonly owner: Roll | Move;
  /** One dodge can meet a shot and a template with two numbers. */
  readonly roll: Roll;
  readonly reacting: boolean;
}

/** What a victim does against an attack. */
export interface Answer extends Burst {
  readonly dodges: boolean;
  readonly melee: boolean;
}

/** Everything that an order sets going. */
export interface Plan {
  readonly moves: readonly Move[];
  readonly attacks: readonly Attack[];
}

export function planOf(state: CampaignState, order: Order): Plan {
  const moves = [...deedsIn(order), ...order.aros].map((deed) => moveOf(state, order, deed));
  const attacks: Attack[] = [];
  for (const move of moves) for (const attack of attacksOf(move)) attacks.push(attack);
  attacks.push(...trapsIn(state, order));
  return { moves, attacks };
}

export const burstIn = ({ roll, move }: Attack): Burst | undefined =>
  roll && { owner: roll, roll, reacting: !!move?.reacting };

export function dodgeRoll({ state, self, reacting }: Move, template?: Attack["template"]): Roll {
  const settings = settingsOf(state);
  const modifiers = thatMatter([
    ...dodgeModifiers(self, template === "mine" ? undefined : template, settings),
    template === "mine" && { tag: "modifier.mine", value: settings.mineDodge },
    reacting && !hasAny(self, "tag") && burdenOf(state, self) && { tag: "modifier.burden", value: -3 },
  ]);
  const reasons = [{ tag: "attribute.ph", value: self.ph ?? 0 }, ...modifiers];
  const target = sumOf(reasons);
  return { target, burst: 1, about: { tag: "infinity.dodge", who: whoIs(self), target, modifiers: reasons } };
}

/** A first strike cannot be answered, nor a berserker's blow, nor one's own template. */
export const isAnswerable = ({ by, victim, ambush, wild }: Attack): boolean => !ambush && !wild && by !== victim;

/** An active model's template cannot be dodged by one who does not see where it comes from. */
function comesUnseen({ by, victim, move, template }: Attack): boolean {
  return !!move && !move.reacting && !!template && !viewBetween(move.state, move.order, victim, by)?.sees;
}

/** Smoke meets only what is rolled along a line of fire. */
const needsSight = ({ manner, roll, glancing }: Attack): boolean =>
  (manner === "shot" || manner === "spot") && !!roll && !glancing;

/** Whether this is the victim's dodge, or its smoke, and meets the attack. */
export function wards(move: Move, attack: Attack): boolean {
  if (move.self !== attack.victim || !isAnswerable(attack)) return false;
  const { dodges, screens } = skillOf(move);
  return !!dodges || (!!screens && needsSight(attack) && screens(move, attack.by));
}

export function answerTo(attack: Attack, { moves, attacks }: Plan): Answer | undefined {
  const { by, victim, template } = attack;
  if (!isAnswerable(attack)) return undefined;
  const dodge = moves.find((move) => wards(move, attack));
  const smoke = dodge && testRoll(dodge);
  if (smoke) return { owner: dodge, roll: smoke, reacting: dodge.reacting, dodges: false, melee: false };
  if (dodge) {
    if (comesUnseen(attack)) return undefined;
    return { owner: dodge, roll: dodgeRoll(dodge, template), reacting: dodge.reacting, dodges: true, melee: false };
  }
  if (template === "direct") return undefined;
  const reply = attacks.find(
    (other) => other.by === victim && other.victim === by && other.template !== "direct" && isAnswerable(other),
  );
  if (!reply?.roll) return undefined;
  const { roll, move, strike } = reply;
  return { owner: roll, roll, reacting: !!move?.reacting, dodges: false, melee: strike.melee };
}

export function testRoll(move: Move): Roll | undefined {
  const test = skillOf(move).test?.(move);
  return test && rollFor(whoIs(move.self), `skill.${move.deed.skill}`, test);
}

/** The tests against which this one is face to face. */
export const rivalsOf = (move: Move, { moves }: Plan): Move[] =>
  moves.filter((other) => other.reacting !== move.reacting && skillOf(move).opposedBy?.(other, move));

/** Items that share any key end up in one group. Groups, and the items in each, keep their order. */
export function linked<Item>(items: readonly Item[], keysOf: (item: Item) => readonly unknown[]): Item[][] {
  if (items.length < 2) return items.map((one) => [one]);
  const keys = items.map(keysOf);
  let leaders = items.map((_, place) => place);
  keys.forEach((own, place) => {
    for (let earlier = 0; earlier < place; earlier++) {
      if (!own.some((key) => item(keys, earlier).includes(key))) continue;
      const [one, other] = [item(leaders, earlier), item(leaders, place)];
      leaders = leaders.map((leader) => (leader === one || leader === other ? Math.min(one, other) : leader));
    }
  });
  const firsts = leaders.filter((leader, place) => leader === place);
  return firsts.map((first) => items.filter((_, place) => leaders[place] === first));
}
