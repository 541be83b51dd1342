import type { Fact } from "../../../dice/fact.ts";
import { hasAny } from "../../../rules/infinity/profiles.ts";
import { normalRoll } from "../../../rules/infinity/rolls.ts";
import { rollSaves } from "../../../rules/infinity/saves.ts";
import type { Order, Piece } from "../../../stored/campaign/schema.ts";
import {
  type CampaignReferee,
  change,
  findPiece,
  isImmobile,
  isModel,
  isOnTable,
  jeepOf,
  reveal,
  settingsOf,
  whoIs,
} from "../model/pieces.ts";
import { skillOf } from "../skills/all.ts";
import { type Move, moveOf, now, testOf } from "../skills/skill.ts";
import {
  type Attack,
  type Clash,
  clashOf,
  dodgeHolds,
  friendsInTheWay,
  type Landing,
  land,
  testHolds,
  testRoll,
} from "./attacks.ts";
import { destroy, disengage, hit, passes, suffer, threatTo } from "./harm.ts";
import { SharedDice } from "./shared-dice.ts";
import { viewOf } from "./sight.ts";

const COVER = 3;
const INTO_MELEE = 6;

const within = (faces: readonly number[], above: number, by: number): number =>
  faces.filter((face) => face > above && face <= above + by).length;

function strays(referee: CampaignReferee, attack: Attack, victim: Piece | undefined, hits: number): void {
  if (!victim || hits === 0) return;
  referee.tell({ tag: "campaign.strays", who: whoIs(victim), count: hits });
  hit(referee, victim.id, attack.strike, { hits, criticals: 0 });
}

function scatter(referee: CampaignReferee, { move, roll, glancing }: Attack, faces: readonly number[]): void {
  const [face] = faces;
  if (move?.deed.skill !== "speculative" || glancing || !roll || !face || face <= roll.target) return;
  referee.tell({
    tag: "campaign.scatters",
    distance: (face - roll.target) * settingsOf(referee.state).scatter,
    direction: face % 10 || 10,
  });
}

/** The saves, then the dice that cover turned onto a jeep, or that close combat turned onto a friend. */
function strike(referee: CampaignReferee, attack: Attack, landing: Landing, dice: SharedDice): void {
  const { roll, cover, victim } = attack;
  const jeep = attack.strike.melee || !victim.inside ? undefined : jeepOf(referee.state, now(referee, victim));
  const faces = roll ? dice.thrown(roll.about) : [];
  const covered = roll && !attack.glancing && attack.move?.deed.skill !== "speculative";
  let onJeep = covered ? within(faces, roll.target, COVER) : 0;
  if (landing.hits + landing.criticals > 0 && isOnTable(now(referee, victim))) {
    reveal(referee, victim.id);
    const threat = threatTo(referee.state, now(referee, victim), attack.strike, cover, landing.parried);
    referee.tell({ tag: "infinity.struck", who: threat.who, hits: landing.hits, criticals: landing.criticals });
    if (!threat.main && !threat.second) referee.tell({ tag: "infinity.immune", who: threat.who });
    dice.watched = jeep && threat.main?.on !== "ph" ? [] : undefined;
    const failures = rollSaves(threat, landing, dice);
    if (threat.main) onJeep += within(dice.watched ?? [], threat.main.failsOn, COVER);
    dice.watched = undefined;
    suffer(referee, victim.id, threat, failures);
  }
  strays(referee, attack, jeep, onJeep);
  const friends = friendsInTheWay(attack);
  strays(referee, attack, friends[0], within(faces, roll?.target ?? 0, INTO_MELEE * friends.length));
  scatter(referee, attack, faces);
}

const RECOILS = [{ tag: "campaign.goes-prone" }, { tag: "campaign.pulls-back" }, { tag: "campaign.stands-firm" }];

/** Whoever is hit and still stands must pass WIP, or give ground. With Courage, it chooses. */
function guts(referee: CampaignReferee, survivor: Piece): void {
  const { state, dice } = referee;
  const free =
    !survivor.inside && survivor.engaged.length === 0 && survivor.line.travelled === 0 && !isImmobile(state, survivor);
  if (!isModel(survivor) || survivor.condition !== "up" || survivor.wip === undefined || !free) return;
  const brave = hasAny(survivor, "courage", "remote");
  if (!brave && passes(survivor, "campaign.guts", testOf(survivor, "wip"), dice)) return;
  const upright = hasAny(survivor, "tag", "remote", "motorcycle");
  const labels = RECOILS.slice(upright ? 1 : 0, brave ? 3 : 2);
  if (labels.length === 1) {
    referee.tell({ tag: "campaign.gives-ground", who: whoIs(survivor) });
    return;
  }
  const choice = dice.decide({
    about: { tag: "campaign.ask-guts", who: whoIs(survivor) },
    max: labels.length - 1,
    labels,
  });
  if (choice === 0 && !upright) change(referee, survivor, { prone: true });
}

function goesOff(referee: CampaignReferee, { by, victim, tiptoe, template }: Attack): boolean {
  if (template !== "mine") return true;
  const score = tiptoe && normalRoll(tiptoe, referee.dice);
  if (score && score.hits + score.criticals > 0) return false;
  reveal(referee, by.id);
  referee.tell({ tag: "campaign.trap", trap: whoIs(now(referee, by)), who: whoIs(victim) });
  if (by.kind === "mine") destroy(referee, by.id);
  return true;
}

/** All the attack dice are thrown before any save. Returns those who were hit from afar. */
function exchangeBlows(referee: CampaignReferee, attacks: readonly Attack[], clash: Clash, dice: SharedDice): Piece[] {
  const landed = attacks
    .filter((attack) => goesOff(referee, attack))
    .map((attack) => ({ attack, landing: land(attack, clash, dice) }));
  for (const { attack, landing } of landed) strike(referee, attack, landing, dice);
  return landed
    .filter(({ attack, landing }) => landing.hits + landing.criticals > 0 && !attack.strike.melee)
    .map(({ attack }) => attack.victim);
}

/** Returns how its test went, if it has one. */
function settle(referee: CampaignReferee, move: Move, clash: Clash, dice: SharedDice): Fact[] {
  const { self, reacting } = move;
  if (move.deed.skill === "dodge") {
    if (!dodgeHolds(move, clash, dice)) return [];
    referee.tell({
      tag: reacting ? "campaign.dodges-away" : "infinity.dodged",
      who: whoIs(self),
      distance: (self.mov?.[0] ?? 0) / 2,
    });
    disengage(referee, self.id);
    return [];
  }
  const { onSuccess, onFailure } = skillOf(move);
  const holds = testHolds(move, clash, dice);
  const what = { tag: `skill.${move.deed.skill}` };
  const tests = testRoll(move) ? [{ tag: holds ? "campaign.passed" : "campaign.failed", who: whoIs(self), what }] : [];
  for (const test of tests) referee.tell(test);
  (holds ? onSuccess : onFailure)?.(move, referee);
  return tests;
}

/** A synchronised model stops when its controller is more than a zone of control away, and starts again when it is back. */
function checkLinks(referee: CampaignReferee, order: Order): void {
  for (const piece of referee.state.pieces.filter((one) => hasAny(one, "synchronised") && one.controller)) {
    const controller = findPiece(referee.state, piece.controller);
    const view = controller && viewOf(referee.state, order, controller, piece);
    if (view && view.inZone === piece.adrift) change(referee, piece, { adrift: !piece.adrift });
  }
}

/** A prisoner is free once the door that holds it is open, by any means. */
function freePrisoners(referee: CampaignReferee): void {
  for (const piece of referee.state.pieces.filter((one) => isModel(one) && one.locked)) {
    if (findPiece(referee.state, piece.controller)?.open) change(referee, piece, { locked: false });
  }
}

const drivesOff = ({ order, deed }: Move): boolean =>
  deed.skill === "mount" && !!order.second?.some(({ by, skill }) => by === deed.by && skill === "drive");

const isPlainTravel = (move: Move): boolean =>
  (!!skillOf(move).moves && move.deed.skill !== "leave" && !testRoll(move)) ||
  move.deed.skill === "stand" ||
  drivesOff(move);

const isDoneAtOnce = (move: Move): boolean => !!skillOf(move).atOnce && move.order.first.includes(move.deed);

/** Plays the first skills that do not wait for the dice. Whether there were any. */
export function openOrder(referee: CampaignReferee, order: Order): boolean {
  const moves = order.first.map((deed) => moveOf(referee.state, order, deed)).filter(isDoneAtOnce);
  for (const move of moves) skillOf(move).onSuccess?.(move, referee);
  return moves.length > 0;
}

/** A take-off waits for any hack that would stop it. */
const comesLast = ({ deed }: Move): boolean => deed.skill === "dodge" || deed.skill === "take-off";

/**
 * Everything in an order is simultaneous: every roll is worked out first, and a model that falls still acts.
 * Returns what there is to say if no sheet has changed.
 */
export function resolveOrder(referee: CampaignReferee, order: Order): Fact {
  const dice = new SharedDice(referee.dice);
  const whole = clashOf(referee.state, order);
  // A model that is brought down still finishes its move, and so falls where that ends.
  for (const move of whole.moves.filter(isPlainTravel)) settle(referee, move, whole, dice);
  const ambushes = whole.attacks.filter(({ ambush }) => ambush);
  const shaken = exchangeBlows(referee, ambushes, whole, dice);
  const silenced = (piece: Piece): boolean =>
    ambushes.some(({ victim }) => victim === piece) &&
    (now(referee, piece).condition !== "up" || now(referee, piece).glued);
  const clash = {
    moves: whole.moves.filter(({ self }) => !silenced(self)),
    attacks: whole.attacks.filter(({ by }) => !silenced(by)),
  };
  shaken.push(
    ...exchangeBlows(
      referee,
      clash.attacks.filter(({ ambush }) => !ambush),
      clash,
      dice,
    ),
  );
  // What a success does to one side, such as a knock-out, must not stop the other's roll.
  const late = clash.moves.filter((move) => !isPlainTravel(move) && !isDoneAtOnce(move));
  const [test] = [...late.filter((move) => !comesLast(move)), ...late.filter(comesLast)].flatMap((move) =>
    settle(referee, move, clash, dice),
  );
  for (const survivor of new Set(shaken)) guts(referee, now(referee, survivor));
  checkLinks(referee, order);
  freePrisoners(referee);
  return whole.attacks.length > 0 ? { tag: "campaign.no-news" } : (test ?? { tag: "campaign.order-done" });
}
