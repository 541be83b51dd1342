import type { Detail, Fact } from "../dice/fact.ts";
import type { CampaignState } from "../games/campaign/index.ts";
import { findPiece, isStandIn, whoIs } from "../games/campaign/index.ts";
import type { Board, Token, Wall, Zone } from "../stored/board.ts";
import { SECRET } from "./campaign-tellings.ts";

const tenth = (value: number): number => Math.round(value * 10) / 10;
const placeOf = ([x, y]: Token["at"]): Fact => ({ tag: "change.point", x: tenth(x), y: tenth(y) });
const upstairs = (floor = 0): Fact[] => (floor > 0 ? [{ tag: "campaign.floor", floor }] : []);

const wallTold = ({ kind, from, to, open, floor }: Wall): Fact => ({
  tag: "change.drawn",
  what: { tag: `wall.${kind}` },
  at: [from, to].map(placeOf),
  more: [...(open ? [{ tag: "flag.open" }] : []), ...upstairs(floor)],
});

const zoneTold = ({ kind, outline }: Zone): Fact => ({
  tag: "change.drawn",
  what: { tag: `zone.${kind}` },
  at: outline.map(placeOf),
  more: [],
});

const boardTold = (map: Board | undefined): Detail =>
  map
    ? {
        ...{ tag: "change.board", width: tenth(map.width), height: tenth(map.height) },
        ...{ walls: map.walls.length, zones: map.zones.length, tokens: map.tokens.length },
      }
    : { tag: "change.no-map" };

function layerChanges<T extends { id: number }>(was: readonly T[], now: readonly T[], tell: (one: T) => Fact): Fact[] {
  const [before, after] = [was, now].map((layer) => new Map(layer.map((one) => [one.id, one])));
  return [...new Set([...was, ...now].map(({ id }) => id))].flatMap((id): Fact[] => {
    const [old, fresh] = [before?.get(id), after?.get(id)];
    if (old === fresh) return [];
    const [from, to] = [old && tell(old), fresh && tell(fresh)];
    if (JSON.stringify(from) === JSON.stringify(to)) return [];
    if (from && to) return [{ tag: "change.redrawn", from, to }];
    return [to ? { tag: "change.added", what: to } : { tag: "change.erased", what: from }];
  });
}

/** From one map to another: its size, and each token, wall and zone that differs. */
export function mapChanges(seen: CampaignState, now: Board | undefined, after = seen): Fact[] {
  const was = seen.map;
  const tokenTold = (token: Token): Fact => {
    const { id, at, facing, size, floor } = token;
    const piece = findPiece(was?.tokens.includes(token) ? seen : after, id);
    // The size of a base would tell what is under a marker.
    const base = !piece || piece.marker ? [] : [{ tag: "change.base", size: tenth(size) }];
    const more = [{ tag: "change.facing", facing: Math.round(facing) }, ...base, ...upstairs(floor)];
    return { tag: "change.drawn", what: piece ? whoIs(piece) : "?", at: [placeOf(at)], more };
  };
  const isResized = was?.width !== now?.width || was?.height !== now?.height;
  const whole = isResized ? [{ tag: "change.redrawn", from: boardTold(was), to: boardTold(now) }] : [];
  if (!now) return whole;
  const shown = now.tokens.filter(({ id }) => {
    const piece = findPiece(after, id);
    return !(piece && isStandIn(piece) && piece.condition === "away");
  });
  return [
    ...whole,
    ...(shown.length < now.tokens.length ? [SECRET] : []),
    ...layerChanges(was?.tokens ?? [], shown, tokenTold),
    ...layerChanges(was?.walls ?? [], now.walls, wallTold),
    ...layerChanges(was?.zones ?? [], now.zones, zoneTold),
  ];
}
