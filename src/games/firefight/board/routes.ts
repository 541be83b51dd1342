import { type Base, distance, type Point } from "../../../map/plane.ts";
import { beside, hiddenShare, seeEachOther } from "../../../map/sight.ts";
import { COVERS, type Cover, type GunRange } from "../../../rules/barrage/blind-fire.ts";
import type { Board, Token } from "../../../stored/board.ts";
import type { ShooterGroup } from "../../../stored/firefight.ts";
import { baseOf, haveCeilingBetween, surveyOf } from "../../survey.ts";
import { type FireZone, isFiring, type Stance } from "../run/fire-zone.ts";
import { terrainUnder } from "./footing.ts";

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

export function firingTokens(map: Board, { shooters, machineGun }: FireZone): Token[] {
  const tokens = groupTokens(shooters);
  const members = new Set(shooters.filter(isFiring).flatMap(({ ids }) => ids ?? []));
  const fires = (id: number): boolean => {
    const group = shooters[tokens.indexOf(id)];
    return id === GUN_TOKEN ? machineGun !== "none" : members.has(id) || (!!group && isFiring(group));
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

export const worstOf = (stances: readonly Stance[]): Stance =>
  stances.toSorted((a, b) => rankOf(a) - rankOf(b))[0] ?? { cover: "open", hidden: "no" };

/** A runner is as sheltered as they are from the shooters who see them best. */
export const stanceAt = (map: Board, sources: readonly Token[], runner: Base): Stance =>
  worstOf(sources.map((source) => stanceToward(map, baseOf(source), runner)));

/** A machine gun on the map is close once every runner comes within its 50 m. Each runner is the places that they pass. */
export function gunRangeOf(sources: readonly Token[], runners: readonly (readonly Point[])[]): GunRange | undefined {
  const gun = sources.find(({ id }) => id === GUN_TOKEN);
  if (!gun || runners.length === 0) return undefined;
  return runners.every((places) => places.some((at) => distance(gun.at, at) < SCALE.closeGun)) ? "close" : "far";
}
