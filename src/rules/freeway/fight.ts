import type { Who } from "../../dice/fact.ts";
import { checkWhole, refuse } from "../../dice/input-error.ts";
import type { Notation } from "../../dice/notation.ts";
import { parseNotation } from "../../dice/parse-notation.ts";

export const FIGHT_KINDS = ["hand", "shooting", "vehicle", "classic"] as const;
export type FightKind = (typeof FIGHT_KINDS)[number];

export const FIGHT_LIMITS = { skill: 100, points: 1000, luck: 100, rockets: 100, foes: 50, rounds: 1000 } as const;

/** A number, or dice notation. */
export type Amount = number | string;

export interface FighterSetup {
  /** SKILL, or FIREPOWER for a vehicle. */
  readonly skill: number;
  /** STAMINA, or ARMOUR for a vehicle. */
  readonly points: number;
  /** Added to this fighter's attack strength. */
  readonly modifier?: number;
  /** What a hit by this fighter takes off. */
  readonly damage?: Amount;
  /** What this fighter loses before the first round. */
  readonly openingDamage?: Amount;
}

export interface FoeSetup extends FighterSetup {
  readonly name?: string;
}

/** Attacks the first foe that stands, at the end of each round. The foe only parries, as the hero does on a flank. */
export interface AllySetup extends Pick<FighterSetup, "skill" | "modifier" | "damage"> {
  readonly name?: string;
}

export interface EscapeSetup {
  /** The rounds that must be fought first. */
  readonly after?: number;
  /** The blow taken on the way out: the usual damage of the fight, by default. */
  readonly damage?: Amount;
}

/** A fight as a paragraph prints it. */
export interface FightSetup {
  readonly kind: FightKind;
  readonly hero: FighterSetup;
  readonly foes: readonly FoeSetup[];
  readonly luck?: number;
  readonly rockets?: number;
  /** The foes come one after another. */
  readonly inTurn?: boolean;
  readonly rounds?: number;
  /** No knock-out in a hand fight. */
  readonly toTheDeath?: boolean;
  readonly rocketsForbidden?: boolean;
  /** Hit more than once, the hero loses 1 SKILL for good. */
  readonly lastingWound?: boolean;
  /** Shooting adds the hero's STAMINA instead of SKILL, as the French book misprints it. */
  readonly asPrinted?: boolean;
  /** Each fighter is out at their first wound. */
  readonly firstBlood?: boolean;
  readonly escape?: EscapeSetup;
  readonly ally?: AllySetup;
}

export interface Fighter {
  readonly who: Who;
  readonly skill: number;
  readonly modifier: number;
  readonly damage: Notation;
  readonly openingDamage: Notation | undefined;
  /** The fighter is out with this many points or fewer. */
  readonly outAt: number;
}

/** What stays the same through a fight. */
export interface Fight {
  readonly kind: FightKind;
  readonly hero: Fighter;
  readonly foes: readonly Fighter[];
  readonly inTurn: boolean;
  readonly rounds: number | undefined;
  readonly lastingWound: boolean;
  readonly asPrinted: boolean;
  readonly allowsRockets: boolean;
  readonly escape: { readonly after: number; readonly damage: Notation } | undefined;
  readonly ally: Fighter | undefined;
  /** Best play never takes LUCK or rockets under this. */
  readonly kept?: number;
  readonly start: Position;
}

/** What changes. `round` counts the rounds that are over. */
export interface Position {
  readonly round: number;
  readonly hero: number;
  readonly foes: readonly number[];
  readonly luck: number;
  readonly rockets: number;
  /** How many times the hero was wounded. */
  readonly wounds: number;
}

export type Ending = "won" | "knocked-out" | "dead" | "undecided";
export type Exit = Ending | "escaped";

const KNOCK_OUT = 6;
export const USUAL_DAMAGE: Readonly<Record<FightKind, Amount>> = {
  hand: 1,
  shooting: "1d6",
  vehicle: "1d6",
  classic: 2,
};

function notationOf(amount: Amount): Notation {
  if (typeof amount === "string" && !/^\s*-\d+\s*$/.test(amount)) return parseNotation(amount);
  const value = typeof amount === "string" ? Number(amount) : amount;
  return { kind: "number", value: checkWhole("damage", value, 0, FIGHT_LIMITS.points) };
}

function fighterOf(setup: FightSetup, fighter: FighterSetup, side: "hero" | "foe" | "ally", who: Who): Fighter {
  const { skill, points } = FIGHT_LIMITS;
  checkWhole(`${side}-points`, fighter.points, 1, points);
  return {
    who,
    skill: checkWhole(`${side}-skill`, fighter.skill, 0, skill),
    modifier: checkWhole("modifier", fighter.modifier ?? 0, -skill, skill),
    damage: notationOf(fighter.damage ?? USUAL_DAMAGE[setup.kind]),
    openingDamage: fighter.openingDamage === undefined ? undefined : notationOf(fighter.openingDamage),
    outAt: outAt(setup, fighter.points),
  };
}

type Stakes = Pick<FightSetup, "kind" | "toTheDeath" | "firstBlood">;

export const knocksOut = ({ kind, toTheDeath, firstBlood }: Stakes): boolean =>
  !!firstBlood || (kind === "hand" && !toTheDeath);

export function outAt(stakes: Stakes, points: number): number {
  return knocksOut(stakes) ? Math.max(0, points - (stakes.firstBlood ? 1 : KNOCK_OUT)) : 0;
}

export function foeWho({ foes }: Pick<FightSetup, "foes">, index: number): Who {
  return foes[index]?.name || (foes.length > 1 ? { tag: "who.nth-foe", n: index + 1 } : { tag: "who.foe" });
}

export function prepareFight(setup: FightSetup): Fight {
  const { kind, foes, ally, escape: flight } = setup;
  checkWhole("foes", foes.length, 1, FIGHT_LIMITS.foes);
  const luck = checkWhole("luck", setup.luck ?? 0, 0, FIGHT_LIMITS.luck);
  const rockets = checkWhole("rockets", setup.rockets ?? 0, 0, FIGHT_LIMITS.rockets);
  if (luck > 0 && kind !== "classic") refuse({ tag: "error.luck-kind" });
  if (rockets > 0 && kind !== "vehicle") refuse({ tag: "error.rocket-kind" });
  return {
    kind,
    hero: fighterOf(setup, setup.hero, "hero", { tag: "who.hero" }),
    foes: foes.map((foe, index) => fighterOf(setup, foe, "foe", foeWho(setup, index))),
    inTurn: !!setup.inTurn,
    rounds: setup.rounds === undefined ? undefined : checkWhole("attack-rounds", setup.rounds, 1, FIGHT_LIMITS.rounds),
    lastingWound: !!setup.lastingWound,
    asPrinted: kind === "shooting" && !!setup.asPrinted,
    allowsRockets: kind === "vehicle" && !setup.rocketsForbidden,
    escape: flight && {
      after: checkWhole("attack-rounds", flight.after ?? 0, 0, FIGHT_LIMITS.rounds),
      damage: notationOf(flight.damage ?? USUAL_DAMAGE[kind]),
    },
    ally: ally && fighterOf(setup, { ...ally, points: 1 }, "ally", ally.name || { tag: "who.ally" }),
    start: { round: 0, hero: setup.hero.points, foes: foes.map((foe) => foe.points), luck, rockets, wounds: 0 },
  };
}

/** The points that a foe can still lose before it is out. */
export function foeReserve(fight: Fight, position: Position, foe: number): number {
  return Math.max(0, (position.foes[foe] ?? 0) - (fight.foes[foe]?.outAt ?? 0));
}

/** The foes that are in the fight now: all who stand, or the first of them when they come in turn. */
export function engagedFoes(fight: Fight, position: Position): number[] {
  const engaged: number[] = [];
  for (let foe = 0; foe < fight.foes.length; foe++) {
    if (foeReserve(fight, position, foe) === 0) continue;
    engaged.push(foe);
    if (fight.inTurn) break;
  }
  return engaged;
}

/** How the fight has ended, if it has. */
export function endingOf(fight: Fight, position: Position): Ending | undefined {
  if (position.hero <= fight.hero.outAt) return position.hero > 0 ? "knocked-out" : "dead";
  if (fight.foes.every((_, foe) => foeReserve(fight, position, foe) === 0)) return "won";
  return position.round >= (fight.rounds ?? Infinity) ? "undecided" : undefined;
}

export const canEscape = (fight: Fight, { round }: Position): boolean => round >= (fight.escape?.after ?? Infinity);

/** The second wound is the one that lasts. */
export const LASTING_WOUNDS = 2;

export function losesSkill(fight: Pick<Fight, "lastingWound">, position: Position): boolean {
  return fight.lastingWound && position.wounds >= LASTING_WOUNDS && position.hero > 0;
}
