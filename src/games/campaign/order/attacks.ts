import type { Dice } from "../../../dice/dice.ts";
import { type Fact, type Modifier, sumOf, thatMatter } from "../../../dice/fact.ts";
import { actionOf, type Declaration } from "../../../rules/infinity/action.ts";
import { dodgeModifiers } from "../../../rules/infinity/modifiers.ts";
import { hasAny } from "../../../rules/infinity/profiles.ts";
import { faceToFace, NO_SCORE, normalRoll, type Roll, type Score } from "../../../rules/infinity/rolls.ts";
import type { Strike } from "../../../rules/infinity/saves.ts";
import { TEMPLATE_SIZES } from "../../../rules/infinity/weapons.ts";
import { isA } from "../../../stored/campaign/kinds.ts";
import type { Order, Piece } from "../../../stored/campaign/schema.ts";
import {
  areFriends,
  burdenOf,
  holderOf,
  isExposed,
  isModel,
  isOnTable,
  pieceOf,
  settingsOf,
  weaponOf,
  whoIs,
} from "../model/pieces.ts";
import type { CampaignState } from "../model/state.ts";
import { skillOf } from "../skills/all.ts";
import { burstOf, fireModeOf } from "../skills/combat.ts";
import { pounces } from "../skills/movement.ts";
import { type Move, moveOf, testOf } from "../skills/skill.ts";
import { isOnLine, ONE_HIT, plainStrike, rollFor } from "./harm.ts";
import { deedsIn, hasCover, viewOf } from "./sight.ts";

/** One attack on one victim. All the victims of a template share its roll. */
export interface Attack {
  readonly by: Piece;
  readonly victim: Piece;
  readonly move?: Move;
  /** Absent when it simply hits. */
  readonly roll?: Roll;
  readonly strike: Strike;
  readonly cover: boolean;
  readonly template?: "direct" | "impact" | "mine";
  /** Under the template without being its target, or hit on intuition: no critical counts. */
  readonly glancing?: boolean;
  /** Made out of a marker, before the victim can answer. */
  readonly ambush?: boolean;
  /** A minefield stays quiet if this is passed. */
  readonly tiptoe?: Roll;
}

/** Marks a roll as one that is thrown once, however many opponents it meets. */
const once = (roll: Roll, key: string): Roll => ({ ...roll, about: { ...roll.about, once: key } });

function declarationOf(piece: Piece, cover: boolean): Declaration {
  return {
    who: whoIs(piece),
    profile: { cc: 0, bs: 0, ph: 0, ...piece },
    cover,
    action: "none",
    melee: false,
    modifier: 0,
    friends: 0,
  };
}

const friendsOn = (state: CampaignState, self: Piece, target: Piece): Piece[] =>
  state.pieces.filter((one) => one !== self && target.engaged.includes(one.id) && areFriends(self, one));

/** Those whom a shot into close combat may hit instead. */
export const friendsInTheWay = ({ by, victim, move, strike, template }: Attack): Piece[] =>
  move && !strike.melee && !template ? friendsOn(move.state, by, victim) : [];

function aimedAt(move: Move, victim: Piece, dice: number): Attack | undefined {
  const { state, order, self, deed, reacting } = move;
  const melee = deed.skill === "melee" || deed.skill === "hunt";
  const id = deed.skill === "hunt" ? (self.weapons[0] ?? "bare-hands") : deed.weapon;
  if (!id) return undefined;
  const view = viewOf(state, order, self, victim);
  const cover = view?.cover ?? hasCover(state, victim, false);
  const lobbed = deed.skill === "speculative";
  const mode = fireModeOf(state, { ...deed, weapon: id });
  const reasons: Modifier[] = thatMatter([
    lobbed && { tag: "modifier.speculative", value: -6 },
    !melee && isOnLine(self) && { tag: "modifier.line", value: -3 },
  ]);
  const own: Declaration = {
    ...declarationOf(self, false),
    ...{ action: "attack", weapon: weaponOf(state, id), weaponName: { tag: `arms.${id}` }, ammo: mode?.ammo },
    ...{ melee, burst: dice, reasons, friends: friendsOn(state, self, victim).length },
  };
  // Cover and camouflage do nothing against a shot that falls from above.
  const other = lobbed ? declarationOf({ ...victim, traits: [] }, false) : declarationOf(victim, cover);
  const action = actionOf(own, other, reacting, {
    range: view?.range,
    visibility: (!lobbed && view?.visibility) || "normal",
    rulings: settingsOf(state),
  });
  if (!("strike" in action) || (action.kind === "template" && action.hits === 0)) return undefined;
  const senses = hasAny(victim, "sixth-sense-2") || (hasAny(victim, "sixth-sense-1") && !!view?.inZone);
  const attack = {
    by: self,
    victim,
    move,
    strike: action.strike,
    cover,
    ambush: order.ambushers.includes(self.id) && !senses,
  };
  const key = `${self.id} ${victim.id}`;
  if (action.kind === "attack") {
    const about: Fact = { tag: "campaign.attack", roll: action.roll.about, victim: whoIs(victim) };
    return {
      ...attack,
      roll: once({ ...action.roll, about }, key),
      template: !melee && mode?.templates ? "impact" : undefined,
    };
  }
  const hunch =
    deed.skill === "intuitive" ? once(rollFor(self, "skill.intuitive", testOf(self, "wip")), key) : undefined;
  return { ...attack, roll: hunch, template: "direct", glancing: true };
}

/** Indoors, a direct template that meets a wall before half its length comes back on its user. */
function backfires({ state, deed }: Move): boolean {
  const template =
    deed.weapon && weaponOf(state, deed.weapon).reach === "direct" && fireModeOf(state, deed)?.templates?.[0];
  return (
    !!template &&
    state.mission.indoor &&
    settingsOf(state).backfire &&
    (deed.clearance ?? Infinity) < TEMPLATE_SIZES[template] / 2
  );
}

export function attacksOf(move: Move): Attack[] {
  const { state, order, self, target, deed } = move;
  const attacks = deed.skill === "hunt" ? pounces(move) : skillOf(move).fights && target !== self;
  if (!attacks || deed.skill === "dodge") return [];
  const shots = deed.shots ?? [{ target: target.id, dice: burstOf(move) }];
  const aimed = shots.flatMap((shot) => aimedAt(move, pieceOf(state, shot.target), shot.dice) ?? []);
  const [main] = aimed;
  if (!main) return [];
  const caught = [...new Set(deed.splash)]
    .map((id) => pieceOf(state, id))
    .filter((victim) => victim !== target && victim.wounds > 0 && isExposed(state, victim));
  const splash = caught.map(
    (victim): Attack => ({
      ...main,
      victim,
      glancing: true,
      cover: viewOf(state, order, self, victim)?.cover ?? hasCover(state, victim, false),
    }),
  );
  const flash: Attack[] = backfires(move) ? [{ by: self, victim: self, strike: main.strike, cover: false }] : [];
  return [...aimed, ...splash, ...flash];
}

export const TRIGGER = TEMPLATE_SIZES.circular / 2;
const MINEFIELD = plainStrike(13, "AP", "Shock");

/** Moving near a minefield sets it off, once per model and order. A mine needs only an enemy to act near it. */
export function trapsIn(state: CampaignState, order: Order): Attack[] {
  return order.contacts.flatMap((contact): Attack[] => {
    const [actor, trap] = [pieceOf(state, contact.by), pieceOf(state, contact.with)];
    if (!isA(trap, "trap") || !isOnTable(trap) || trap.disabled || contact.range > TRIGGER) return [];
    if (trap.side !== "none" && areFriends(actor, trap)) return [];
    const deeds = deedsIn(order).filter(({ by }) => by === actor.id);
    const victim = deeds.some(({ skill }) => skill === "drive") ? (holderOf(state, actor) ?? actor) : actor;
    const blast = { by: trap, victim, cover: false, template: "mine" as const };
    if (trap.kind === "mine") {
      const { damage, modes } = weaponOf(state, trap.weapons[0] ?? "antipersonnel-mines");
      const strike = plainStrike(typeof damage === "number" ? damage : 0, ...(modes[0]?.ammo ?? []));
      return contact.friendCaught ? [] : [{ ...blast, strike, cover: hasCover(state, victim, contact.covered) }];
    }
    const cautious = deeds.some(({ skill }) => skill === "cautious");
    if (!deeds.some((deed) => skillOf({ deed }).moves) || (cautious && contact.range > 0)) return [];
    return [
      {
        ...blast,
        strike: MINEFIELD,
        tiptoe: cautious ? rollFor(actor, "campaign.tiptoe", testOf(actor, "ph")) : undefined,
      },
    ];
  });
}

/** Everything that an order sets going, worked out before any die is thrown. */
export interface Clash {
  readonly moves: readonly Move[];
  readonly attacks: readonly Attack[];
}

export function clashOf(state: CampaignState, order: Order): Clash {
  const moves = [...deedsIn(order), ...order.aros].map((deed) => moveOf(state, order, deed));
  return { moves, attacks: [...moves.flatMap(attacksOf), ...trapsIn(state, order)] };
}

export function dodgeRoll({ state, self, reacting }: Move, template?: Attack["template"]): Roll {
  const settings = settingsOf(state);
  const modifiers = thatMatter([
    ...dodgeModifiers(self, template === "mine" ? undefined : template, settings),
    template === "mine" && { tag: "modifier.mine", value: settings.mineDodge },
    reacting && !hasAny(self, "tag") && burdenOf(state, self) && { tag: "modifier.burden", value: -3 },
  ]);
  const reasons = [{ tag: "attribute.ph", value: self.ph ?? 0 }, ...modifiers];
  const target = sumOf(reasons);
  return once(
    { target, burst: 1, about: { tag: "infinity.dodge", who: whoIs(self), target, modifiers: reasons } },
    `${self.id} dodges`,
  );
}

/** What the victim does against this attack, if anything. */
function answerTo(
  attack: Attack,
  { moves, attacks }: Clash,
): { roll: Roll; dodges: boolean; melee: boolean } | undefined {
  const { by, victim, move, template } = attack;
  if (attack.ambush || by === victim) return undefined;
  const dodge = moves.find(({ self, deed }) => self === victim && deed.skill === "dodge");
  const unseen =
    move && template && !viewOf(move.state, move.order, victim, by)?.sees && move.order.actors.includes(by.id);
  if (dodge) return unseen ? undefined : { roll: dodgeRoll(dodge, template), dodges: true, melee: false };
  const reply = attacks.find(
    (other) => other.by === victim && other.victim === by && other.template !== "direct" && !other.ambush,
  );
  return reply?.roll && template !== "direct"
    ? { roll: reply.roll, dodges: false, melee: reply.strike.melee }
    : undefined;
}

/** Two rolls face to face, the active side's thrown first. The score of the first named, and whether the other had a success. */
function opposed(own: Roll, other: Roll, reacting: boolean, dice: Dice): Score & { contested: boolean; lost: boolean } {
  const duel = reacting ? faceToFace(other, own, dice) : faceToFace(own, other, dice);
  const won = duel.winner === (reacting ? 1 : 0);
  return won
    ? { hits: duel.hits, criticals: duel.criticals, contested: duel.contested, lost: false }
    : { ...NO_SCORE, contested: false, lost: duel.winner !== undefined };
}

export interface Landing extends Score {
  /** The victim fought back in close combat with a success. */
  readonly parried: boolean;
}

const succeeds = ({ hits, criticals }: Score): boolean => hits + criticals > 0;

/** The hits that get through. */
export function land(attack: Attack, clash: Clash, dice: Dice): Landing {
  const { roll, by, strike, move } = attack;
  const answer = answerTo(attack, clash);
  const direct = attack.template === "direct" || !roll;
  let score: Score & { contested?: boolean };
  if (direct) {
    const laid = !roll || succeeds(normalRoll(roll, dice));
    score = laid && !(answer?.dodges && succeeds(normalRoll(answer.roll, dice))) ? ONE_HIT : NO_SCORE;
  } else score = answer ? opposed(roll, answer.roll, !!move?.reacting, dice) : normalRoll(roll, dice);
  const parried =
    !!score.contested && strike.melee && !!answer?.melee && !hasAny(by, "martial-arts") && isModel(attack.victim);
  return attack.glancing
    ? { hits: score.hits + score.criticals, criticals: 0, parried }
    : { hits: score.hits, criticals: score.criticals, parried };
}

/** Whether a dodge beats everything that is aimed at it. With nothing aimed at it, a plain success will do. */
export function dodgeHolds(move: Move, clash: Clash, dice: Dice): boolean {
  const incoming = clash.attacks.filter(({ victim, by, ambush }) => victim === move.self && by !== victim && !ambush);
  if (incoming.length === 0) return succeeds(normalRoll(dodgeRoll(move), dice));
  return incoming.every((attack) => {
    const answer = answerTo(attack, clash);
    if (!answer) return false;
    return attack.roll && attack.template !== "direct"
      ? succeeds(opposed(answer.roll, attack.roll, move.reacting, dice))
      : succeeds(normalRoll(answer.roll, dice));
  });
}

export function testRoll(move: Move): Roll | undefined {
  const test = skillOf(move).test?.(move);
  const place = [...deedsIn(move.order), ...move.order.aros].indexOf(move.deed);
  return test && once(rollFor(move.self, `skill.${move.deed.skill}`, test), `${move.self.id} test ${place}`);
}

/** Whether a skill's test, if it has one, is passed against everything that opposes it. */
export function testHolds(move: Move, clash: Clash, dice: Dice): boolean {
  const roll = testRoll(move);
  if (!roll) return true;
  const rivals = clash.moves
    .filter((other) => other.reacting !== move.reacting && skillOf(move).opposedBy?.(other, move))
    .flatMap((other) => testRoll(other) ?? []);
  const scores =
    rivals.length > 0 ? rivals.map((rival) => opposed(roll, rival, move.reacting, dice)) : [normalRoll(roll, dice)];
  return scores.every(({ hits, criticals }) => hits + criticals >= roll.burst);
}
