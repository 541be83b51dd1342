import { type Fact, item } from "../../../dice/fact.ts";
import { refuse } from "../../../dice/input-error.ts";
import { TooManyBranches } from "../../../engine/outcomes.ts";
import type { Stage } from "../../../engine/referee.ts";
import { nameOfScore } from "../../../rules/freeway/books.ts";
import {
  endingOf,
  engagedFoes,
  FIGHT_LIMITS,
  type Fight,
  foeReserve,
  foeWho,
  knocksOut,
  losesSkill,
  type Position,
  prepareFight,
} from "../../../rules/freeway/fight.ts";
import {
  attackTarget,
  type Blow,
  type Choice,
  closeRound,
  type FightEnd,
  type Fray,
  faceNextFoe,
  flee,
  letAllyAttack,
  openFight,
  playToTheEnd,
  type Tactics,
} from "../../../rules/freeway/round.ts";
import { lessened } from "../../../rules/freeway/sheet.ts";
import type { RoadCommand } from "../../../stored/road.ts";
import { type Of, present } from "../../common.ts";
import { bestTactics } from "../analysis/counsel.ts";
import type { Encounter } from "../model/encounter.ts";
import type { RoadFact } from "../model/facts.ts";
import { fateOf, fightUnderWay, gaugeOf, livingSheet, type RoadReferee, setScore, sheetOf } from "../model/hero.ts";
import { type BoutUnderWay, boutIn, boutOf, scoresFor, setupOf } from "./bout.ts";
import { costOf } from "./cost.ts";

function boutUnderWay(referee: RoadReferee): BoutUnderWay {
  const sheet = sheetOf(referee);
  return boutOf(sheet, fightUnderWay(sheet) ?? refuse({ tag: "refusal.no-fight" }), referee.state.reserve);
}

function preparedBout(referee: RoadReferee): BoutUnderWay & { fight: Fight } {
  const bout = boutUnderWay(referee);
  return { ...bout, fight: prepareFight(bout.setup) };
}

const rocketsHeld = (referee: RoadReferee): number => sheetOf(referee).supplies.rockets ?? 0;

function spendRocket(referee: RoadReferee): void {
  const held = rocketsHeld(referee);
  if (held > 0) referee.emit({ type: "supply", supply: "rockets", count: held - 1 });
}

/** Writes a new position on the sheet. */
function record(referee: RoadReferee, position: Position): void {
  const { setup, position: before } = boutUnderWay(referee);
  const sheet = sheetOf(referee);
  setScore(referee, scoresFor(setup)[1], position.hero);
  setScore(referee, "luck", gaugeOf(sheet, "luck").current - (before.luck - position.luck));
  if (position.rockets < before.rockets) spendRocket(referee);
  referee.emit({ type: "fight-stood", position });
}

function end(referee: RoadReferee, ending: NonNullable<Encounter["ending"]>): void {
  const { fight, position } = preparedBout(referee);
  referee.emit({ type: "fight-ended", ending });
  if (ending !== "dead" && losesSkill(fight, position)) {
    referee.tell({ tag: "freeway.skill-lost" });
    referee.emit({ type: "score", score: "skill", ...lessened(gaugeOf(sheetOf(referee), "skill")) });
  }
  const sheet = sheetOf(referee);
  referee.tell(costOf(present(sheet.encounter)));
  referee.conclude(fateOf(sheet) ?? { tag: `road.ended-${ending}` });
}

/** Ends the fight under way, if the sheet says that it is over. The hero can be `killed` by a score that does not fight. */
export function settleFight(referee: RoadReferee, killed = false): void {
  if (!fightUnderWay(sheetOf(referee))) return;
  const { fight, position } = preparedBout(referee);
  const ending = killed ? "dead" : endingOf(fight, position);
  if (ending) end(referee, ending);
}

export function startFight({ terms }: Of<RoadCommand, "fight">, referee: RoadReferee): void {
  const sheet = livingSheet(referee);
  const setup = setupOf(sheet, terms);
  const foes = terms.foes.map(({ skill, points }, foe) => ({
    tag: "road.foe",
    who: foeWho(setup, foe),
    skill,
    points,
  }));
  referee.announce({ tag: "road.fight", kind: { tag: `fight.${terms.kind}` }, foes }, `fight-${terms.kind}`);
  for (const score of scoresFor(terms))
    if (!sheet.scores[score]) refuse({ tag: "refusal.not-on-sheet", name: nameOfScore(score) });
  referee.insist(!fightUnderWay(sheet), { tag: "refusal.in-fight" });
  const position = openFight(prepareFight(setup), referee.dice);
  referee.emit({ type: "fight-began", terms, points: setup.hero.points });
  record(referee, position);
  settleFight(referee);
}

const LEAVE_OR_TEST: readonly Fact[] = [{ tag: "road.leave-luck" }, { tag: "road.test-luck" }];

/** The question carries the whole blow, so that a screen can give the odds of each answer. */
function luckQuestion(fight: Fight, { position, ...blow }: Blow): Fact {
  const tag = blow.dealt ? "road.ask-dealt" : "road.ask-taken";
  return { tag, who: item(fight.foes, blow.foe).who, ...blow, ...position };
}

export function blowIn(question: Fact): Blow | undefined {
  if (question.tag !== "road.ask-dealt" && question.tag !== "road.ask-taken") return undefined;
  const { foe, dealt, damage, waiting, parting, round, hero, foes, luck, rockets, wounds } = question as Fact &
    Omit<Blow, "position"> &
    Position;
  return { foe, dealt, damage, waiting, parting, position: { round, hero, foes, luck, rockets, wounds } };
}

function tally(fight: Fight, before: Position, after: Position): RoadFact {
  const lost = [before.hero - after.hero, ...before.foes.map((points, foe) => points - item(after.foes, foe))];
  const items = [fight.hero, ...fight.foes].flatMap(({ who }, place) =>
    lost[place] ? [{ tag: "road.loses", who, points: lost[place] }] : [],
  );
  return items.length > 0 ? { tag: "journal.list", items } : { tag: "road.no-wound" };
}

/** The reader chooses the attack, and is asked about each blow that Luck could change. */
function readersTactics(choice: Choice, fight: Fight, referee: RoadReferee): Tactics {
  return {
    choose: () => choice,
    testsLuck: (blow) =>
      blow.position.luck > referee.state.reserve.luck &&
      referee.dice.decide({ about: luckQuestion(fight, blow), max: 1, labels: LEAVE_OR_TEST }) === 1,
  };
}

export function fightRound(choice: Of<RoadCommand, "round">, referee: RoadReferee): void {
  const { fight, position } = preparedBout(referee);
  referee.announce({ tag: "road.round", round: position.round + 1 }, choice.rocket ? "rockets" : `fight-${fight.kind}`);
  if (choice.rocket) {
    referee.insist(fight.allowsRockets, { tag: "refusal.rockets-forbidden" });
    referee.insist(rocketsHeld(referee) > 0, { tag: "refusal.no-rocket" });
  }
  const tactics = readersTactics(choice, fight, referee);
  // By override, a rocket can be fired in a fight that counts none.
  const armed = choice.rocket ? { ...position, rockets: Math.max(1, rocketsHeld(referee)) } : position;
  const attack: Stage<Fray> = (fray) =>
    attackTarget({ ...fight, allowsRockets: true }, fray.position, tactics, referee.dice);
  const flank: Stage<Fray> = (fray) => faceNextFoe(fight, fray, tactics, referee.dice);
  const help: Stage<Fray> = (fray) => letAllyAttack(fight, fray, referee.dice);
  const writeDown: Stage<Fray> = (fray) => {
    const after = closeRound(fray);
    if (choice.rocket) spendRocket(referee);
    record(referee, { ...after, rockets: boutUnderWay(referee).position.rockets });
    referee.conclude(tally(fight, position, after));
    settleFight(referee);
    return fray;
  };
  const flanks = engagedFoes(fight, position)
    .slice(1)
    .map(() => flank);
  referee.resolve<Fray>({
    start: { position: armed, waiting: [] },
    stages: [attack, ...flanks, ...(fight.ally ? [help] : []), writeDown],
  });
}

/** Ties can go on for ever, so no effort would list the branches of a whole fight. */
function endless(): never {
  throw new TooManyBranches();
}

export function finishFight(_: unknown, referee: RoadReferee): void {
  const bout = preparedBout(referee);
  referee.announce({ tag: "road.finish" }, "best-play");
  const afterRound = (position: Position): void => {
    record(referee, position);
    referee.secure({ tag: "road.stopped", round: position.round, tally: tally(bout.fight, bout.position, position) });
  };
  const whole = present(boutIn(referee.state));
  const last = referee.dice.step(
    (dice) => playToTheEnd(bout.fight, bout.position, bestTactics(whole), dice, afterRound),
    endless,
  );
  leave(referee, last);
}

/** A parting blow falls outside any round. */
function leave(referee: RoadReferee, { ending, position }: FightEnd): void {
  const { hero, luck } = boutUnderWay(referee).position;
  if (position.hero !== hero || position.luck !== luck) record(referee, { ...position, round: position.round + 1 });
  end(referee, ending);
}

export function escapeFight(_: unknown, referee: RoadReferee): void {
  const { fight, position } = preparedBout(referee);
  referee.announce({ tag: "road.escape" }, `fight-${fight.kind}`);
  const tactics = readersTactics({ target: 0, rocket: false, escapes: true }, fight, referee);
  leave(referee, flee(fight, position, tactics, referee.dice));
}

export function breakOff(_: unknown, referee: RoadReferee): void {
  referee.announce({ tag: "road.break-off" });
  end(referee, "broken-off");
}

/** A knock-out counts the points lost, and a correction of a standing foe, or else of the hero, is no blow. */
export function correctStart(referee: RoadReferee, corrected: number, foe?: number): void {
  const { fight, position } = preparedBout(referee);
  if (!knocksOut(boutUnderWay(referee).setup) || corrected === 0) return;
  if (foe !== undefined && foeReserve(fight, position, foe) === 0) return;
  const pointsIn = ({ hero, foes }: Position): number => (foe === undefined ? hero : item(foes, foe));
  const start = corrected + pointsIn(fight.start) - pointsIn(position);
  referee.emit({ type: "fight-corrected", foe, points: Math.max(1, Math.min(FIGHT_LIMITS.points, start)) });
}

export function editFoe({ foe, points }: Of<RoadCommand, "set-foe">, referee: RoadReferee): void {
  const { fight, position } = preparedBout(referee);
  const { who, skill } = fight.foes[foe] ?? refuse({ tag: "refusal.target" });
  referee.announce({ tag: "road.edited", what: { tag: "road.foe", who, skill, points: item(position.foes, foe) } });
  correctStart(referee, points, foe);
  record(referee, { ...position, foes: position.foes.with(foe, points) });
  referee.conclude({ tag: "road.foe", who, skill, points });
  settleFight(referee);
}

export function keep({ rockets, luck }: Of<RoadCommand, "keep">, referee: RoadReferee): void {
  const classic = sheetOf(referee).book === "classic";
  referee.announce(classic ? { tag: "road.kept-luck", luck } : { tag: "road.kept-rockets", rockets }, "best-play");
  referee.emit({ type: "kept", rockets, luck });
}
