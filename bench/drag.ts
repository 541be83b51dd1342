import type { CDPSession, Page } from "playwright-core";
import type { Point } from "../src/map/plane.ts";
import type { Board } from "../src/stored/board.ts";
import type { Opener } from "./chromium.ts";
import { inChromium } from "./chromium.ts";
import type { Subject } from "./figure.ts";
import { crowdedTable } from "./map.ts";

const [PIECES, WALLS, SLOWDOWN] = [40, 2000, 4];
const [MOVES, TURNS] = [120, 3];
/** In milliseconds. */
const [MOVE_EVERY, SETTLING] = [1000 / 60, 500];
/** Of the wheel, in pixels. */
const NOTCH = 10;

const GESTURES = ["pan", "zoom", "drag"] as const;
type Gesture = (typeof GESTURES)[number];

/** In milliseconds. */
interface Cost {
  /** From one frame to the next. */
  readonly frame: number;
  /** Of the main thread at full speed, for each move, counting the paint once the gesture rests. */
  readonly work: number;
}

interface Tab {
  readonly page: Page;
  readonly cdp: CDPSession;
}

type Move = { readonly x: number; readonly y: number } & (
  | { readonly type: "mouseWheel"; readonly deltaX: number; readonly deltaY: number }
  | { readonly type: "mouseMoved"; readonly button: "left"; readonly buttons: number }
);

/** Sends a gesture's moves, and gives a cost. */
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
  const count = () => { window.painted = (window.painted ?? 0) + 1; requestAnimationFrame(count); };
  count();
}`;

async function opened(open: Opener, board: Board): Promise<Tab> {
  const page = await open(scenarioOf(board), { width: 1280, height: 800 });
  page.setDefaultTimeout(120_000);
  await page.getByRole("link", { name: "Map", exact: true }).click();
  await page
    .locator(".map .token")
    .nth(board.tokens.length - 1)
    .waitFor();
  await page.evaluate(COUNT_FRAMES);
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
  const clock = (): Promise<[number, number]> => page.evaluate("[performance.now(), window.painted]");
  await cdp.send("Emulation.setCPUThrottlingRate", { rate: SLOWDOWN });
  const [start, first] = await clock();
  const began = performance.now();
  const sent: Promise<unknown>[] = [];
  for (let move = 1; move <= MOVES; move++) {
    sent.push(send(move));
    await pause(began + move * MOVE_EVERY - performance.now());
  }
  await Promise.all(sent);
  const [end, last] = await clock();
  await cdp.send("Emulation.setCPUThrottlingRate", { rate: 1 });
  return (end - start) / (last - first);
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

async function costsOn(board: Board, open: Opener): Promise<Record<Gesture, Cost>> {
  const tab = await opened(open, board);
  const best = async (gesture: Gesture, time: Timer): Promise<number> => {
    let least = Infinity;
    for (let turn = 0; turn < TURNS; turn++) least = Math.min(least, await during(gesture, tab, time));
    return least;
  };
  const costOf = async (gesture: Gesture): Promise<Cost> => ({
    work: await best(gesture, workTime),
    frame: await best(gesture, frameTime),
  });
  const costs = { pan: await costOf("pan"), zoom: await costOf("zoom"), drag: await costOf("drag") };
  await tab.page.close();
  return costs;
}

export const subject: Subject = {
  title: `${PIECES} pieces and 2,000 walls, in Chromium slowed ${SLOWDOWN} times`,
  against: "Other map",
  async *measure() {
    const boardOf = (pieces: number, walls: number): Board => {
      const { map } = crowdedTable(pieces, walls);
      if (!map) throw new Error("The table has no map.");
      return map;
    };
    const [empty, crowded, tenfold] = await inChromium(
      async (open) =>
        [
          await costsOn(boardOf(1, 0), open),
          await costsOn(boardOf(PIECES, WALLS), open),
          await costsOn(boardOf(PIECES, 10 * WALLS), open),
        ] as const,
    );
    for (const gesture of GESTURES) {
      const compare = (what: keyof Cost, ours: typeof empty, theirs: typeof empty) =>
        ({ unit: "ms", ours: ours[gesture][what], theirs: theirs[gesture][what] }) as const;
      // 95% of the frames is each frame 1 / 0.95 times as long.
      yield {
        name: `${gesture}: a frame, against no walls`,
        ...compare("frame", crowded, empty),
        target: { within: 1.052 },
      };
      yield { name: `${gesture}: its work, against no walls`, ...compare("work", crowded, empty) };
      yield {
        name: `${gesture}: a frame, ten times the walls`,
        ...compare("frame", tenfold, crowded),
        target: { within: 3 },
      };
      yield {
        name: `${gesture}: its work, ten times the walls`,
        ...compare("work", tenfold, crowded),
        target: { within: 3 },
      };
    }
  },
};
