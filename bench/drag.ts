import type { CDPSession, Page } from "playwright-core";
import type { Board } from "../src/stored/board.ts";
import type { Opener } from "./chromium.ts";
import { inChromium } from "./chromium.ts";
import type { Subject } from "./figure.ts";
import { crowdedTable } from "./map.ts";

const [PIECES, WALLS, SLOWDOWN] = [40, 2000, 4];
const [MOVES, TURNS] = [120, 3];
/** In milliseconds: a hand does not wait for the page. */
const MOVE_EVERY = 1000 / 60;
/** Of the wheel, in pixels. */
const NOTCH = 10;

const GESTURES = ["pan", "zoom", "drag"] as const;
type Gesture = (typeof GESTURES)[number];

/** In milliseconds. */
interface Cost {
  /** From one frame to the next. */
  readonly frame: number;
  /** Of the main thread in each frame, counting the paint once the gesture rests. */
  readonly work: number;
}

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

async function opened(open: Opener, board: Board): Promise<[Page, CDPSession]> {
  const page = await open(scenarioOf(board), { width: 1280, height: 800 });
  await page.getByRole("link", { name: "Map", exact: true }).click();
  await page
    .locator(".map .token")
    .nth(board.tokens.length - 1)
    .waitFor();
  await page.evaluate(COUNT_FRAMES);
  const cdp = await page.context().newCDPSession(page);
  await cdp.send("Performance.enable", { timeDomain: "threadTicks" });
  await cdp.send("Emulation.setCPUThrottlingRate", { rate: SLOWDOWN });
  return [page, cdp];
}

async function centreOf(page: Page): Promise<[number, number]> {
  const box = await page.locator('.map [data-token="Trooper 1"] .base').first().boundingBox();
  if (!box) throw new Error("The token is not on the screen.");
  return [box.x + box.width / 2, box.y + box.height / 2];
}

const pause = (milliseconds: number): Promise<void> => new Promise((resolve) => setTimeout(resolve, milliseconds));

/** A pan or a drag goes round a circle. A zoom goes in to three times the scale, and half way back. */
async function costOf(gesture: Gesture, page: Page, cdp: CDPSession): Promise<Cost> {
  const sheet = (): Promise<string> =>
    page.evaluate("JSON.stringify(document.querySelector('.sheet').getBoundingClientRect())");
  const clock = (): Promise<[number, number]> => page.evaluate("[performance.now(), window.painted]");
  const worked = async (): Promise<number> =>
    1000 * ((await cdp.send("Performance.getMetrics")).metrics.find(({ name }) => name === "TaskDuration")?.value ?? 0);
  const [tokenX, y] = await centreOf(page);
  // The corner of the board is clear of the map, and so of its tokens.
  const x = gesture === "pan" ? 30 : tokenX;
  const send = (move: number): Promise<unknown> =>
    cdp.send(
      "Input.dispatchMouseEvent",
      gesture === "zoom"
        ? { type: "mouseWheel", x, y, deltaX: 0, deltaY: move <= (MOVES * 2) / 3 ? -NOTCH : NOTCH }
        : {
            type: "mouseMoved",
            button: "left",
            buttons: 1,
            x: x + 150 * (1 - Math.cos(move / 10)),
            y: y + 150 * Math.sin(move / 10),
          },
    );
  await page.mouse.move(x, y);
  if (gesture !== "zoom") await page.mouse.down();
  const [still, idle, [start, first]] = [await sheet(), await worked(), await clock()];
  const sent: Promise<unknown>[] = [];
  const began = performance.now();
  for (let move = 1; move <= MOVES; move++) {
    sent.push(send(move));
    await pause(began + move * MOVE_EVERY - performance.now());
  }
  await Promise.all(sent);
  const [end, last] = await clock();
  const moved = gesture === "drag" ? (await page.locator(".in-hand .token").count()) > 0 : (await sheet()) !== still;
  if (!moved) throw new Error(`Nothing followed the ${gesture}.`);
  await pause(400);
  const work = (await worked()) - idle;
  await page.mouse.move(x, y);
  await (gesture === "zoom" ? page.mouse.wheel(0, (NOTCH * MOVES) / 3) : page.mouse.up());
  await pause(600);
  return { frame: (end - start) / (last - first), work: work / (last - first) };
}

async function costsOn(board: Board, open: Opener): Promise<Record<Gesture, Cost>> {
  const [page, cdp] = await opened(open, board);
  const best = async (gesture: Gesture): Promise<Cost> => {
    const costs: Cost[] = [];
    for (let turn = 0; turn < TURNS; turn++) costs.push(await costOf(gesture, page, cdp));
    return { frame: Math.min(...costs.map(({ frame }) => frame)), work: Math.min(...costs.map(({ work }) => work)) };
  };
  const costs = { pan: await best("pan"), zoom: await best("zoom"), drag: await best("drag") };
  await page.close();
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
