import { type Fact, item, type Who } from "../../../dice/fact.ts";
import type { Standing } from "../../../engine/game.ts";
import { type FightKind, foeWho, outAt } from "../../../rules/freeway/fight.ts";
import { hasDied } from "../notebook/notebook.ts";
import type { Encounter } from "./encounter.ts";
import { fightUnderWay, gaugeOf } from "./hero.ts";
import type { RoadState, Sheet } from "./state.ts";

const HERO = 1;

/** The hero, or a foe of the fight under way or just ended. */
export interface RoadPiece {
  readonly id: number;
  readonly name: Who;
  readonly side: "hero" | "foes";
  readonly start: number;
  readonly points: number;
  readonly down: boolean;
}

/** The car's ARMOUR counts with the hero's STAMINA, so that harm means the same in and out of a vehicle fight. */
function heroOf(sheet: Sheet): RoadPiece {
  const stamina = gaugeOf(sheet, "stamina");
  const armour = gaugeOf(sheet, "armour");
  return {
    id: HERO,
    name: { tag: fightUnderWay(sheet)?.terms.kind === "vehicle" ? "road.car" : "who.hero" },
    side: "hero",
    start: stamina.initial + armour.initial,
    points: stamina.current + armour.current,
    down: hasDied(sheet) || sheet.encounter?.ending === "knocked-out",
  };
}

function foesOf({ terms, positions, earlierFoes = 0 }: Encounter): RoadPiece[] {
  const last = positions.at(-1);
  return terms.foes.map(({ points: start }, foe) => {
    const points = last ? item(last.foes, foe) : start;
    return {
      id: HERO + earlierFoes + foe + 1,
      name: foeWho(terms, foe),
      side: "foes",
      start,
      points,
      down: points <= outAt(terms, start),
    };
  });
}

/** What has become of a fighter who is out with these points left. */
export function downfallOf(kind: FightKind, points: number): Fact {
  if (points > 0) return { tag: "ending.knocked-out" };
  return { tag: kind === "vehicle" ? "road.destroyed" : "ending.dead" };
}

export function piecesOf({ sheet }: RoadState): RoadPiece[] {
  if (!sheet) return [];
  return [heroOf(sheet), ...(sheet.encounter ? foesOf(sheet.encounter) : [])];
}

export function standingOf({ start, points, down }: RoadPiece): Standing {
  return { harm: start - points, pain: 0, down, strength: down ? 0 : points / Math.max(1, start, points) };
}
