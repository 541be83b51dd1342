import { type CSSProperties, type ReactNode, use, useLayoutEffect, useRef, useState } from "react";
import type { Throw } from "../../dice/table.ts";
import { distance, type Point } from "../../map/plane.ts";
import { Die } from "../parts/die.tsx";
import { placed } from "../parts/layout.tsx";
import type { Mark } from "./marks.ts";
import type { Result, Trail } from "./result.ts";
import { PixelContext } from "./shapes.tsx";
import { Figure } from "./token.tsx";
import "./playback.css";

/** In milliseconds. What follows a slide is timed in the style sheet, and lasts as long as `AFTERMATH`. */
const [SLIDE, AFTERMATH] = [450, 2300];

/** When each began, so that a board that is drawn anew takes it up where it was, and never plays it twice. */
const began = new WeakMap<Result, number>();

/** Each result has elements of its own, whose animations start afresh. */
const keys = new WeakMap<Result, number>();
let lastKey = 0;

function keyOf(result: Result): number {
  const key = keys.get(result) ?? ++lastKey;
  keys.set(result, key);
  return key;
}

const isStill = (): boolean => matchMedia("(prefers-reduced-motion: reduce)").matches;

const delayOf = ({ slides }: Result): number => (slides.length > 0 ? SLIDE : 0);

function timeLeft(result: Result): number {
  const { shots, rolls, hurts } = result;
  const length = delayOf(result) + (shots.length + rolls.length + hurts.length > 0 ? AFTERMATH : 0);
  const now = performance.now();
  return length - (now - (began.get(result) ?? now));
}

/** From the start of the path to where the token is drawn, at an even pace. */
function keyframesOf({ path }: Trail, pixel: number): Keyframe[] {
  const [x, y] = path.at(-1) ?? [0, 0];
  const legs = path.map((point, place) => distance(path[place - 1] ?? point, point));
  const whole = legs.reduce((sum, leg) => sum + leg, 0);
  let gone = 0;
  return path.map((point, place) => {
    gone += legs[place] ?? 0;
    return { offset: gone / whole, translate: `${(point[0] - x) / pixel}px ${(point[1] - y) / pixel}px` };
  });
}

/** What is inside is in pixels, around this place. */
function At({ at, children }: { at: Point; children: ReactNode }): ReactNode {
  return <g transform={`translate(${at}) scale(${use(PixelContext)})`}>{children}</g>;
}

function Tracer({ from, to }: { from: Mark; to: Mark }): ReactNode {
  const length = distance(from.at, to.at) / use(PixelContext);
  const degrees = (Math.atan2(to.at[1] - from.at[1], to.at[0] - from.at[0]) * 180) / Math.PI;
  // A little to one side, so that fire and return fire are two lines.
  const d = `M${Math.min(from.radius, length / 2)} 3H${Math.max(length - to.radius, length / 2)}`;
  return (
    <At at={from.at}>
      <g className="gunfire" transform={`rotate(${degrees})`}>
        <path className="line-of-fire" d={d} />
        <path className="tracer" d={d} pathLength={100} />
        <path className="flash" d={`M${from.radius} 3l7-6-1 4 11 2-11 2 1 4z`} />
      </g>
    </At>
  );
}

/** In pixels. */
const DIE = 22;
const MOST_DICE = 8;

function DiceRow({ thrown: { faces, sides, counts }, y }: { thrown: Throw; y: number }): ReactNode {
  const shown = faces.slice(0, MOST_DICE);
  const more = faces.length - shown.length;
  const width = (shown.length + Math.sign(more)) * DIE;
  return (
    <g transform={`translate(${-width / 2} ${y})`}>
      <rect className="thrown" x={-3} y={-2} width={width + 6} height={DIE + 4} rx="6" />
      {placed(shown).map(({ item: face, key }, place) => (
        <svg key={key} x={place * DIE} width={DIE} height={DIE} aria-hidden>
          <Die face={face} sides={sides} idle={counts && (face < counts[0] || face > counts[1])} />
        </svg>
      ))}
      {more > 0 && (
        <text className="more-dice" x={width - DIE / 2} y={16}>
          +{more}
        </text>
      )}
    </g>
  );
}

/** Away from the middle of the action, so that two pieces face to face do not cover each other's dice. */
function Roll({ mark, throws, above }: { mark: Mark; throws: readonly Throw[]; above: boolean }): ReactNode {
  const row = DIE + 6;
  const top = above ? -mark.radius - 8 - throws.length * row : mark.radius + 22;
  return (
    <At at={mark.at}>
      <g className="roll">
        {placed(throws).map(({ item, key }, place) => (
          <DiceRow key={key} thrown={item} y={top + place * row} />
        ))}
      </g>
    </At>
  );
}

function Hurt({ mark, hurt: { was, wounds, falls } }: { mark: Mark; hurt: Result["hurts"][number] }): ReactNode {
  return (
    <At at={mark.at}>
      <g data-slides={was.id}>
        <g className={falls ? "as-it-was falls" : "as-it-was"}>
          <Figure mark={{ ...mark, look: was }} />
        </g>
      </g>
      <circle className="impact" r={mark.radius + 12} />
      {wounds > 0 && (
        <text className="toll" x={-mark.radius - 4} y={7}>
          −{wounds}
        </text>
      )}
    </At>
  );
}

/** A result, played out once over the tokens. It takes no tap, and is not played where motion is reduced. */
export function Playback({ result, marks }: { result: Result; marks: readonly Mark[] }): ReactNode {
  const pixel = use(PixelContext);
  const group = useRef<SVGGElement>(null);
  const [over, setOver] = useState<Result>();
  const plays = over !== result && timeLeft(result) > 0 && !isStill();
  useLayoutEffect(() => {
    const frame = group.current?.closest(".map-frame");
    if (!plays || !frame) return;
    if (!began.has(result)) began.set(result, performance.now());
    const elapsed = performance.now() - (began.get(result) ?? 0);
    const slides = result.slides.flatMap((slide) =>
      [...frame.querySelectorAll(`[data-slides="${slide.id}"]`)].map((part) =>
        part.animate(keyframesOf(slide, pixel), { duration: SLIDE, easing: "ease-in-out" }),
      ),
    );
    for (const animation of group.current?.getAnimations({ subtree: true }) ?? []) animation.currentTime = elapsed;
    for (const slide of slides) slide.currentTime = elapsed;
    const timer = setTimeout(() => setOver(result), timeLeft(result));
    return () => {
      clearTimeout(timer);
      for (const slide of slides) slide.cancel();
    };
  }, [plays, result, pixel]);
  if (!plays) return null;
  const markOf = (id: number): Mark | undefined => marks.find(({ look }) => look.id === id);
  const rolls = result.rolls
    .flatMap(({ id, throws }) => {
      const mark = markOf(id);
      return mark ? { mark, throws } : [];
    })
    .toSorted((a, b) => a.mark.at[1] - b.mark.at[1]);
  return (
    <g
      key={keyOf(result)}
      ref={group}
      className="playback"
      style={{ "--delay": `${delayOf(result)}ms` } as CSSProperties}
    >
      {result.shots.map(({ by, at }) => {
        const [from, to] = [markOf(by), markOf(at)];
        return from && to && <Tracer key={`${by} ${at}`} from={from} to={to} />;
      })}
      {result.hurts.map((hurt) => {
        const mark = markOf(hurt.was.id);
        return mark && <Hurt key={hurt.was.id} mark={mark} hurt={hurt} />;
      })}
      {rolls.map((roll, place) => (
        <Roll key={roll.mark.look.id} {...roll} above={place < rolls.length / 2} />
      ))}
    </g>
  );
}
