import type { Cover } from "../../../rules/barrage/blind-fire.ts";
import type { Board, Token, Wall } from "../../../stored/board.ts";
import type { Character } from "../../../stored/firefight.ts";
import { tokenOf } from "../../board.ts";
import { areInLine } from "../../fog.ts";
import { baseOf } from "../../survey.ts";
import { apart, coverFrom } from "../board/routes.ts";
import { USUAL_DISTANCE } from "../board/sighting.ts";
import { fightersIn } from "../model/cast.ts";
import { hindranceTo } from "../model/kit.ts";
import { opponentsOf } from "../model/parties.ts";
import type { FirefightState } from "../model/state.ts";
import { isWithinReach } from "../turn/choices.ts";
import { type Gauge, type Gauged, gaugeFor } from "./gauge.ts";
import { stakeIn } from "./stakes.ts";
import { type Wish, wishesOf } from "./wishes.ts";

/** What lies between two people. Whoever is not seen is as good as in full cover. */
export interface Gap {
  readonly cover: Cover;
  /** Nothing unless both are on the map. */
  readonly distance: number | undefined;
}

const covers = new WeakMap<readonly Wall[], Map<string, Cover>>();
const MOST_COVERS = 50_000;

function coverBetween(map: Board, from: Token, to: Token): Cover {
  const known = covers.get(map.walls) ?? new Map<string, Cover>();
  covers.set(map.walls, known);
  const key = `${from.at[0]} ${from.at[1]} ${from.floor} ${from.size} ${to.at[0]} ${to.at[1]} ${to.floor} ${to.size}`;
  const kept = known.get(key);
  if (kept) return kept;
  const cover = areInLine(map, from, to) ? coverFrom(map, baseOf(from), baseOf(to)) : "full";
  if (known.size >= MOST_COVERS) known.clear();
  known.set(key, cover);
  return cover;
}

/** How many foes one character keeps an eye on: the nearest. */
const WATCHED = 8;

/** One side's reading of the fight. */
export class Outlook {
  readonly view: FirefightState;
  readonly side: string;
  readonly gauge: Gauge;
  readonly friends: readonly Character[];
  readonly foes: readonly Character[];
  readonly wishes: readonly Wish[];

  constructor(view: FirefightState, actor: Character) {
    this.view = view;
    this.side = actor.side;
    this.gauge = gaugeFor(view);
    this.friends = fightersIn(view).filter(({ side }) => side === actor.side);
    this.wishes = wishesOf(view, actor.side);
    this.foes = opponentsOf(actor, view);
  }

  readonly stakeIn = (id: number): number => stakeIn(this.view, this.side, id);
  readonly tokenOf = ({ id }: Character): Token | undefined => tokenOf(this.view.map, id);

  gap(target: Character, from: Token | undefined, to = this.tokenOf(target)): Gap {
    const { map } = this.view;
    if (!map || !from || !to) return { cover: target.cover, distance: undefined };
    return { cover: coverBetween(map, from, to), distance: apart(baseOf(from), baseOf(to)) };
  }

  /** Those in sight come first, and then the nearest, or without a map the worst hurt. */
  watchedBy(one: Character): readonly Character[] {
    if (this.foes.length <= WATCHED) return this.foes;
    return this.foes
      .map((foe) => ({ foe, ...this.gap(foe, this.tokenOf(one)) }))
      .map(({ foe, cover, distance }) => ({ foe, rank: (cover === "full" ? 1e6 : 0) + (distance ?? -foe.pain) }))
      .sort((a, b) => a.rank - b.rank)
      .slice(0, WATCHED)
      .map(({ foe }) => foe);
  }

  /** The attacks that reach, best first. With no map, a blow is for those who cannot shoot. */
  reaching(shooter: Character, target: Character, { cover, distance }: Gap): Gauged[] {
    // Wounds that the table's own base game bears would fell anyone under the stand-in.
    const judged = this.view.base === "own" ? { ...target, wounds: 0, pain: 0 } : target;
    const length = distance ?? USUAL_DISTANCE;
    const sighting = { cover, measured: { distance } };
    const all = this.gauge.attacks(shooter, judged, cover, length, this.view.dark);
    const isInRange = ({ mode, plan }: Gauged): boolean => mode !== "melee" && length <= plan.usefulRange;
    const [main] = shooter.weapons;
    const strikes =
      distance === undefined ? !main || main.loaded + main.spare === 0 || !all.some(isInRange) : cover !== "full";
    return all.filter(
      (way) => (way.mode === "melee" ? strikes : isInRange(way)) && isWithinReach(way.mode, target, sighting),
    );
  }

  /** The most that one attack would take from the target now. */
  bestOn(shooter: Character, target: Character, gap: Gap): number {
    if (gap.cover === "full" && gap.distance !== undefined) return 0;
    return this.reaching(shooter, target, gap).find(({ mode }) => !hindranceTo(shooter, mode))?.weakens ?? 0;
  }

  /** What the best shot from a place is worth. */
  prospectOf(one: Character, at = this.tokenOf(one)): number {
    return Math.max(
      0,
      ...this.watchedBy(one).map((foe) => this.stakeIn(foe.id) * this.bestOn(one, foe, this.gap(foe, at))),
    );
  }

  /** What someone stands to lose at a place, if the foes who can shoot there share out their fire. */
  exposureOf(one: Character, at = this.tokenOf(one)): number {
    const share = 1 / Math.sqrt(this.friends.length);
    let spared = 1;
    for (const foe of this.watchedBy(one))
      spared *= 1 - share * this.bestOn(foe, one, this.gap(one, this.tokenOf(foe), at));
    return -this.stakeIn(one.id) * (1 - spared);
  }
}
