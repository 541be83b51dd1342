import { Maximize, Minus, Plus } from "lucide-react";
import {
  type KeyboardEvent,
  lazy,
  type PointerEvent,
  type ReactNode,
  Suspense,
  use,
  useLayoutEffect,
  useMemo,
  useRef,
  useState,
} from "react";
import { createPortal } from "react-dom";
import { distance, type Point, rounded } from "../../map/plane.ts";
import type { Token } from "../../stored/board.ts";
import { type Camera, StageContext } from "../game/stage.ts";
import { IconButton } from "../parts/button.tsx";
import { useWords } from "../settings.ts";
import { Badges, type Choice, isOnBadge } from "./choices.tsx";
import { InHand, type ShowDrag } from "./in-hand.tsx";
import { Layer, Picture, Walls, Zones } from "./layers.tsx";
import type { Scene } from "./look.ts";
import { lengthOnMap } from "./look.ts";
import { marksOf } from "./marks.ts";
import { Playback } from "./playback.tsx";
import { PixelContext, TopContext } from "./shapes.tsx";
import { Tokens } from "./tokens.tsx";
import { type Focus, useZoom } from "./use-zoom.ts";

const FogLayer = lazy(() => import("./fog.tsx"));

/** A place on the map, the token there if any, and how near is near at this zoom. */
export interface Spot {
  readonly at: Point;
  readonly token?: Token;
  /** The token whose badge is there. */
  readonly badged?: Token;
  readonly reach: number;
}

interface Props {
  readonly scene: Scene;
  readonly selected?: readonly (number | undefined)[];
  readonly onTap?: (spot: Spot) => void;
  /** Whether a drag from here is the tool's. If not, it pans. */
  readonly drags?: (from: Spot) => boolean;
  readonly onDrag?: (from: Spot, to: Spot) => void;
  /** Where a drag has got to; then nowhere, as it ends. */
  readonly onDragging?: (from: Spot, to: Spot | undefined) => void;
  /** Drawn during a drag, in place of the straight line and its length. */
  readonly inHand?: ReactNode;
  readonly choices?: readonly Choice[];
  /** A drag draws a line, even from a token. */
  readonly draws?: boolean;
  readonly onKey?: (key: string) => boolean;
  /** It stays where it is written, as in a dialog. */
  readonly inset?: boolean;
  /** What to show first, if not the whole map. */
  readonly focus?: Focus;
  /** Buttons over the map. */
  readonly tools?: ReactNode;
  /** Drawn under the tokens. */
  readonly children?: ReactNode;
}

/** In pixels. */
const [FINGER, SLIP, KEY_STEP] = [20, 6, 12];

const ARROWS: Record<string, Point> = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };

/** In a game it goes on the board. Elsewhere it fills its parent. */
export function MapView(props: Props): ReactNode {
  const stage = use(StageContext);
  return stage && !props.inset ? (
    stage.board && createPortal(<Framed {...props} />, stage.board)
  ) : (
    <Framed {...props} />
  );
}

/** The map, for a finger, a mouse or a keyboard: the arrows move a cursor, and Enter taps where it is. */
function Framed({
  scene,
  selected = [],
  onTap,
  drags,
  onDrag,
  onDragging,
  inHand,
  choices,
  draws,
  onKey,
  inset,
  focus,
  tools,
  children,
}: Props): ReactNode {
  const t = useWords();
  const { board, picture, looks, unit, result } = scene;
  const frame = useRef<HTMLDivElement>(null);
  const layers = useRef<HTMLDivElement>(null);
  const [own] = useState<Camera>({});
  const camera = (!inset && use(StageContext)?.camera) || own;
  const zoom = useZoom(frame, layers, board.width, board.height, camera, focus);
  const pixel = 1 / zoom.transform.k;
  const press = useRef<{ from: Spot; x: number; y: number; moved: boolean; pans?: boolean }>(undefined);
  const showDrag = useRef<ShowDrag>(null);
  const [cursor, setCursor] = useState<Point>();
  const [top, setTop] = useState<SVGGElement | null>(null);
  const marks = useMemo(() => marksOf(board, looks, pixel), [board, looks, pixel]);
  const spotAt = (at: Point): Spot => {
    const near = marks.filter((mark) => distance(mark.at, at) <= Math.max(mark.radius, FINGER * 0.7) * pixel);
    return {
      at: rounded(at),
      token: near.toSorted((a, b) => distance(a.at, at) - distance(b.at, at))[0]?.token,
      badged: marks.find((mark) => choices?.some((one) => one.id === mark.token.id && isOnBadge(at, mark, one, pixel)))
        ?.token,
      reach: FINGER * pixel * 0.6,
    };
  };
  useLayoutEffect(() => {
    const box = frame.current;
    if (camera.hasKeys) box?.focus();
    return () => {
      camera.hasKeys = box === document.activeElement;
    };
  }, [camera]);
  const letGo = (): void => {
    if (press.current?.moved) onDragging?.(press.current.from, undefined);
    press.current = undefined;
    showDrag.current?.(undefined);
  };
  const down = (event: PointerEvent): void => {
    setCursor(undefined);
    // A second finger turns the gesture into a pinch.
    letGo();
    if (!event.isPrimary || event.button !== 0) return;
    event.currentTarget.setPointerCapture(event.pointerId);
    press.current = { from: spotAt(zoom.pointAt(event)), x: event.clientX, y: event.clientY, moved: false };
  };
  const move = (event: PointerEvent): void => {
    const held = press.current;
    if (!held || (!held.moved && Math.hypot(event.clientX - held.x, event.clientY - held.y) < SLIP)) return;
    // Asked once, since the answer may take a look at every wall.
    const pans = held.pans ?? !drags?.(held.from);
    if (!pans) {
      const to = zoom.pointAt(event);
      showDrag.current?.({ from: held.from.at, to, carried: draws ? undefined : held.from.token });
      onDragging?.(held.from, spotAt(to));
    } else zoom.pan(event.clientX - held.x, event.clientY - held.y);
    press.current = { ...held, x: event.clientX, y: event.clientY, moved: true, pans };
  };
  const up = (event: PointerEvent): void => {
    const held = press.current;
    letGo();
    if (held && !held.moved) onTap?.(held.from);
    else if (held && !held.pans) onDrag?.(held.from, spotAt(zoom.pointAt(event)));
  };
  /** The map follows a cursor that would leave its frame. */
  const point = (at: Point | undefined): void => {
    setCursor(at);
    if (at) zoom.show(at);
  };
  const key = (event: KeyboardEvent): void => {
    const at = cursor ??
      marks.find(({ token }) => selected.includes(token.id))?.at ?? [board.width / 2, board.height / 2];
    const [dx, dy] = ARROWS[event.key] ?? [0, 0];
    const step = (event.shiftKey ? 2 : KEY_STEP) * pixel;
    if (dx || dy) point([at[0] + dx * step, at[1] + dy * step]);
    else if (event.key === "Enter" || event.key === " ") onTap?.(spotAt(at));
    else if (event.key.toLowerCase() === "n")
      point(marks[(marks.findIndex((mark) => mark.at === cursor) + 1) % marks.length]?.at);
    else if (event.key === "+" || event.key === "-") zoom.by(event.key === "+" ? 1.5 : 1 / 1.5);
    else if (!onKey?.(event.key)) return;
    event.preventDefault();
  };
  const under = cursor && spotAt(cursor).token;
  return (
    <div className={inset ? "map inset" : "map"}>
      <div
        ref={frame}
        className="map-frame"
        role="application"
        // biome-ignore lint/a11y/noNoninteractiveTabindex: it is an application, with keys of its own
        tabIndex={0}
        aria-label={t("tab.map")}
        aria-description={t("editor.keys")}
        onPointerDown={down}
        onPointerMove={move}
        onPointerUp={up}
        onPointerCancel={letGo}
        onKeyDown={key}
        onBlur={() => setCursor(undefined)}
      >
        <PixelContext value={pixel}>
          {/* What changes often has a layer of its own, so that the others are not painted again. */}
          <div ref={layers} className="layers">
            <Layer transform={zoom.transform}>
              <rect className="sheet" width={board.width} height={board.height} />
              {picture && <Picture data={picture} board={board} />}
              <Zones zones={board.zones} />
              <Suspense>{scene.fog && <FogLayer board={board} fog={scene.fog} />}</Suspense>
              <TopContext value={top}>{children}</TopContext>
            </Layer>
            <Layer transform={zoom.transform}>
              <Walls walls={board.walls} />
              <Tokens marks={marks} selected={selected.join()} flagged={choices?.map(({ id }) => id).join() ?? ""} />
            </Layer>
            <Layer transform={zoom.transform} look="in-hand">
              <g ref={setTop} />
              {choices && <Badges choices={choices} marks={marks} />}
              {result && <Playback result={result} marks={marks} />}
              <InHand ref={showDrag} marks={marks} unit={unit}>
                {inHand}
              </InHand>
              {cursor && (
                <path className="cursor" d="M-14 0H14M0-14V14" transform={`translate(${cursor}) scale(${pixel})`} />
              )}
            </Layer>
          </div>
        </PixelContext>
      </div>
      <p className="unseen" aria-live="polite">
        {cursor &&
          (under
            ? [choices?.find(({ id }) => id === under.id)?.name, looks.find(({ id }) => id === under.id)?.description]
                .filter(Boolean)
                .join(". ")
            : t.say(rounded(cursor).map((length) => lengthOnMap(Math.round(length), unit))))}
      </p>
      <div className="map-zoom">
        {tools}
        <IconButton icon={Maximize} label={t("editor.fit")} onClick={zoom.fit} />
        <span className="by-steps">
          <IconButton icon={Plus} data-repeats label={t("editor.zoom-in")} onClick={() => zoom.by(1.6)} />
          <IconButton icon={Minus} data-repeats label={t("editor.zoom-out")} onClick={() => zoom.by(1 / 1.6)} />
        </span>
      </div>
    </div>
  );
}
