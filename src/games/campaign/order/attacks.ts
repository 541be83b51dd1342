import type { Modifier } from "../../../dice/fact.ts";
import { thatMatter } from "../../../dice/fact.ts";
import type { Action, Declaration, Pace } from "../../../rules/infinity/action.ts";
import { actionOf } from "../../../rules/infinity/action.ts";
import { dugIn } from "../../../rules/infinity/foxhole.ts";
import type { Profile } from "../../../rules/infinity/profiles.ts";
import type { Roll } from "../../../rules/infinity/rolls.ts";
import type { Strike } from "../../../rules/infinity/saves.ts";
import { TEMPLATE_SIZES } from "../../../rules/infinity/weapons.ts";
import { isA } from "../../../stored/campaign/kinds.ts";
import type { Contact } from "../../../stored/campaign/schema.ts";
import { isGiven, TEAM_AIM } from "../abilities/link-team.ts";
import { spottingTest } from "../abilities/observers.ts";
import { riposteIn } from "../abilities/riposte.ts";
import type { Order } from "../model/deed.ts";
import { deedsIn, isAttack } from "../model/deed.ts";
import { whoIs } from "../model/facts.ts";
import type { Piece } from "../model/piece.ts";
import { engagedWith } from "../model/piece.ts";
import { areFriends, holderOf, isExposed, isOnTable, pieceOf, settingsOf, weaponOf } from "../model/pieces.ts";
import type { CampaignState } from "../model/state.ts";
import { SKILLS, skillOf } from "../skills/all.ts";
import { hangs } from "../skills/allowance.ts";
import type { Move, Onset } from "../skills/skill.ts";
import { testOf } from "../skills/skill.ts";
import { plainStrike, rollFor } from "./harm.ts";
import type { View } from "./sight.ts";
import { hasCover, hasSixthSense, rangeFor, viewBetween } from "./sight.ts";

/** One attack on one victim. All the victims of a template share its roll. */
export interface Attack {
  readonly by: Piece;
  readonly victim: Piece;
  /** Absent for a trap, and for a template that comes back on its user. */
  readonly move: Move | undefined;
  readonly manner: Onset["manner"] | "trap";
  /** Absent when it simply hits. */
  readonly roll: Roll | undefined;
  readonly strike: Strike;
  readonly cover: boolean;
  readonly template: "direct" | "impact" | "mine" | undefined;
  /** Under the template without being its target, or hit on intuition: no critical counts. */
  readonly glancing: boolean;
  /** Made out of a marker or with Martial Arts, before the victim can answer. */
  readonly ambush: boolean;
  /** A berserker's, which nothing opposes. */
  readonly wild?: boolean;
  /** The hits of a direct template, if not one. */
  readonly hits?: number;
  /** A cautious model's roll, on which a minefield stays quiet. */
  readonly evasion: Roll | undefined;
}

/** A score that a piece lacks counts as 0, for an attack that the table forces. */
const profileOf = (piece: Piece): Profile =>
  piece.cc === undefined || piece.bs === undefined || piece.ph === undefined || piece.wip === undefined
    ? { ...piece, cc: piece.cc ?? 0, bs: piece.bs ?? 0, ph: piece.ph ?? 0, wip: piece.wip ?? 0 }
    : piece;

const friendsOn = (state: CampaignState, self: Piece, target: Piece): Piece[] =>
  engagedWith(target).length === 0
    ? []
    : state.pieces.filter((one) => one !== self && engagedWith(target).includes(one.id) && areFriends(self, one));

/** Those whom a shot into close combat may hit instead. */
export const friendsInTheWay = ({ by, victim, move, manner, strike, template }: Attack): Piece[] =>
  move && manner !== "spot" && !strike.melee && !template ? friendsOn(move.state, by, victim) : [];

const SPECULATIVE: Modifier = { tag: "modifier.speculative", value: -6 };
const ON_A_LINE: Modifier = { tag: "modifier.line", value: -3 };

const coverOf = ({ state }: Move, victim: Piece, view: View | undefined): boolean =>
  view?.cover ?? hasCover(state, victim, false);

function actionAgainst(move: Move, onset: Onset, victim: Piece, dice: number, view: View | undefined): Action {
  const { state, self, reacting } = move;
  const melee = onset.manner === "close";
  const lobbed = onset.manner === "lobbed";
  const own: Declaration = {
    who: whoIs(self),
    profile: profileOf(self),
    cover: false,
    action: "attack",
    melee,
    modifier: 0,
    friends: friendsOn(state, self, victim).length,
    weapon: weaponOf(state, onset.weapon),
    weaponName: { tag: `arms.${onset.weapon}` },
    ammo: onset.mode?.ammo,
    burst: dice,
    calm: move.deed.skill !== "berserk",
    lobbed,
    reasons: thatMatter([
      lobbed && SPECULATIVE,
      !melee && hangs(move) && ON_A_LINE,
      onset.manner === "shot" && isGiven("aim", state, self, reacting) && TEAM_AIM,
    ]),
  };
  const riposte = melee ? riposteIn(move.order, victim, self) : undefined;
  // Cover and camouflage do nothing against a shot that falls from above.
  const other: Declaration = {
    who: whoIs(victim),
    profile: lobbed ? { ...victim, traits: [] } : victim.foxhole ? dugIn(victim) : victim,
    cover: !lobbed && coverOf(move, victim, view),
    action: riposte?.action ?? "none",
    melee: !!riposte?.melee,
    modifier: 0,
    friends: 0,
  };
  const visibility = (!lobbed && view?.visibility) || "normal";
  const range = view && rangeFor(weaponOf(state, onset.weapon).reach, view);
  return actionOf(own, other, reacting, { range, visibility, rulings: settingsOf(state) });
}

function rollOf(action: Action, { self }: Move, { manner }: Onset, victim: Piece): Roll | undefined {
  if (manner === "guided") return undefined;
  if (action.kind !== "attack")
    return manner === "hunch" ? rollFor(whoIs(self), "skill.intuitive", testOf(self, "wip")) : undefined;
  const { target, burst, about, fixed } = action.roll;
  return { target, burst, fixed, about: { tag: "campaign.attack", roll: about, victim: whoIs(victim) } };
}

function strikesFirst({ state, order, self }: Move, victim: Piece, view: View | undefined, pace?: Pace): boolean {
  // Martial Arts are no quicker than a blow out of a marker.
  const isFirst = order.ambushers.includes(self.id) || (pace === "first" && !order.ambushers.includes(victim.id));
  return isFirst && !hasSixthSense(state, victim, !!view?.inZone);
}

/** A forward observer's attack, which does no harm. */
function spotting(move: Move): Attack {
  const { self, target, view } = move;
  const roll = rollFor(whoIs(self), "skill.observe", spottingTest(move));
  return {
    ...unaimed(self, target, plainStrike(0)),
    move,
    manner: "spot",
    roll,
    ambush: strikesFirst(move, target, view),
  };
}

function aimedAt(move: Move, onset: Onset, victim: Piece, dice: number): Attack | undefined {
  const { state, order, self } = move;
  if (onset.manner === "spot") return spotting(move);
  const view = victim === move.target ? move.view : viewBetween(state, order, self, victim);
  const action = actionAgainst(move, onset, victim, dice, view);
  if (!("strike" in action) || (action.kind === "template" && action.hits === 0)) return undefined;
  const direct = action.kind === "template";
  const pace = direct ? undefined : action.pace;
  const impact = onset.manner !== "close" && !!onset.mode?.templates;
  return {
    by: self,
    victim,
    move,
    manner: onset.manner,
    roll: rollOf(action, move, onset, victim),
    strike: action.strike,
    cover: coverOf(move, victim, view),
    template: direct ? "direct" : impact ? "impact" : undefined,
    glancing: direct,
    ambush: strikesFirst(move, victim, view, pace),
    wild: pace === "wild",
    hits: direct ? action.hits : undefined,
    evasion: undefined,
  };
}

/** Indoors, a direct template that meets a wall before half its length comes back on its user. */
function backfires({ state }: Move, { weapon, mode }: Onset, clearance = Infinity): boolean {
  const template = weaponOf(state, weapon).reach === "direct" && mode?.templates?.[0];
  return !!template && state.mission.indoor && settingsOf(state).backfire && clearance < TEMPLATE_SIZES[template] / 2;
}

/** A hit that nobody aims. */
const unaimed = (by: Piece, victim: Piece, strike: Strike): Attack => ({
  by,
  victim,
  move: undefined,
  manner: "trap",
  roll: undefined,
  strike,
  cover: false,
  template: undefined,
  glancing: false,
  ambush: false,
  evasion: undefined,
});

export function attacksOf(move: Move): Attack[] {
  const { state, order, self, target, deed } = move;
  const onset = skillOf(move).attack?.(move);
  if (!onset) return [];
  const attacks = onset.shots
    .map((shot) => aimedAt(move, onset, pieceOf(state, shot.target), shot.dice))
    .filter((attack) => attack !== undefined);
  const [main] = attacks;
  if (!main || !isAttack(deed)) return attacks;
  for (const id of deed.splash ? new Set(deed.splash) : []) {
    const victim = pieceOf(state, id);
    if (victim === target || victim.wounds === 0 || !isExposed(state, victim)) continue;
    attacks.push({
      ...main,
      victim,
      glancing: true,
      cover: coverOf(move, victim, viewBetween(state, order, self, victim)),
    });
  }
  if (backfires(move, onset, deed.clearance)) attacks.push(unaimed(self, self, main.strike));
  return attacks;
}

export const TRIGGER = TEMPLATE_SIZES.circular / 2;
const MINEFIELD = plainStrike(13, "AP", "Shock");

/** Moving near a minefield sets it off, once per model and order. A mine needs only an enemy to act near it. */
function trapAt(state: CampaignState, order: Order, contact: Contact): Attack | undefined {
  const trap = pieceOf(state, contact.with);
  if (contact.range > TRIGGER || !isA(trap, "trap") || !isOnTable(trap) || trap.disabled) return undefined;
  const actor = pieceOf(state, contact.by);
  if (trap.side !== "none" && areFriends(actor, trap)) return undefined;
  const skills = deedsIn(order)
    .filter(({ by }) => by === actor.id)
    .map(({ skill }) => SKILLS[skill]);
  const victim = (skills.some(({ drives }) => drives) && holderOf(state, actor)) || actor;
  if (trap.kind === "mine") {
    if (contact.friendCaught) return undefined;
    const { damage, modes } = weaponOf(state, trap.weapons[0] ?? "antipersonnel-mines");
    const strike = plainStrike(typeof damage === "number" ? damage : 0, ...(modes[0]?.ammo ?? []));
    return { ...unaimed(trap, victim, strike), template: "mine", cover: hasCover(state, victim, contact.covered) };
  }
  const sneaks = skills.some((skill) => skill.sneaks);
  if (!skills.some(({ moves, alights }) => moves || alights) || (sneaks && contact.range > 0)) return undefined;
  const evasion = sneaks ? rollFor(whoIs(actor), "campaign.tiptoe", testOf(actor, "ph")) : undefined;
  return { ...unaimed(trap, victim, MINEFIELD), template: "mine", evasion };
}

export const trapsIn = (state: CampaignState, order: Order): Attack[] =>
  order.contacts.map((contact) => trapAt(state, order, contact)).filter((attack) => attack !== undefined);
