import type { Dice, Outcome } from "../../../dice/dice.ts";
import { refuse } from "../../../dice/input-error.ts";
import { enumerate } from "../../../odds/enumerate.ts";
import { BOOTY } from "../../../rules/infinity/booty.ts";
import { hasAny } from "../../../rules/infinity/profiles.ts";
import type { Duel } from "../../../rules/infinity/rolls.ts";
import { D20, faceToFace } from "../../../rules/infinity/rolls.ts";
import { INFINITY_LIMITS } from "../../../rules/infinity/rulings.ts";
import { isA, PLAYERS, type Player, rivalOf } from "../../../stored/campaign/kinds.ts";
import type { CampaignCommand } from "../../../stored/campaign/schema.ts";
import type { Of } from "../../common.ts";
import { isOnMap } from "../../survey.ts";
import { endDoggedness } from "../abilities/dogged.ts";
import { rollMetaChemistry } from "../abilities/metachemistry.ts";
import { wearOff } from "../abilities/passing-states.ts";
import { moveIn, placeShuttle } from "../board/commands.ts";
import { dropSidesteps } from "../board/sidestep.ts";
import { completeDeployment, resolveDeployment } from "../deployment/begin.ts";
import { incomingIn } from "../deployment/reserves.ts";
import type { CampaignReferee } from "../model/changes.ts";
import { change, progress } from "../model/changes.ts";
import type { CampaignFact } from "../model/facts.ts";
import { playerName, whoIs } from "../model/facts.ts";
import type { Piece } from "../model/piece.ts";
import { isModel, possessorOf } from "../model/piece.ts";
import { findPiece, settingsOf } from "../model/pieces.ts";
import type { CampaignState } from "../model/state.ts";
import { isOpenlyRetreating, isSpent, newsOf, pointsOf } from "../model/status.ts";
import { passes, rollFor } from "../order/harm.ts";
import { hasGoals, isUnderway, judge, tick } from "../score/score.ts";
import { settlementOf } from "../score/settled.ts";
import { resetTest, UNHACKED } from "../skills/hacking.ts";
import { testOf } from "../skills/skill.ts";
import { dutiesOf } from "./duties.ts";
import { musterOrders } from "./morale.ts";
import { rushing } from "./pool.ts";
import { insistOnForces } from "./set-up.ts";

function beginTurn(referee: CampaignReferee, active: Player, turn: number): void {
  const { state } = referee;
  const arrives = state.rescue === "called" && active === state.mission.defender;
  progress(referee, {
    phase: "play",
    active,
    turn,
    pool: musterOrders(referee, active),
    played: [],
    baffled: [],
    clouds: [],
    marked: [],
    corridors: state.corridors.filter(({ by }) => findPiece(state, by)?.side === rivalOf(active)),
    ...(arrives && { rescue: "due" }),
  });
  if (arrives) placeShuttle(referee);
  referee.conclude(progressOf(referee.state));
}

/** Whose turn it is, or the final score. */
export function progressOf(state: CampaignState): CampaignFact {
  const { phase, turn, active } = state;
  if (phase !== "over") return { tag: "campaign.turn-of", turn, player: playerName(state, active) };
  const { a: pointsA, b: pointsB } = pointsOf(state);
  return { tag: "campaign.over", a: playerName(state, "a"), b: playerName(state, "b"), pointsA, pointsB };
}

function rollBooty(referee: CampaignReferee, piece: Piece): void {
  // A marker's find is put down to its player: naming the marker would tell what it hides.
  const who = piece.marker && piece.side !== "none" ? playerName(referee.state, piece.side) : whoIs(piece);
  const face = referee.dice.sum(1, D20, { tag: "campaign.booty", who });
  const { arm = 0, weapon, trait } = BOOTY.find(({ upTo }) => face <= upTo) ?? {};
  const prize = weapon
    ? { tag: `arms.${weapon}` }
    : trait
      ? { tag: `trait.${trait}` }
      : { tag: "campaign.more-arm", arm };
  referee.tell({ tag: "campaign.finds", who, prize });
  const { weapons, traits } = piece;
  change(referee, piece, {
    arm: Math.min(INFINITY_LIMITS.score, piece.arm + arm),
    weapons: weapon ? [...new Set([weapon, ...weapons])].slice(0, 12) : weapons,
    traits: trait ? [...new Set([...traits, trait])] : traits,
  });
}

/** The lieutenants roll WIP face to face until one wins. A force without one rolls its best WIP. */
function rollInitiative(referee: CampaignReferee): Player {
  const [a, b] = PLAYERS.map((player) => {
    const force = referee.state.pieces.filter((piece) => piece.side === player && isModel(piece));
    const [leader] = force.toSorted(
      (x, y) => Number(hasAny(y, "lieutenant")) - Number(hasAny(x, "lieutenant")) || (y.wip ?? 0) - (x.wip ?? 0),
    );
    // Named for its player: who leads a force is not public.
    const who = playerName(referee.state, player);
    return leader?.wip ? rollFor(who, "campaign.initiative", testOf(leader, "wip")) : undefined;
  });
  if (!a || !b) return a ? "a" : "b";
  const winnerOf = (dice: Dice): Duel["winner"] => faceToFace(a, b, dice).winner;
  const untilWon = (dice: Dice): Duel["winner"] => winnerOf(dice) ?? untilWon(dice);
  // Draws are rolled again for ever, so they share out their chance among the wins.
  const kernel = (): Outcome<Duel["winner"]>[] => {
    const wins = enumerate(winnerOf).filter(({ value }) => value !== undefined);
    const total = wins.reduce((sum, { chance }) => sum + chance, 0);
    return wins.map(({ value, chance }) => ({ value, chance: chance / total }));
  };
  return referee.dice.step(untilWon, kernel) === 0 ? "a" : "b";
}

export function start({ first: chosen, mapless }: Of<CampaignCommand, "start">, referee: CampaignReferee): void {
  const { state, dice } = referee;
  referee.announce({ tag: "campaign.starts" }, "orders");
  if (state.phase !== "set-up") refuse({ tag: "refusal.started" });
  for (const player of PLAYERS)
    referee.insist(!isSpent(state, player), { tag: "refusal.no-force", player: playerName(state, player) });
  insistOnForces(referee, state.pieces);
  completeDeployment(referee);
  referee.emit({ type: "started" });
  resolveDeployment(referee);
  moveIn(referee);
  if (mapless) referee.emit({ type: "map-laid" });
  const { mistOn } = settingsOf(state);
  const terrain = [...state.mission.terrain, ...(referee.state.map?.zones.map(({ kind }) => kind) ?? [])];
  const mist = terrain.includes("mangrove") && dice.count(1, D20, 1, mistOn, { tag: "campaign.mist-roll", mistOn }) > 0;
  if (mist) referee.tell({ tag: "campaign.mist" });
  for (const piece of state.pieces.filter((one) => hasAny(one, "booty"))) rollBooty(referee, piece);
  for (const piece of referee.state.pieces.filter((one) => hasAny(one, "metachemistry")))
    rollMetaChemistry(referee, piece);
  const first = chosen ?? rollInitiative(referee);
  progress(referee, { first, mist });
  beginTurn(referee, first, 1);
}

function finishGame(referee: CampaignReferee): void {
  judge(referee);
  progress(referee, { phase: "over" });
  referee.conclude(progressOf(referee.state));
}

function passTurn(referee: CampaignReferee): void {
  const { state, dice } = referee;
  for (const turret of state.pieces.filter(
    (one) => isA(one, "turret") && one.condition === "up" && (one.hacked || possessorOf(one) !== "none"),
  )) {
    if (!passes(turret, "skill.reset", resetTest(turret, settingsOf(state).resetWhenPossessed), dice)) continue;
    referee.tell({ tag: "campaign.passed", who: whoIs(turret), what: { tag: "skill.reset" } });
    change(referee, turret, UNHACKED);
  }
  wearOff(referee);
  judge(referee);
  const { active, first, turn, mission } = state;
  if (active !== first && mission.turns > 0 && turn >= mission.turns) finishGame(referee);
  else beginTurn(referee, rivalOf(active), active === first ? turn : turn + 1);
}

const STOP_OR_GO = [{ tag: "campaign.stop" }, { tag: "campaign.go-on" }];

/** The retreat warning, the end of the game, and the end of a turn that was only waiting for its free orders. */
function goOnAfter(referee: CampaignReferee, before: CampaignState): void {
  for (const player of PLAYERS) {
    const { state, dice } = referee;
    if (referee.isHeard && isOpenlyRetreating(state, player) && !isOpenlyRetreating(before, player))
      referee.tell({ tag: "campaign.retreat", player: playerName(state, player) });
    if (!settingsOf(state).endsWithoutOrders || !isSpent(state, player) || state.playOn.includes(player)) continue;
    if (
      dice.decide({
        about: { tag: "campaign.ask-stop", player: playerName(state, player) },
        max: 1,
        labels: STOP_OR_GO,
      }) === 0
    ) {
      finishGame(referee);
      return;
    }
    progress(referee, { playOn: [...state.playOn, player] });
  }
  if (referee.state.phase === "closing" && dutiesOf(referee.state).length === 0) passTurn(referee);
}

/** A new turn, or the game's end, is told after what the order did, and not in its place. */
export function afterOrder(referee: CampaignReferee, before: CampaignState): void {
  const played = referee.state;
  goOnAfter(referee, before);
  if (!referee.isHeard || referee.state.phase === played.phase) return;
  const news = newsOf(before, played);
  if (news.length > 0) referee.conclude({ tag: "campaign.all-news", news: [...news, progressOf(referee.state)] });
}

function endIfSettled(referee: CampaignReferee, before: CampaignState): void {
  const { state } = referee;
  const settlement = isUnderway(state) && !state.order && settlementOf(state);
  if (!settlement) return;
  referee.tell(settlement);
  finishGame(referee);
  const news = referee.isHeard ? newsOf(before, state) : [];
  if (news.length > 0) referee.conclude({ tag: "campaign.all-news", news: [...news, progressOf(referee.state)] });
}

/** Follows every command, once its dice have fallen. */
export function keepScore(referee: CampaignReferee, before: CampaignState): void {
  if (!hasGoals(referee.state)) return;
  const scoring = (): number => {
    judge(referee);
    endIfSettled(referee, before);
    return 0;
  };
  referee.resolve({ start: 0, stages: [scoring], quickest: (tollsOnly) => (tollsOnly ? [] : [scoring]) });
}

export function endTurn(_: unknown, referee: CampaignReferee): void {
  const { state } = referee;
  referee.announce({ tag: "campaign.ends-turn", player: playerName(state, state.active) }, "orders");
  if (state.order) refuse({ tag: "refusal.mid-order" });
  if (state.phase === "set-up" || state.phase === "over") refuse({ tag: "refusal.not-playing" });
  referee.insist(state.rescue !== "called" || !!state.landing, { tag: "refusal.no-landing" });
  const incoming = incomingIn(state);
  if (incoming) referee.insist(false, { tag: "refusal.enter-first", who: whoIs(incoming) });
  if (state.incoming) progress(referee, { incoming: 0 });
  const [duty] = dutiesOf(state);
  const [impatient] = state.phase === "play" ? rushing(state) : [];
  if (duty) referee.insist(false, { tag: "refusal.duty-first", who: whoIs(duty.piece) });
  if (impatient) referee.insist(false, { tag: "refusal.impetuous-first", who: whoIs(impatient) });
  dropSidesteps(referee);
  endDoggedness(referee);
  progress(referee, { phase: "closing" });
  if (duty || dutiesOf(referee.state).length === 0) passTurn(referee);
  else referee.conclude({ tag: "campaign.closing", who: dutiesOf(referee.state).map(({ piece }) => whoIs(piece)) });
}

export function endGame(_: unknown, referee: CampaignReferee): void {
  referee.announce({ tag: "campaign.ends-game" }, "end-of-game");
  if (referee.state.phase === "set-up" || referee.state.phase === "over") refuse({ tag: "refusal.not-playing" });
  referee.emit({ type: "order" });
  finishGame(referee);
}

/** The journal names the place only if the call was overheard. */
export function chooseLanding({ place, point: at }: Of<CampaignCommand, "landing">, referee: CampaignReferee): void {
  const { state } = referee;
  referee.announce(
    { tag: "campaign.landing-chosen", player: playerName(state, state.mission.defender) },
    "rescue-shuttle",
  );
  referee.insist(state.rescue === "called" && !state.landing, { tag: "refusal.no-call" });
  if (at && state.map && !isOnMap(state.map, at)) refuse({ tag: "refusal.off-map" });
  progress(referee, { landing: place, ...(at && { landingAt: at }) });
  if (state.overheard) referee.reveal({ tag: "campaign.will-land", place });
}

export function score(command: Of<CampaignCommand, "score">, referee: CampaignReferee): void {
  tick(command, referee);
  // Objectives are mostly ticked once the game is over.
  if (referee.state.phase === "over") referee.conclude(progressOf(referee.state));
}

export function setPool({ pool }: Of<CampaignCommand, "set-pool">, referee: CampaignReferee): void {
  referee.announce({ tag: "journal.edited", who: { tag: "campaign.pool" } }, "orders");
  progress(referee, { pool });
}
