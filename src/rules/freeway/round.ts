import type { Dice } from "../../dice/dice.ts";
import { type Fact, item, type Who } from "../../dice/fact.ts";
import { refuse } from "../../dice/input-error.ts";
import type { Notation } from "../../dice/notation.ts";
import { enumerate } from "../../odds/enumerate.ts";
import { amountOf } from "../../odds/solve-notation.ts";
import { canEscape, type Exit, endingOf, engagedFoes, type Fight, type Fighter, type Position } from "./fight.ts";
import { testLuck, type Verdict, verdictOf } from "./trials.ts";

export interface Choice {
  readonly target: number;
  readonly rocket: boolean;
  /** In place of a round. */
  readonly escapes?: boolean;
}

/** A wound that Luck can still change. `position` is as it stands before the wound. */
export interface Blow {
  readonly position: Position;
  readonly foe: number;
  readonly dealt: boolean;
  readonly damage: number;
  /** The foes that have yet to attack in this round. */
  readonly waiting: readonly number[];
  /** Taken while escaping. */
  readonly parting?: boolean;
}

export interface Tactics {
  choose(position: Position): Choice;
  testsLuck(blow: Blow): boolean;
}

export interface FightEnd {
  readonly ending: Exit;
  readonly position: Position;
}

export function inOrder(fight: Fight): Tactics {
  return {
    choose: (position) => ({ target: item(engagedFoes(fight, position), 0), rocket: false }),
    testsLuck: () => false,
  };
}

/** The usual 2 points become 4 or 1 when dealt, and 1 or 3 when taken. */
export function damageWithLuck(damage: number, dealt: boolean, lucky: boolean): number {
  if (dealt) return lucky ? damage + 2 : damage - 1;
  return lucky ? damage - 1 : damage + 1;
}

function attackStrength({ who, modifier }: Fighter, score: number, dice: Dice): number {
  const about: Fact = modifier
    ? { tag: "freeway.attack", who, score, modifiers: [{ tag: "modifier.paragraph", value: modifier }] }
    : { tag: "freeway.attack", who, score };
  return dice.sum(2, 6, about) + score + modifier;
}

const damageBy = (who: Who, damage: Notation, dice: Dice): number =>
  Math.max(0, amountOf(damage, dice, { tag: "freeway.damage", who }));

function clash(fight: Fight, foe: Fighter, heroPoints: number, dice: Dice): Verdict {
  const theirs = attackStrength(foe, foe.skill, dice);
  const ours = attackStrength(fight.hero, fight.asPrinted ? heroPoints : fight.hero.skill, dice);
  const verdict = verdictOf(ours, theirs);
  dice.tell?.({ tag: `freeway.clash-${verdict}`, ours, theirs, who: foe.who });
  return verdict;
}

/** The hero against one foe: the damage dealt if positive, the damage taken if negative. */
export function exchange(fight: Fight, foe: Fighter, heroPoints: number, targeted: boolean, dice: Dice): number {
  const verdict = dice.step((inner) => clash(fight, foe, heroPoints, inner));
  if (verdict === "tie") return 0;
  if (verdict === "win" && !targeted) {
    dice.tell?.({ tag: "freeway.parried", who: foe.who });
    return 0;
  }
  const striker = verdict === "win" ? fight.hero : foe;
  const damage = damageBy(striker.who, striker.damage, dice);
  return verdict === "win" ? damage : 0 - damage;
}

/** The damage that an ally deals to a foe. */
export function allyBlow(ally: Fighter, foe: Fighter, dice: Dice): number {
  const hits = dice.step((inner) => attackStrength(foe, foe.skill, inner) < attackStrength(ally, ally.skill, inner));
  if (hits) return damageBy(ally.who, ally.damage, dice);
  dice.tell?.({ tag: "freeway.ally-parried", who: foe.who, ally: ally.who });
  return 0;
}

export const partingBlow = (fight: Fight, dice: Dice): number =>
  fight.escape ? damageBy({ tag: "who.foe" }, fight.escape.damage, dice) : 0;

// Positions are written out in full on the usual path: spreading them takes most of a simulated fight's time.
function wounded(fight: Fight, position: Position, foe: number | undefined, damage: number, dice: Dice): Position {
  const { round, hero, luck, rockets, wounds } = position;
  const fighter = foe === undefined ? fight.hero : item(fight.foes, foe);
  const left = Math.max(0, (foe === undefined ? hero : item(position.foes, foe)) - damage);
  dice.tell?.({ tag: "freeway.wound", who: fighter.who, count: damage, left });
  if (foe === undefined) {
    return { round, hero: left, foes: position.foes, luck, rockets, wounds: wounds + (damage > 0 ? 1 : 0) };
  }
  if (left <= fighter.outAt) dice.tell?.({ tag: "freeway.foe-out", who: fighter.who });
  const foes = position.foes.slice();
  foes[foe] = left;
  return { round, hero, foes, luck, rockets, wounds };
}

function land(fight: Fight, blow: Blow, tactics: Tactics, dice: Dice): Position {
  let { position, damage } = blow;
  if (position.luck > 0 && tactics.testsLuck(blow)) {
    const { lucky, luck } = testLuck(position.luck, dice);
    position = { ...position, luck };
    damage = damageWithLuck(damage, blow.dealt, lucky);
  }
  return wounded(fight, position, blow.dealt ? blow.foe : undefined, damage, dice);
}

function fireRocket(fight: Fight, position: Position, target: number, dice: Dice): Position {
  if (!fight.allowsRockets) refuse({ tag: "refusal.rockets-forbidden" });
  if (position.rockets < 1) refuse({ tag: "refusal.no-rocket" });
  dice.tell?.({ tag: "freeway.rocket", who: item(fight.foes, target).who, count: position.rockets - 1 });
  return { ...position, rockets: position.rockets - 1, foes: position.foes.with(target, 0) };
}

/** A round in progress. */
export interface Fray {
  readonly position: Position;
  /** The foes that have yet to attack. */
  readonly waiting: readonly number[];
}

function meet(fight: Fight, fray: Fray, foe: number, targeted: boolean, tactics: Tactics, dice: Dice): Fray {
  const { position, waiting } = fray;
  const swing = exchange(fight, item(fight.foes, foe), position.hero, targeted, dice);
  if (swing === 0) return fray;
  const blow = { position, foe, dealt: swing > 0, damage: Math.abs(swing), waiting };
  return { position: land(fight, blow, tactics, dice), waiting };
}

/** The hero's own attack, which opens a round. */
export function attackTarget(fight: Fight, start: Position, tactics: Tactics, dice: Dice): Fray {
  const { target, rocket } = tactics.choose(start);
  const engaged = engagedFoes(fight, start);
  if (!engaged.includes(target)) refuse({ tag: "refusal.target" });
  dice.tell?.({ tag: "freeway.round", round: start.round + 1, who: item(fight.foes, target).who });
  const waiting = engaged.filter((foe) => foe !== target);
  if (rocket) return { position: fireRocket(fight, start, target, dice), waiting };
  const fray = { position: start, waiting };
  return start.hero > fight.hero.outAt ? meet(fight, fray, target, true, tactics, dice) : fray;
}

/** The attack of the next foe that waits, if the hero is still there to face it. */
export function faceNextFoe(fight: Fight, { position, waiting }: Fray, tactics: Tactics, dice: Dice): Fray {
  const foe = waiting[0];
  if (foe === undefined || position.hero <= fight.hero.outAt) return { position, waiting: [] };
  return meet(fight, { position, waiting: waiting.slice(1) }, foe, false, tactics, dice);
}

/** The ally's attack, once every foe has had theirs. */
export function letAllyAttack(fight: Fight, fray: Fray, dice: Dice): Fray {
  const { position } = fray;
  const foe = fight.ally && position.hero > fight.hero.outAt ? engagedFoes(fight, position)[0] : undefined;
  const damage = fight.ally && foe !== undefined ? allyBlow(fight.ally, item(fight.foes, foe), dice) : 0;
  return damage > 0 ? { ...fray, position: wounded(fight, position, foe, damage, dice) } : fray;
}

export function closeRound({ position: { round, hero, foes, luck, rockets, wounds } }: Fray): Position {
  return { round: round + 1, hero, foes, luck, rockets, wounds };
}

export function playRound(fight: Fight, start: Position, tactics: Tactics, dice: Dice): Position {
  let fray = attackTarget(fight, start, tactics, dice);
  while (fray.waiting.length > 0) fray = faceNextFoe(fight, fray, tactics, dice);
  return closeRound(letAllyAttack(fight, fray, dice));
}

/** The hero runs, and takes a parting blow, which can still end the fight the other way. */
export function flee(fight: Fight, start: Position, tactics: Tactics, dice: Dice): FightEnd {
  if (!canEscape(fight, start)) refuse({ tag: "refusal.no-escape" });
  dice.tell?.({ tag: "freeway.flees" });
  const damage = partingBlow(fight, dice);
  const foe = item(engagedFoes(fight, start), 0);
  const blow = { position: start, foe, dealt: false, damage, waiting: [], parting: true };
  const position = damage > 0 ? land(fight, blow, tactics, dice) : start;
  return { ending: endingOf(fight, position) ?? "escaped", position };
}

/** Takes off the damage that comes before the first round. It counts toward a knock-out. */
export function openFight(fight: Fight, dice: Dice): Position {
  let position = fight.start;
  [fight.hero, ...fight.foes].forEach(({ who, openingDamage }, place) => {
    if (!openingDamage) return;
    const damage = Math.max(0, amountOf(openingDamage, dice, { tag: "freeway.opening", who }));
    position = wounded(fight, position, place === 0 ? undefined : place - 1, damage, dice);
  });
  return position;
}

/** Whether the hero's chosen round can change nothing, whatever the dice. */
function isStalemate(fight: Fight, position: Position, { target, rocket }: Choice): boolean {
  const harmless = (foe: number): boolean =>
    enumerate((dice) => exchange(fight, item(fight.foes, foe), position.hero, foe === target, dice)).every(
      ({ value }) => value === 0,
    );
  const blows = enumerate((dice) => letAllyAttack(fight, { position, waiting: [] }, dice).position !== position);
  return !rocket && engagedFoes(fight, position).every(harmless) && blows.every(({ value }) => !value);
}

/** Looking for a stalemate is slow, so it waits for this many rounds without a wound. */
const SUSPICIOUS_LULL = 10;
/** A fight in which hits are all but impossible is called off here. */
const LONGEST_FIGHT = 10_000;

export function playToTheEnd(
  fight: Fight,
  start: Position,
  tactics: Tactics,
  dice: Dice,
  afterRound?: (position: Position) => void,
): FightEnd {
  let position = start;
  let lull = 0;
  for (;;) {
    const ending = endingOf(fight, position);
    if (ending) return { ending, position };
    if (canEscape(fight, position) && tactics.choose(position).escapes) return flee(fight, position, tactics, dice);
    const waits = fight.rounds || (fight.escape && !canEscape(fight, position));
    const stuck = lull === SUSPICIOUS_LULL && !waits && isStalemate(fight, position, tactics.choose(position));
    if (stuck || position.round >= LONGEST_FIGHT) return { ending: "undecided", position };
    const next = playRound(fight, position, tactics, dice);
    lull = next.hero === position.hero && next.foes === position.foes && lull < SUSPICIOUS_LULL ? lull + 1 : 0;
    position = next;
    afterRound?.(position);
  }
}
