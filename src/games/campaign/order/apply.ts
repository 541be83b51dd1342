import { hasAny } from "../../../rules/infinity/profiles.ts";
import { normalRoll, succeeds } from "../../../rules/infinity/rolls.ts";
import { rollCoveredSaves, rollSaves } from "../../../rules/infinity/saves.ts";
import { isA } from "../../../stored/campaign/kinds.ts";
import type { CampaignReferee } from "../model/changes.ts";
import { change, now, offerSidestep, reveal } from "../model/changes.ts";
import type { Order } from "../model/deed.ts";
import { whoIs } from "../model/facts.ts";
import type { Model, Piece } from "../model/piece.ts";
import { isModel, isOnLine, isOpen } from "../model/piece.ts";
import { findPiece, isImmobile, isOnTable, jeepOf } from "../model/pieces.ts";
import type { CampaignState } from "../model/state.ts";
import { noteFelled } from "../score/feats.ts";
import { testOf } from "../skills/skill.ts";
import type { Attack } from "./attacks.ts";
import { friendsInTheWay } from "./attacks.ts";
import { destroy, hit, passes, suffer, threatTo } from "./harm.ts";
import type { Landing } from "./roll.ts";
import { viewBetween } from "./sight.ts";

// The last third of an order: what its dice do to the sheets. Only saves, and what follows from harm, are rolled here.

/** Whether a trap goes off. A mine is used up. */
export function spring(referee: CampaignReferee, { by, victim, evasion }: Attack): boolean {
  if (evasion && succeeds(normalRoll(evasion, referee.dice))) return false;
  reveal(referee, by.id);
  referee.tell({ tag: "campaign.trap", trap: whoIs(now(referee, by)), who: whoIs(victim) });
  if (by.kind === "mine") destroy(referee, by.id);
  return true;
}

function strays(referee: CampaignReferee, attack: Attack, victim: Piece | undefined, hits: number): void {
  if (!victim || hits === 0) return;
  referee.tell({ tag: "campaign.strays", who: whoIs(victim), count: hits });
  hit(referee, victim.id, attack.strike, { hits, criticals: 0 });
}

/** Returns the saves that cover turned onto the victim's jeep. */
function save(referee: CampaignReferee, { victim, strike, cover }: Attack, landing: Landing, inJeep: boolean): number {
  reveal(referee, victim.id);
  const threat = threatTo(referee.state, now(referee, victim), strike, cover, landing.parried);
  const { who } = threat;
  referee.tell({ tag: "infinity.struck", who, hits: landing.hits, criticals: landing.criticals });
  if (!threat.main && !threat.second) referee.tell({ tag: "infinity.immune", who });
  const covered = inJeep ? rollCoveredSaves(threat, landing, referee.dice) : undefined;
  suffer(referee, victim.id, threat, covered ?? rollSaves(threat, landing, referee.dice));
  return covered?.byCover ?? 0;
}

/** The saves, then the dice that cover turned onto a jeep, or that close combat turned onto a friend. */
export function strike(referee: CampaignReferee, attack: Attack, landing: Landing): void {
  const before = referee.state;
  const victim = now(referee, attack.victim);
  const jeep = attack.victim.inside && !attack.strike.melee ? jeepOf(referee.state, victim) : undefined;
  const byCover = succeeds(landing) && isOnTable(victim) ? save(referee, attack, landing, !!jeep) : 0;
  strays(referee, attack, jeep, landing.onJeep + byCover);
  if (landing.onFriend > 0) strays(referee, attack, friendsInTheWay(attack)[0], landing.onFriend);
  noteFelled(referee, before, attack.by);
}

/** Whether what befalls the victim can reach no other piece's dice: no wreck, collapse, fall or stray hit. */
export function isContained({ victim }: Attack, state: CampaignState): boolean {
  const isFree = isModel(victim) && !victim.inside && victim.engaged.length === 0 && !isOnLine(victim);
  return (isFree || isA(victim, "turret", "camera")) && !state.pieces.some(({ inside }) => inside === victim.id);
}

const [PRONE, PULLS_BACK] = [{ tag: "campaign.goes-prone" }, { tag: "campaign.pulls-back" }];
const RECOILS = [PRONE, PULLS_BACK, { tag: "campaign.stands-firm" }];

/** In centimetres. */
const RECOIL = 5;

/** Whoever is hit and still stands must pass WIP, or give ground. With Courage, it chooses; the Religious stay. */
export function testGuts(referee: CampaignReferee, survivor: Piece): void {
  const { state, dice } = referee;
  if (!isModel(survivor) || survivor.condition !== "up" || survivor.wip === undefined) return;
  if (survivor.inside || survivor.engaged.length > 0 || isOnLine(survivor) || isImmobile(state, survivor)) return;
  if (hasAny(survivor, "religious")) return;
  const brave = hasAny(survivor, "courage", "remote");
  if (!brave && passes(survivor, "campaign.guts", testOf(survivor, "wip"), dice)) return;
  const upright = hasAny(survivor, "tag", "remote", "motorcycle");
  const labels = RECOILS.slice(upright ? 1 : 0, brave ? 3 : 2);
  const who = whoIs(survivor);
  if (labels.length === 1) {
    referee.tell({ tag: "campaign.gives-ground", who });
    offerSidestep(referee, survivor, RECOIL);
    return;
  }
  const choice = dice.decide({ about: { tag: "campaign.ask-guts", who }, max: labels.length - 1, labels });
  if (labels[choice] === PRONE) change(referee, survivor, { prone: true });
  if (labels[choice] === PULLS_BACK) offerSidestep(referee, survivor, RECOIL);
}

/** A synchronised model stops when its controller is more than a zone of control away, and starts again when it is back. */
function checkLink(referee: CampaignReferee, order: Order, piece: Model, controller: Piece): void {
  const view = viewBetween(referee.state, order, controller, piece);
  if (view && view.inZone === piece.adrift) change(referee, piece, { adrift: !piece.adrift });
}

/** What hangs on a controller, once the order has had its effects. */
export function checkControlled(referee: CampaignReferee, order: Order): void {
  for (const piece of referee.state.pieces) {
    const controller = findPiece(referee.state, piece.controller);
    if (!controller || !isModel(piece)) continue;
    if (hasAny(piece, "synchronised")) checkLink(referee, order, piece, controller);
    // A prisoner is free once the door that holds it is open, by any means.
    if (piece.locked && isOpen(controller)) change(referee, piece, { locked: false });
  }
}
