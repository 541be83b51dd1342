import type { CDPSession, Page } from "playwright-core";
import { item } from "../src/dice/fact.ts";
import type { Point } from "../src/map/plane.ts";
import type { Board } from "../src/stored/board.ts";
import type { Opener } from "./chromium.ts";
import { inChromium } from "./chromium.ts";
import type { Figure, Subject } from "./figure.ts";
import { crowdedTable } from "./map.ts";

const [PIECES, WALLS, SLOWDOWN] = [40, 2000, 4];
const [MOVES, TURNS] = [120, 3];
/** In milliseconds. */
const [MOVE_EVERY, SETTLING] = [1000 / 60, 500];
/** Of the wheel, in pixels. */
const NOTCH = 10;

const GESTURES = ["pan", "zoom", "drag"] as const;
type Gesture = (typeof GESTURES)[number];

interface Tab {
  readonly page: Page;
  readonly cdp: CDPSession;
}

type Move = { readonly x: number; readonly y: number } & (
  | { readonly type: "mouseWheel"; readonly deltaX: number; readonly deltaY: number }
  | { readonly type: "mouseMoved"; readonly button: "left"; readonly buttons: number }
);

/** Sends a gesture's moves, and gives a cost in milliseconds. */
type Timer = (tab: Tab, send: (nth: number) => Promise<unknown>) => Promise<number>;

/** The first trooper is the one to drag. */
export function scenarioOf({ width, height, walls, tokens }: Board): object {
  const force = (parity: number): object[] =>
    tokens.filter(({ id }) => id % 2 === parity).map(({ id, at }) => ({ name: `Trooper ${id}`, at }));
  // Short, or 20,000 walls would be more than a scenario file may hold.
  const drawn = walls.map(({ kind, from, to }) => ({
    kind: kind === "wall" ? undefined : kind,
    line: [from, to].map((end) => end.map((length) => Number(length.toFixed(1)))),
  }));
  return {
    forces: { a: force(1), b: force(0) },
    map: { size: [width, height], walls: drawn },
  };
}

const COUNT_FRAMES = `{
  const count = () => { window.painted++; window.counting = requestAnimationFrame(count); };
  Object.assign(window, { painted: 0, counting: requestAnimationFrame(count), began: performance.now() });
}`;
const TIME_A_FRAME = "cancelAnimationFrame(window.counting), (performance.now() - window.began) / window.painted";

async function opened(open: Opener, board: Board): Promise<Tab> {
  const page = await open(scenarioOf(board), { width: 1280, height: 800 });
  page.setDefaultTimeout(120_000);
  await page.getByRole("link", { name: "Map", exact: true }).click();
  await page
    .locator(".map .token")
    .nth(board.tokens.length - 1)
    .waitFor();
  const cdp = await page.context().newCDPSession(page);
  await cdp.send("Performance.enable", { timeDomain: "threadTicks" });
  return { page, cdp };
}

async function centreOf(page: Page): Promise<Point> {
  const box = await page.locator('.map [data-token="Trooper 1"] .base').first().boundingBox();
  if (!box) throw new Error("The token is not on the screen.");
  return [box.x + box.width / 2, box.y + box.height / 2];
}

const pause = (milliseconds: number): Promise<void> => new Promise((resolve) => setTimeout(resolve, milliseconds));

/** The nth move of a gesture. A pan or a drag goes round a circle. A zoom goes in to 3 times the scale, and half way back. */
function moveOf(gesture: Gesture, [x, y]: Point, nth: number): Move {
  if (gesture === "zoom")
    return { type: "mouseWheel", x, y, deltaX: 0, deltaY: nth <= (MOVES * 2) / 3 ? -NOTCH : NOTCH };
  const [across, down] = [150 * (1 - Math.cos(nth / 10)), 150 * Math.sin(nth / 10)];
  return { type: "mouseMoved", button: "left", buttons: 1, x: x + across, y: y + down };
}

/** Times one gesture, checks that the map followed it, and puts all back. */
async function during(gesture: Gesture, { page, cdp }: Tab, time: Timer): Promise<number> {
  const sheet = (): Promise<string> =>
    page.evaluate("JSON.stringify(document.querySelector('.sheet').getBoundingClientRect())");
  const [x, y] = await centreOf(page);
  // The edge of the board is clear of the map, and so of its tokens.
  const from: Point = [gesture === "pan" ? 30 : x, y];
  await page.mouse.move(...from);
  if (gesture !== "zoom") await page.mouse.down();
  const still = await sheet();
  const cost = await time({ page, cdp }, (nth) => cdp.send("Input.dispatchMouseEvent", moveOf(gesture, from, nth)));
  const moved = gesture === "drag" ? (await page.locator(".in-hand .token").count()) > 0 : (await sheet()) !== still;
  if (!moved) throw new Error(`Nothing followed the ${gesture}.`);
  await page.mouse.move(...from);
  await (gesture === "zoom" ? page.mouse.wheel(0, (NOTCH * MOVES) / 3) : page.mouse.up());
  await pause(SETTLING);
  return cost;
}

/** On a slowed processor, under a hand that does not wait for the page. */
const frameTime: Timer = async ({ page, cdp }, send) => {
  await cdp.send("Emulation.setCPUThrottlingRate", { rate: SLOWDOWN });
  await page.evaluate(COUNT_FRAMES);
  const began = performance.now();
  const sent: Promise<unknown>[] = [];
  for (let move = 1; move <= MOVES; move++) {
    sent.push(send(move));
    await pause(began + move * MOVE_EVERY - performance.now());
  }
  await Promise.all(sent);
  const frame = await page.evaluate<number>(TIME_A_FRAME);
  await cdp.send("Emulation.setCPUThrottlingRate", { rate: 1 });
  return frame;
};

/** By the thread's own clock and one move at a time, so that a busy machine changes it little. */
const workTime: Timer = async ({ cdp }, send) => {
  const worked = async (): Promise<number> =>
    (await cdp.send("Performance.getMetrics")).metrics.find(({ name }) => name === "TaskDuration")?.value ?? Number.NaN;
  const idle = await worked();
  for (let move = 1; move <= MOVES; move++) await send(move);
  await pause(SETTLING);
  return (1000 * ((await worked()) - idle)) / MOVES;
};

/** The best of each map's turns. They take turns, so that a busy spell slows them all. */
async function bestOf(gesture: Gesture, tabs: readonly Tab[], time: Timer): Promise<number[]> {
  const best = tabs.map(() => Infinity);
  for (let turn = 0; turn < TURNS; turn++)
    for (const [place, tab] of tabs.entries())
      best[place] = Math.min(item(best, place), await during(gesture, tab, time));
  return best;
}

function boardOf(pieces: number, walls: number): Board {
  const { map } = crowdedTable(pieces, walls);
  if (!map) throw new Error("The table has no map.");
  return map;
}

/** 95% of the frames is each frame 1 / 0.95 times as long. */
const FRAMES_KEPT = { within: 1.052 };

async function figuresOf(open: Opener): Promise<Figure[]> {
  const tabs: Tab[] = [];
  for (const board of [boardOf(1, 0), boardOf(PIECES, WALLS), boardOf(PIECES, 10 * WALLS)])
    tabs.push(await opened(open, board));
  const figures: Figure[] = [];
  for (const gesture of GESTURES) {
    for (const [what, time, target] of [
      ["its work", workTime, undefined],
      ["a frame", frameTime, FRAMES_KEPT],
    ] as const) {
      const [empty = 0, crowded = 0, tenfold = 0] = await bestOf(gesture, tabs, time);
      const name = `${gesture}: ${what}`;
      figures.push(
        { name: `${name}, against no walls`, unit: "ms", ours: crowded, theirs: empty, target },
        { name: `${name}, ten times the walls`, unit: "ms", ours: tenfold, theirs: crowded, target: { within: 3 } },
      );
    }
  }
  return figures;
}

export const subject: Subject = {
  title: `${PIECES} pieces and 2,000 walls, in Chromium slowed ${SLOWDOWN} times`,
  against: "Other map",
  async *measure() {
    yield* await inChromium(figuresOf);
  },
};
