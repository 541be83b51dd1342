import type { Point } from "../../../map/plane.ts";
import type { SkillId, Way } from "../../../stored/campaign/kinds.ts";
import type { ATTRIBUTES, Contact, Source } from "../../../stored/campaign/schema.ts";

export const ATTACK_SKILLS = ["shoot", "melee", "berserk", "speculative", "intuitive", "guided"] as const;
export const TRAVEL_SKILLS = [
  "move",
  "cautious",
  "climb",
  "jump",
  "drive",
  "slide",
  "flee",
  "hunt",
  "dismount",
] as const;
export const WEAPON_SKILLS = ["place-mine", "swap-magazine"] as const;
export const POINT_SKILLS = ["smoke", "suppress", "fire-repeater"] as const;
export const FLOOR_SKILLS = ["change-floor", "grapple"] as const;

interface Declared<Skill extends SkillId> {
  readonly by: number;
  readonly skill: Skill;
  readonly target?: number;
}

interface Armed {
  readonly weapon?: string;
  /** Which of the weapon's modes, Stun being the last. */
  readonly mode?: number;
}

export interface AttackDeed extends Declared<(typeof ATTACK_SKILLS)[number]>, Armed {
  /** A burst shared among targets, the first of which is `target`. */
  readonly shots?: { target: number; dice: number }[];
  /** Others under the template. */
  readonly splash?: number[];
  /** From the shooter to the wall or the table's edge that a direct template meets. */
  readonly clearance?: number;
}

export interface TravelDeed extends Declared<(typeof TRAVEL_SKILLS)[number]> {
  readonly way?: Way;
  /** On the map, from where the model stands. */
  readonly path?: readonly Point[];
  /** Where it faces once there, if not the way that it was going. */
  readonly facing?: number;
  /** The zones crossed, ending with the one where the move stops. */
  readonly through?: string[];
  readonly distance?: number;
  readonly height?: number;
}

/** Handling a weapon without attacking. */
export interface WeaponDeed extends Declared<(typeof WEAPON_SKILLS)[number]>, Armed {}

/** A weapon that is aimed at a place. */
export interface PointDeed extends Declared<(typeof POINT_SKILLS)[number]>, Armed {
  /** On the map. */
  readonly at?: Point;
  readonly distance?: number;
}

export interface FloorDeed extends Declared<(typeof FLOOR_SKILLS)[number]> {
  readonly floor?: number;
}

/** A skill that the players apply by hand, with a roll if they name an attribute. */
export interface FreeDeed extends Declared<"other"> {
  readonly way?: Way;
  readonly text?: string;
  readonly attribute?: (typeof ATTRIBUTES)[number];
  readonly modifier?: number;
}

type Detailed = AttackDeed | TravelDeed | WeaponDeed | PointDeed | FloorDeed | FreeDeed;

export interface PlainDeed extends Declared<Exclude<SkillId, Detailed["skill"]>> {
  readonly way?: Way;
  readonly text?: string;
  readonly facing?: number;
}

/** One skill, as one model declares it. */
export type Deed = Detailed | PlainDeed;

/** Every skill can be declared with no more than this. */
export const bareDeed = (by: number, skill: SkillId, target?: number): Deed =>
  (target ? { by, skill, target } : { by, skill }) as Deed;

export const inWays = <Some extends Deed>(deed: Some, ...ways: Way[]): Some[] => ways.map((way) => ({ ...deed, way }));

const ATTACKS = new Set<SkillId>(ATTACK_SKILLS);
const POINTS = new Set<SkillId>(POINT_SKILLS);
const TRAVELS = new Set<SkillId>(TRAVEL_SKILLS);

export const isAttack = (deed: Deed): deed is AttackDeed => ATTACKS.has(deed.skill);

export const isTravel = (deed: Deed): deed is TravelDeed => TRAVELS.has(deed.skill);

export const isPointed = (deed: Deed): deed is PointDeed => POINTS.has(deed.skill);

export const wayOf = (deed: Deed): Way | undefined => ("way" in deed ? deed.way : undefined);

export const pathOf = (deed: Deed): readonly Point[] | undefined => ("path" in deed ? deed.path : undefined);

export const facingOf = (deed: Deed): number | undefined => ("facing" in deed ? deed.facing : undefined);

/** Everyone that a deed is aimed at, or catches. */
export function targetsOf(deed: Deed): number[] {
  const aimed = deed.target ? [deed.target] : [];
  if (!isAttack(deed) || !(deed.shots || deed.splash)) return aimed;
  return [...(deed.shots?.map((shot) => shot.target) ?? aimed), ...(deed.splash ?? [])];
}

/** An order from its first skill to its dice. */
export interface Order {
  readonly source: Source;
  readonly actors: number[];
  /** What it waits for. */
  readonly stage: "aros" | "second";
  readonly first: Deed[];
  /** Absent until it is declared or waived. */
  readonly second: Deed[] | undefined;
  readonly aros: Deed[];
  readonly contacts: Contact[];
  /** Those who have had their chance to react. */
  readonly passed: number[];
  /** Those who have answered this skill, while others have yet to. */
  readonly answered: number[];
  /** Those who attack out of a marker. */
  readonly ambushers: number[];
}

/** The active side's deeds. */
export const deedsIn = ({ first, second }: Order): readonly Deed[] => (second ? [...first, ...second] : first);

/** Spelt out, since a spread would give orders many shapes, each of which slows every rule that reads one. */
export function orderWith(order: Order, change: Partial<Omit<Order, "source" | "actors">>): Order {
  return {
    source: order.source,
    actors: order.actors,
    stage: change.stage ?? order.stage,
    first: change.first ?? order.first,
    second: change.second ?? order.second,
    aros: change.aros ?? order.aros,
    contacts: change.contacts ?? order.contacts,
    passed: change.passed ?? order.passed,
    answered: change.answered ?? order.answered,
    ambushers: change.ambushers ?? order.ambushers,
  };
}

const isSamePair = (one: Contact, other: Contact): boolean => one.by === other.by && one.with === other.with;

/** A later measure replaces an earlier one. */
export function withContacts(order: Order, later: readonly Contact[]): Order {
  if (later.length === 0) return order;
  const contacts = [...order.contacts];
  for (const contact of later) {
    if (!order.actors.includes(contact.by) || contact.by === contact.with) continue;
    const place = contacts.findIndex((known) => isSamePair(known, contact));
    contacts[place < 0 ? contacts.length : place] = contact;
  }
  return orderWith(order, { contacts });
}

export function newOrder(source: Source, actors: number[], contacts: readonly Contact[] = []): Order {
  const order: Order = {
    source,
    actors,
    stage: "aros",
    first: [],
    second: undefined,
    aros: [],
    contacts: [],
    passed: [],
    answered: [],
    ambushers: [],
  };
  return withContacts(order, contacts);
}

/** Every piece that an order names. */
export function namedIn(order: Order): number[] {
  const ids = [...order.actors];
  const name = (deed: Deed): void => {
    ids.push(deed.by, deed.target ?? deed.by);
    if (isAttack(deed) && (deed.shots || deed.splash)) ids.push(...targetsOf(deed));
  };
  order.first.forEach(name);
  order.second?.forEach(name);
  order.aros.forEach(name);
  for (const contact of order.contacts) ids.push(contact.by, contact.with);
  return ids;
}
