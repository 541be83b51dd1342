import { CircleDashed, Crosshair, type LucideIcon, MoveUpRight, ZoomIn } from "lucide-react";
import { type ReactNode, useState } from "react";
import type { Order, Piece } from "../../games/campaign/index.ts";
import {
  deedsIn,
  facingOf,
  findPiece,
  isInReserve,
  isOnTable,
  isPointed,
  pathOf,
  reactorsTo,
  tokenFor,
  travelOf,
  whoIs,
} from "../../games/campaign/index.ts";
import { along, distance, distanceTo, nearestOn, type Point, rounded } from "../../map/plane.ts";
import { ZONE } from "../../rules/infinity/modifiers.ts";
import type { Board } from "../../stored/board.ts";
import type { StoredDeed } from "../../stored/campaign/schema.ts";
import { MapView, type Spot } from "../map/map-view.tsx";
import { Ring, Trace } from "../map/shapes.tsx";
import type { Focus } from "../map/use-zoom.ts";
import { Button, IconButton } from "../parts/button.tsx";
import { toggled } from "../parts/choices.tsx";
import { placed } from "../parts/layout.tsx";
import { useRemembered } from "../remembered.ts";
import { useWords } from "../settings.ts";
import { FacingMark } from "./facing.tsx";
import { Aim, Hazards } from "./hazards.tsx";
import { GrappleLines, useScene } from "./map.tsx";
import { Attack, DangerMap, Leg } from "./order-marks.tsx";
import { useCampaign } from "./use-campaign.ts";
import type { Declaring } from "./use-declaration.ts";
import type { Routes } from "./use-routes.ts";

const TOGGLES = { close: ZoomIn, threat: Crosshair, zone: CircleDashed, straight: MoveUpRight } satisfies Record<
  string,
  LucideIcon
>;
type Toggle = keyof typeof TOGGLES;

/** In centimetres: a double move, and what is just beyond it. */
const NEARBY = 30;

function around(places: readonly Point[]): Focus | undefined {
  const [first] = places;
  const far = first && places.reduce((best, at) => (distance(first, at) > distance(first, best) ? at : best));
  if (!first || !far) return undefined;
  const at = along(first, far, 0.5);
  return { at, radius: Math.max(NEARBY, ...places.map((place) => distance(at, place) + NEARBY / 5)) };
}

/** What a tap points at: a token, a door or a fence, or just a place. */
function pointedAt({ walls }: Board, { at, token, reach }: Spot): { id?: number; at: Point } {
  const within = Math.min(reach, token ? distance(token.at, at) : Infinity);
  const wall = walls.find(
    (one) => one.piece && !one.open && ["door", "fence"].includes(one.kind) && distanceTo(one, at) <= within,
  );
  if (!wall) return token ?? { at };
  return { id: wall.piece, at: wall.kind === "door" ? along(wall.from, wall.to, 0.5) : nearestOn(wall, at) };
}

/** The move that is planned, in words, and who would see it. */
function PlanNotes({
  order,
  routes,
  mover,
  reactors,
}: {
  order: Order;
  routes: Routes;
  mover: number;
  reactors: readonly Piece[];
}): ReactNode {
  const t = useWords();
  const { state } = useCampaign();
  const plan = routes.routes.get(mover);
  const { distance, through = [] } = travelOf(state, plan?.path);
  const zones = through.filter((id) => id !== "open").map((id) => ({ tag: `terrain.${id}` }));
  const news = [
    distance !== undefined && { tag: "order.path", distance, zones },
    plan && (reactors.length > 0 ? { tag: "order.would-react", who: reactors.map(whoIs) } : { tag: "order.unseen" }),
    plan ? !plan.path && order.source !== "free" && { tag: "order.tap-goal" } : { tag: "order.tap-place" },
  ];
  return (
    <div className="row plan-notes">
      <p className="hint grow" aria-live="polite">
        {t("campaign.all-news", { news: news.filter(Boolean) })}
      </p>
      {plan?.path && order.source !== "free" && (
        <Button look="quiet" onClick={() => routes.head(mover, "stay")}>
          {t("order.stay")}
        </Button>
      )}
    </div>
  );
}

interface Props {
  readonly order: Order | undefined;
  /** Those who are about to declare. */
  readonly rows?: readonly Declaring[];
  readonly routes?: Routes;
  /** The second moves that would follow. */
  readonly onward?: readonly StoredDeed[];
  /** Whether it takes the tap as the choice of a model. */
  readonly onPick?: (id: number) => boolean;
}

/** The order on the map: tap a model, then where it goes or what it acts on. */
export function OrderMap({ order, rows = [], routes, onward = [], onPick }: Props): ReactNode {
  const t = useWords();
  const { state, run } = useCampaign();
  const scene = useScene();
  const [{ on }, remember] = useRemembered<{ on: Toggle[] }>("order-map", { on: [] });
  const [moving, setMoving] = useState<number>();
  if (!scene) return null;
  const actors = order?.actors ?? [];
  const mover = actors.find((id) => id === moving) ?? actors[0];
  const body = findPiece(state, mover);
  const start = tokenFor(state, body);
  const placeOf = (id: number | undefined): Point[] => [tokenFor(state, findPiece(state, id))?.at].filter((at) => !!at);
  const actorOn = ({ token }: Spot): number | undefined =>
    actors.find((id) => token && tokenFor(state, findPiece(state, id))?.id === token.id);
  const send = (id: number | undefined, spot: Spot): void => {
    if (id !== undefined) routes?.head(id, { at: pointedAt(scene.board, spot).at, straight: on.includes("straight") });
  };
  const onTap = (spot: Spot): void => {
    const aiming = rows.find(({ deed, piece }) => deed && isPointed(deed) && (!routes || piece.id === mover));
    if (aiming) {
      const { skill, chosen } = aiming;
      aiming.choose({ skill, option: chosen?.key, details: { skill, at: rounded(spot.token?.at ?? spot.at) } });
      return;
    }
    if (!routes) return;
    const { id } = pointedAt(scene.board, spot);
    const actor = id === spot.token?.id ? actorOn(spot) : undefined;
    const row = rows.find(({ piece }) => piece.id === mover);
    if (actor === mover && actor !== undefined) routes.head(actor, "stay");
    else if (actor !== undefined) setMoving(actor);
    else if (id !== undefined && (onPick?.(id) || row?.aimAt(id))) return;
    else if (body && isInReserve(body)) return;
    else if (body && (!start || body.condition === "away")) {
      const size = scene.looks.find((look) => look.id === body.id)?.size ?? start?.size ?? body.base / 10;
      run({ type: "map-drawn", tokens: [{ id: body.id, at: spot.at, facing: 0, size, floor: body.floor }] });
    } else send(mover, spot);
  };
  const reactors = order ? reactorsTo(state, order).filter(isOnTable) : [];
  const here = (mover && routes?.routes.get(mover)?.path?.at(-1)) || start?.at;
  const threatened = !!routes && on.includes("threat") && start;
  // Only what is declared is framed: the map must hold still under the finger while a move is planned.
  const involved = state.order
    ? [...(routes ? [] : reactors.map(({ id }) => id)), ...state.order.aros.map(({ by }) => by)]
    : [];
  const focus = threatened
    ? { at: start.at, radius: (body?.mov ?? []).reduce((sum, move) => sum + move, start.size) }
    : on.includes("close") && start && body?.condition !== "away"
      ? around([start.at, ...involved.flatMap(placeOf)])
      : undefined;
  const deeds = rows.flatMap(({ shown }) => shown ?? []);
  const tools = (routes ? (Object.keys(TOGGLES) as Toggle[]) : (["close"] as const)).map((id) => (
    <IconButton
      key={id}
      icon={TOGGLES[id]}
      label={t(`order.toggle-${id}`)}
      aria-pressed={on.includes(id)}
      onClick={() => remember({ on: toggled(on, id) })}
    />
  ));
  const legend = routes ? on.filter((id) => id === "threat" || id === "straight") : [];
  return (
    <>
      <MapView
        scene={scene}
        selected={actors.map((id) => tokenFor(state, findPiece(state, id))?.id)}
        focus={focus}
        tools={tools}
        onTap={onTap}
        drags={(from) => !!routes && actorOn(from) !== undefined}
        onDrag={(from, to) => send(actorOn(from), to)}
      >
        {threatened && mover && <DangerMap id={mover} />}
        <GrappleLines />
        <Hazards />
        {here && on.includes("zone") && <Ring at={here} radius={ZONE} look="reach" label={t("order.toggle-zone")} />}
        {start && body?.condition === "away" && <Ring at={start.at} radius={start.size / 2} look="plan" />}
        {here && reactors.map(({ id }) => <Trace key={id} path={[...placeOf(id), here]} look="watch" />)}
        {[...(routes?.routes ?? [])].map(([id, { path }]) => (
          <Leg key={id} id={id} path={path} look="plan" />
        ))}
        {deeds.map((deed) => (
          <FacingMark
            key={deed.by}
            at={(onward.find(({ by }) => by === deed.by)?.path ?? pathOf(deed) ?? placeOf(deed.by)).at(-1)}
            facing={facingOf(deed)}
          />
        ))}
        {deeds.filter(isPointed).map((deed) => (
          <Aim key={deed.by} deed={deed} />
        ))}
        {onward.map(({ by, path }) => (
          <Leg key={by} id={by} path={path} look="plan onward" />
        ))}
        {placed(order ? [...deedsIn(order), ...order.aros, ...deeds] : []).map(
          ({ item: deed, key }) =>
            !findPiece(state, deed.by)?.marker && (
              <Attack key={key} deed={deed} bands={deeds.includes(deed) && deed.by === mover} />
            ),
        )}
      </MapView>
      {legend.length > 0 && (
        <p className="hint">{t("campaign.all-news", { news: legend.map((id) => ({ tag: `order.toggle-${id}` })) })}</p>
      )}
      {order && routes && mover && !(body && isInReserve(body) && !start) && (
        <PlanNotes order={order} routes={routes} mover={mover} reactors={reactors} />
      )}
    </>
  );
}
