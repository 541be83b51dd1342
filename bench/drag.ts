import type { Page } from "playwright-core";
import type { Board } from "../src/stored/board.ts";
import type { Opener } from "./chromium.ts";
import { inChromium } from "./chromium.ts";
import type { Subject } from "./figure.ts";
import { crowdedTable } from "./map.ts";

const [MOVES, TURNS] = [120, 3];

/** The first trooper is the one to drag. */
function scenarioOf({ width, height, walls, tokens }: Board): object {
  const force = (parity: number): object[] =>
    tokens.filter(({ id }) => id % 2 === parity).map(({ id, at }) => ({ name: `Trooper ${id}`, at }));
  return {
    forces: { a: force(1), b: force(0) },
    map: { size: [width, height], walls: walls.map(({ kind, from, to }) => ({ kind, line: [from, to] })) },
  };
}

async function opened(open: Opener, board: Board): Promise<Page> {
  const page = await open(scenarioOf(board), { width: 1280, height: 800 });
  await page.getByRole("link", { name: "Map", exact: true }).click();
  await page
    .locator(".map.fills .token")
    .nth(board.tokens.length - 1)
    .waitFor();
  return page;
}

const COUNT_FRAMES = `{
  const count = () => { window.painted = (window.painted ?? 0) + 1; requestAnimationFrame(count); };
  count();
}`;

/** Milliseconds a frame, while the mouse carries a token round a circle. */
async function frameTime(page: Page): Promise<number> {
  const box = await page.locator('.map.fills [data-token="Trooper 1"] .base').boundingBox();
  if (!box) throw new Error("The token is not on the screen.");
  const [x, y] = [box.x + box.width / 2, box.y + box.height / 2];
  const clock = (): Promise<[number, number]> => page.evaluate("[performance.now(), window.painted]");
  await page.mouse.move(x, y);
  await page.mouse.down();
  const [start, first] = await clock();
  for (let move = 1; move <= MOVES; move++)
    await page.mouse.move(x + 150 * Math.cos(move / 10), y + 150 * Math.sin(move / 10));
  const [end, last] = await clock();
  if ((await page.locator(".in-hand .token").count()) === 0) throw new Error("No token was dragged.");
  await page.mouse.move(x, y);
  await page.mouse.up();
  return (end - start) / (last - first);
}

export const subject: Subject = {
  title: "Dragging among 200 tokens and 2,000 walls, in Chromium",
  against: "Empty map",
  async *measure() {
    const { map } = crowdedTable();
    if (!map) return;
    const boards = { ours: map, theirs: { ...map, walls: [], tokens: map.tokens.slice(0, 1) } };
    const best = { ours: Infinity, theirs: Infinity };
    await inChromium(async (open) => {
      for (const side of ["ours", "theirs"] as const) {
        const page = await opened(open, boards[side]);
        await page.evaluate(COUNT_FRAMES);
        for (let turn = 0; turn < TURNS; turn++) best[side] = Math.min(best[side], await frameTime(page));
        await page.close();
      }
    });
    yield { name: "a frame", unit: "ms", ...best, target: { within: 2 } };
  },
};
