import type { Detail, Fact, FactsOf } from "../../../dice/fact.ts";
import { named } from "../../../dice/fact.ts";
import type { AimId } from "../../../rules/firearms/armoury.ts";
import type { Character, Stroke } from "../../../stored/firefight.ts";

type Nothing = Record<never, never>;
type Scoring = { player: string; text: string; points: number };
type Result = { why: Fact; most: number; least: number };
type Casualty = { who: Fact; damage: number; pain: number; condition: readonly Fact[] };

/** All that a firefight's commands say for themselves. The rules that they call have facts of their own. */
export type FirefightFact = FactsOf<{
  "firefight.joined": { who: Detail };
  "firefight.left": { who: Detail };
  "firefight.moved": { who: Fact; place: number };
  "firefight.stance": { who: Detail; stance: Fact };
  "firefight.held": { weapon: Fact; loaded: number; spare: number };
  "firefight.reloads": { who: Detail; count: number };
  "firefight.draws": { who: Detail; count: number; weapon: Fact };
  "firefight.hides": { who: Detail; count: number };
  "firefight.next-turn": Nothing;
  "firefight.turn-of": { round: number; who: Fact | undefined };
  "firefight.new-fight": Nothing;
  "firefight.initiative": Nothing;
  "firefight.initiative-is": { who: Detail; total: number };
  "firefight.mission": { title: string };
  "firefight.no-mission": Nothing;
  "firefight.scores": Scoring;
  "firefight.unscores": Scoring;
  "firefight.won": Result & { player: string };
  "firefight.drawn": Result;
  "firefight.shoots": { who: Fact; target: Fact; how: readonly Fact[] };
  "firefight.lays-fire": { who: Fact; how: readonly Fact[] };
  "firefight.volley": { who: Detail; targets: Detail };
  "firefight.holds-fire": { who: Fact };
  "firefight.takes-aim": { who: Fact };
  "firefight.covers": { who: Fact };
  "firefight.crosses": { who: Fact; shooter: Fact };
  "firefight.miss": Nothing;
  "firefight.miss-but": { toll: Fact };
  "firefight.lane": Nothing;
  "firefight.harmless": Nothing;
  "firefight.nobody-hurt": Nothing;
  "firefight.hurt": Casualty;
  "firefight.pained": Casualty;
  "firefight.many-hurt": { count: number; fallen: number; felled: readonly Fact[]; items: readonly Fact[] };
  "firefight.throws": { who: Fact; charge: Fact };
  "firefight.goes-off": { charge: Fact };
  "firefight.loose": Nothing;
  "firefight.shell-loose": { toll: Fact | undefined };
  "firefight.start-run": { count: number };
  "firefight.run-round": { round: number };
  "firefight.dash": { who: Detail; metres: number; pace: number };
  "firefight.no-dash": { who: Detail };
  "firefight.to-go": { who: Fact; metres: number };
  "firefight.across": { who: Fact };
  "firefight.route": { who: Detail };
  "firefight.stride": { who: Fact; metres: number; stance: Fact };
  "firefight.advances": { who: Detail };
  "firefight.advanced": { who: Fact; metres: number };
  "firefight.at-door": { who: Fact };
  "firefight.no-way": { who: Fact };
  "firefight.behind": { who: Fact; behind: Fact };
  "firefight.sheltered": { who: Fact; behind: Fact };
  "firefight.flees": { who: Fact; metres: number };
  "firefight.density": { density: Fact; reasons: Detail };
  "firefight.impacts": { who: Fact; count: number };
  "firefight.many-hit": { count: number; impacts: number; items: readonly Fact[] };
  "firefight.nobody-hit": Nothing;
  "firefight.no-test": { seconds: number };
  "firefight.arrives": { who: Detail; count: number };
  "evening.added": { name: string };
  "evening.opened": { name: string };
  "evening.changed": { name: string };
  "evening.deleted": { name: string };
  "evening.lost": { items: readonly Fact[] };
  "evening.due": { who: Detail; round: number };
  "evening.awaited": { who: Detail };
  "evening.noted": { who: Detail };
  "evening.remark": { text: string };
  "care.tests": { who: Fact; what: Detail };
  "care.passed": { who: Fact };
  "care.failed": { who: Fact };
  "care.gives-aid": { who: Fact; patient: Fact };
  "care.mended": { who: Fact; count: number; condition: readonly Fact[] };
  "care.rests": { who: Detail };
  "care.resupplied": { who: Detail };
  "care.loots": { who: Fact; fallen: Detail };
  "care.rounds": { count: number; weapon: Fact };
  "care.grenades": { count: number };
  "firearms.dares": { who: Fact };
  "firearms.pinned": { who: Fact };
  "journal.edited": { who: Detail };
  "journal.list": { items: readonly Fact[] };
}>;

export const whoIs = ({ id, name }: Pick<Character, "id" | "name">): Fact => named(id, name);

/** More than this many are counted rather than named. */
const NAMED = 4;

export function namesOf(characters: readonly Character[]): Detail {
  const [first] = characters;
  if (!first || characters.length <= NAMED) return characters.map(whoIs);
  return { tag: "firefight.and-others", who: whoIs(first), count: characters.length - 1 };
}

export const toldManner = (mode: Stroke, aim: AimId | undefined): Fact[] => [
  { tag: `mode.${mode}` },
  ...(aim ? [{ tag: `aim.${aim}` }] : []),
];
