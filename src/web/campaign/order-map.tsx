import { CircleDashed, Crosshair, type LucideIcon, MoveUpRight, RotateCcw, ZoomIn } from "lucide-react";
import { type ReactNode, useRef, useState } from "react";
import { flushSync } from "react-dom";
import type { Deed, Goal, Order } from "../../games/campaign/index.ts";
import {
  deedsIn,
  facingOf,
  findPiece,
  goalsWith,
  isInReserve,
  isOnTable,
  isPointed,
  pathOf,
  reactorsTo,
  tokenFor,
  watchesOn,
  withMoves,
} from "../../games/campaign/index.ts";
import { along, distance, distanceTo, nearestOn, type Point, rounded } from "../../map/plane.ts";
import { ZONE } from "../../rules/infinity/modifiers.ts";
import type { Board } from "../../stored/board.ts";
import type { StoredDeed } from "../../stored/campaign/schema.ts";
import type { Choice } from "../map/choices.tsx";
import { MapView, type Spot } from "../map/map-view.tsx";
import { Ring } from "../map/shapes.tsx";
import type { Focus } from "../map/use-zoom.ts";
import { useCampaignSeats } from "../opponent/campaign-seats.tsx";
import { IconButton } from "../parts/button.tsx";
import { toggled } from "../parts/choices.tsx";
import { placed } from "../parts/layout.tsx";
import { useRemembered } from "../remembered.ts";
import { useWords } from "../settings.ts";
import { Signal } from "../signal.ts";
import { FacingMark } from "./facing.tsx";
import { Aim, Hazards } from "./hazards.tsx";
import { GrappleLines, useScene } from "./map.tsx";
import { type Dragged, MovePreview, ReachArea, Watches } from "./move-marks.tsx";
import { Attack, DangerMap, Leg } from "./order-marks.tsx";
import { GoalZones } from "./score/zones.tsx";
import { onTokens } from "./targets.tsx";
import { lean, useCampaign } from "./use-campaign.ts";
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

interface Props {
  readonly order: Order | undefined;
  /** Those who are about to declare. */
  readonly rows?: readonly Declaring[];
  readonly routes?: Routes;
  /** The second moves that would follow. */
  readonly onward?: readonly StoredDeed[];
  /** The other models that could be given this order, and how one is. */
  readonly others?: { readonly ids: readonly number[]; pick(id: number): void };
  /** Whom it could fell. */
  readonly choices?: readonly Choice[];
  /** Whether it takes the tap as the choice of a target. */
  readonly onAim?: (id: number) => boolean;
  /** The attacks that would follow the move. */
  readonly planned?: readonly Deed[];
}

/** The order on the map: tap a model, then where it goes or what it acts on. */
export function OrderMap({
  order,
  rows = [],
  routes,
  onward = [],
  others,
  choices = [],
  onAim,
  planned = [],
}: Props): ReactNode {
  const t = useWords();
  const { state, run } = useCampaign();
  const { isPrivate } = useCampaignSeats();
  const scene = useScene();
  const [{ on }, remember] = useRemembered<{ on: Toggle[] }>("order-map", { on: [] });
  const [dragged] = useState(() => new Signal<Dragged>(undefined));
  const latest = useRef<(from: Spot, to: Spot, isRepeat: boolean) => void>(undefined);
  const [held, setHeld] = useState<{ focus?: Focus }>();
  if (!scene) return null;
  const actors = order?.actors ?? [];
  const mover = routes?.mover ?? actors[0];
  const body = findPiece(state, mover);
  const start = tokenFor(state, body);
  const placeOf = (id: number | undefined): Point[] => [tokenFor(state, findPiece(state, id))?.at].filter((at) => !!at);
  const actorOn = ({ token }: Spot): number | undefined =>
    actors.find((id) => token && tokenFor(state, findPiece(state, id))?.id === token.id);
  const goalAt = (spot: Spot): Goal => ({ at: pointedAt(scene.board, spot).at, straight: on.includes("straight") });
  const send = (id: number | undefined, spot: Spot): void => {
    if (id !== undefined) routes?.head(id, goalAt(spot));
  };
  const isOther = (id: number | undefined): id is number => !!others?.ids.some((one) => one === id);
  const onDragging = (from: Spot, to: Spot | undefined, isRepeat = false): void => {
    const [id, taken] = [actorOn(from), from.token?.id];
    // The map holds still under the finger.
    setHeld(to && (held ?? { focus }));
    // Taking hold of a model gives it the order, before the hand can let go.
    if (to && id === undefined && isOther(taken) && !isRepeat) {
      flushSync(() => others?.pick(taken));
      latest.current?.(from, to, true);
    } else if (!to || id === undefined || !routes) dragged.set(undefined);
    else {
      routes.steer(id);
      dragged.set([lean(state), routes.base, id, goalsWith(state, routes.base, routes.goals, id, goalAt(to))]);
    }
  };
  latest.current = onDragging;
  const onTap = (tapped: Spot): void => {
    const spot = { ...tapped, token: tapped.token ?? tapped.badged };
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
    else if (actor !== undefined) routes.steer(actor);
    else if (isOther(id)) others?.pick(id);
    else if (id !== undefined && (onAim?.(id) || row?.aimAt(id))) return;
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
  const ahead = routes ? withMoves(state, routes.routes) : state;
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
  const stay = mover && routes?.routes.get(mover)?.path && order?.source !== "free" && (
    <IconButton key="stay" icon={RotateCcw} label={t("order.stay")} onClick={() => routes.head(mover, "stay")} />
  );
  const legend = routes ? on.filter((id) => id === "threat" || id === "straight") : [];
  return (
    <>
      <MapView
        scene={scene}
        selected={actors.map((id) => tokenFor(state, findPiece(state, id))?.id)}
        focus={held ? held.focus : focus}
        choices={held ? undefined : onTokens(state, choices)}
        tools={[...tools, stay]}
        onTap={onTap}
        drags={(from) => !!routes && (actorOn(from) !== undefined || isOther(from.token?.id))}
        onDragging={onDragging}
        inHand={mover && <MovePreview id={mover} asked={dragged} isSecret={!isPrivate && !!body?.marker} />}
        onDrag={(from, to) => send(actorOn(from), to)}
      >
        {routes && mover && (threatened ? <DangerMap id={mover} /> : <ReachArea order={routes.base} id={mover} />)}
        <GrappleLines />
        <GoalZones />
        <Hazards />
        {here && on.includes("zone") && <Ring at={here} radius={ZONE} look="reach" label={t("order.toggle-zone")} />}
        {start && body?.condition === "away" && <Ring at={start.at} radius={start.size / 2} look="plan" />}
        {order && body && !held && (
          <Watches watches={watchesOn(state, order, body, routes?.routes.get(body.id)?.path)} />
        )}
        {[...((!held && routes?.routes) || [])].map(([id, { path }]) => (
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
              <Attack key={key} deed={deed} bands={deeds.includes(deed) && deed.by === mover} state={state} />
            ),
        )}
        {!held &&
          placed(planned).map(({ item: deed, key }) => <Attack key={key} deed={deed} bands={false} state={ahead} />)}
      </MapView>
      {legend.length > 0 && (
        <p className="hint">{t("campaign.all-news", { news: legend.map((id) => ({ tag: `order.toggle-${id}` })) })}</p>
      )}
    </>
  );
}
