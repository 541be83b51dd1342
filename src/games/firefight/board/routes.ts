import { route } from "../../../map/paths.ts";
import { type Base, distance, legsOf, lengthOf, type Point, stepsAlong } from "../../../map/plane.ts";
import { beside, hiddenShare, seeEachOther } from "../../../map/sight.ts";
import { entryIn } from "../../../packs/tables.ts";
import { COVERS, type Cover } from "../../../rules/barrage/blind-fire.ts";
import { TERRAINS, type Terrain } from "../../../rules/infinity/terrain.ts";
import type { Board, Token } from "../../../stored/board.ts";
import type { ShooterGroup } from "../../../stored/firefight.ts";
import { baseOf, groundOf, haveCeilingBetween, surveyOf, terrainAt } from "../../survey.ts";
import { type CrossingOdds, crossingOdds, impactsOver, type Leg } from "../analysis/run-odds.ts";
import type { FireZone, Stance } from "../run/fire-zone.ts";

/** In metres. */
export const SCALE = { person: 0.8, storey: 3, shelter: 1.5, lane: 1, closeGun: 50 } as const;

/** Tokens that are not characters: one for each group of shooters, and one for the machine guns. */
export const FIRST_GROUP_TOKEN = 1_000_000;
export const GUN_TOKEN = 999_999;

/** The ID of each group's token. */
export const groupTokens = (shooters: readonly ShooterGroup[]): number[] =>
  shooters.map(({ token }, place) => FIRST_GROUP_TOKEN + (token ?? place));

/** The groups with the one at this place replaced, added or removed. Each keeps its token. */
export function withGroup(shooters: readonly ShooterGroup[], place: number, group?: ShooterGroup): ShooterGroup[] {
  const marked = shooters.map((one, at) => ({ ...one, token: one.token ?? at }));
  let free = 0;
  while (marked.some(({ token }) => token === free)) free++;
  return group
    ? marked.toSpliced(place, 1, { ...group, token: marked[place]?.token ?? free })
    : marked.toSpliced(place, 1);
}

const tenths = (metres: number): number => Math.round(metres * 10) / 10;

export const apart = (a: Base, b: Base): number =>
  tenths(Math.hypot(distance(a.at, b.at), (a.floor - b.floor) * SCALE.storey));

/** A parapet hides two thirds of whoever crouches just behind it. */
export function coverFrom(map: Board, shooter: Base, target: Base): Cover {
  const { bullets, parapets } = surveyOf(map);
  const hidden = haveCeilingBetween(map, shooter, target) ? 1 : hiddenShare(bullets, shooter, target);
  if (hidden === 1) return "full";
  const share = hidden + ((1 - hidden) * hiddenShare(beside(parapets, target, SCALE.shelter), shooter, target) * 2) / 3;
  return share >= 0.55 ? "two-thirds" : share >= 0.25 ? "third" : "open";
}

/** A pack's terrain is the Campaign's alone. */
const terrainUnder = (map: Board, at: Point): Terrain =>
  entryIn<Terrain>(TERRAINS, terrainAt(map, at)) ?? TERRAINS.open;

export function firingTokens(map: Board, { shooters, machineGun }: FireZone): Token[] {
  const tokens = groupTokens(shooters);
  const fires = (id: number): boolean => {
    const group = shooters[tokens.indexOf(id)];
    return id === GUN_TOKEN ? machineGun !== "none" : !!group && group.count > 0 && group.magazines !== 0;
  };
  return map.tokens.filter(({ id }) => fires(id));
}

function stanceToward(map: Board, source: Base, runner: Base): Stance {
  const { sight, masonry } = surveyOf(map);
  const cover = coverFrom(map, source, runner);
  if (cover === "full")
    return seeEachOther(masonry, source, runner) && !haveCeilingBetween(map, source, runner)
      ? { cover: "open", hidden: "hard" }
      : { cover, hidden: "no" };
  const concealed = !seeEachOther(sight, source, runner) || terrainUnder(map, runner.at).cover;
  return concealed && cover === "open" ? { cover, hidden: "soft" } : { cover, hidden: "no" };
}

/** From the most exposed to the least. */
const rankOf = ({ cover, hidden }: Stance): number =>
  hidden === "no" ? COVERS.indexOf(cover) : hidden === "soft" ? 0.5 : 2.5;

const worstOf = (stances: readonly Stance[]): Stance =>
  stances.toSorted((a, b) => rankOf(a) - rankOf(b))[0] ?? { cover: "open", hidden: "no" };

/** A runner is as sheltered as they are from the shooters who see them best. */
export const stanceAt = (map: Board, sources: readonly Token[], runner: Base): Stance =>
  worstOf(sources.map((source) => stanceToward(map, baseOf(source), runner)));

export interface Run {
  readonly path: readonly Point[];
  readonly length: number;
  readonly legs: readonly Leg[];
  readonly odds: CrossingOdds;
}

const LOOKS_A_ROUND = 12;

/** Each round takes the worst cover of the ground that it covers. `pace` is in metres a round. */
export function runAlong(
  map: Board,
  zone: FireZone,
  runner: Token,
  path: readonly Point[],
  pace: number,
  squad: number,
): Run {
  const sources = firingTokens(map, zone);
  const steps = stepsAlong(path, Math.min(2, pace / LOOKS_A_ROUND));
  const rounds: Stance[][] = [];
  let spent = 0;
  for (const { from, to } of legsOf(steps)) {
    spent += distance(from, to) * (terrainUnder(map, to).going === "easy" ? 1 : 2);
    const round = Math.max(0, Math.ceil(spent / pace - 1e-9) - 1);
    rounds[round] = [...(rounds[round] ?? []), stanceAt(map, sources, { ...baseOf(runner), at: to })];
  }
  const legs: Leg[] = [];
  for (const stance of rounds.filter(Boolean).map(worstOf)) {
    const last = legs.at(-1);
    if (last && rankOf(last) === rankOf(stance)) legs[legs.length - 1] = { ...last, rounds: last.rounds + 1 };
    else legs.push({ ...stance, rounds: 1 });
  }
  return { path, length: lengthOf(path), legs, odds: crossingOdds(legs, zone, squad) };
}

const GRID = 70;
/** How much longer a way may be, for each unit of danger that it avoids. Several are tried, since rounds are whole. */
const CAUTIONS = [0, 4, 40];

/** The best of a few cheapest ways over a grid, each then judged exactly. It is never worse than the shortest. */
export function safestRun(
  map: Board,
  zone: FireZone,
  runner: Token,
  goal: Point,
  pace: number,
  squad: number,
): Run | undefined {
  const sources = firingTokens(map, zone);
  const dangers = new Map<number, number>();
  const dangerOf = (stance: Stance): number => {
    const danger =
      dangers.get(rankOf(stance)) ??
      -Math.log(impactsOver([{ ...stance, rounds: 2 }], { ...zone, roundSeconds: 10 }).chance(0));
    dangers.set(rankOf(stance), danger);
    return danger;
  };
  const worst = dangerOf({ cover: "open", hidden: "no" }) || 1;
  const known = new Map<string, number>();
  const dangerAt = (at: Point): number => {
    const danger = known.get(at.join()) ?? dangerOf(stanceAt(map, sources, { ...baseOf(runner), at })) / worst;
    known.set(at.join(), danger);
    return danger;
  };
  const step = Math.max(map.width, map.height) / GRID;
  const runs = CAUTIONS.flatMap((caution) => {
    const toll = (at: Point): number => {
      const { going } = terrainUnder(map, at);
      return going === "impassable" ? Infinity : (going === "easy" ? 1 : 2) * (1 + (caution && caution * dangerAt(at)));
    };
    const path = route(groundOf(map, runner.floor, step, toll), runner.at, goal);
    return path ? [runAlong(map, zone, runner, path, pace, squad)] : [];
  });
  return runs.toSorted((a, b) => b.odds.one - a.odds.one || a.length - b.length)[0];
}
