import { describe, expect, test } from "vitest";
import { MemoryLedger } from "../../src/engine/memory-ledger.ts";
import { printGame } from "../../src/formats/save/print.ts";
import { GUN_TOKEN } from "../../src/games/firefight/board/routes.ts";
import { firefight } from "../../src/games/firefight/game.ts";
import { handOf } from "../support/board-hand.ts";
import { browsing, LAPTOP } from "../support/browser.ts";
import { armed } from "../support/firefight.ts";
import { Driver } from "../support/game-driver.ts";
import { boardOf, wall } from "../support/map.ts";

const visit = browsing();

const [WIDTH, HEIGHT] = [40, 30];
const ANA = { name: "Ana", side: "Players", war: 1, ...armed("light-pistol") };
const guard = (n) => ({ name: `Guard ${n}`, side: "Foes", group: "Guard", war: 1, ...armed("light-pistol") });

/** Ana is behind a wall, and one wound would fell the first guard. */
const YARD = [
  [ANA, 5, 5],
  [{ name: "Bo", side: "Players", ...armed("assault-rifle") }, 5, 25],
  [{ name: "Cy", side: "Players", ...armed("light-pistol") }, 13, 28],
  [{ ...guard(1), wounds: 4, instinct: 0 }, 25, 15],
  [guard(2), 35, 25],
  [guard(3), 35, 5],
];

async function opened(options, people, scene = undefined, things = []) {
  const ledger = new MemoryLedger();
  const game = new Driver(firefight, ledger);
  await game.play({ type: "add", sheets: people.map(([sheet]) => sheet) });
  if (scene) await game.play({ type: "set", change: scene });
  const board = boardOf(0.8, [...people.map(([, ...at]) => at), ...things], [wall([9, 0], [9, 10])]);
  await game.play({ type: "map-laid", board: { ...board, width: WIDTH, height: HEIGHT } });
  const saved = printGame({ game: "firefight", name: "Yard", entries: (await ledger.read(0)).entries });
  const gm = await visit(options);
  await gm.uploads("yard.json", saved, "application/json");
  await gm.follow(/Yard/);
  await gm.page.locator(".map-frame").waitFor();
  await gm.tap("Real dice");
  return gm;
}

const reads = (gm, words) => gm.sees(words, ".readout");
const badge = (gm, name) => expect.poll(() => gm.page.locator(`[data-choice="${name}"]`).allTextContents());

describe.each([
  ["touch", { hasTouch: true, isMobile: true }],
  ["mouse", { viewport: LAPTOP }],
])("by %s", (by, options) => {
  test("a round is played on the board: a move and shot, a lane, a grenade and a volley", async () => {
    const gm = await opened(options, YARD);
    const hand = await handOf(gm, by === "touch", WIDTH, ".readout");
    const turnOf = (who) => gm.sees(new RegExp(who, "i"), ".hand h2");

    await reads(gm, "No foe is in sight");
    await hand.drag([5, 5], [5, 15], async () => {
      await reads(gm, /Ana moves 10 m.*Seen there by Guard 1, Guard 2, Guard 3/);
      // Her one die succeeds, and he is unaware or fails with all three of his: 1/2 × (5/6 + 1/6 × 1/8).
      await badge(gm, "Guard 1").toEqual(["42.7%"]);
    });
    await gm.sees("On the map: Ana", ".dock");
    await hand.tap([25, 15]);
    await reads(gm, /Guard 1: down 42.7%.*20 m/);
    await hand.press(/^Fire · 42.7%/);
    expect(hand.taps).toBe(3);
    await gm.throws(1, 6);

    await turnOf("Round 1: Bo");
    // Five Destiny tests, each failed on 4 or more: 1 - 1/32.
    await hand.drag([12.5, 25], [31, 12], () => reads(gm, /Guard 1: down 96.9%.*In the line of fire: Guard 1/));
    await reads(gm, /Guard 1: down 96.9%/);
    await gm.sees("On the map: Bo", ".dock");
    await hand.press(/^Fire/);
    expect(hand.taps).toBe(5);
    await gm.throws(1, 1, 1, 1, 1);

    await turnOf("Round 1: Cy");
    await hand.drag([13, 28], [14, 12], () => reads(gm, "Crosses the covering fire of Bo: Courage 50.0%"));
    await hand.press("Test Courage · 50.0%");
    await gm.throws(6);
    await gm.sees("Go back");
    await hand.press("Go back");
    await gm.sees("On the map: Cy", ".dock");
    hand.taps = 1;
    await gm.follow("Blast");
    // One of three dice lands it, 7 times in 8; then one of four Destiny tests fails, 15 times in 16.
    await hand.drag([13, 28], [35, 21], () => reads(gm, "Guard 2: harmed 82.0%"));
    await badge(gm, "Guard 2").toEqual(["harm 82.0%"]);
    await gm.checksScreen();
    await hand.press(/^Throw · 87.5%/);
    expect(hand.taps).toBe(3);
    await gm.throws(6, 6, 6, ...Array(6).fill(1));

    await gm.follow("Shoot");
    await turnOf("Round 1: Guard ×3");
    await reads(gm, /Bo: harmed/);
    await hand.tapBadge("Cy");
    await reads(gm, /^Cy: harmed/);
    await gm.checksScreen();
    await gm.tap("Real dice");
    await hand.press(/^Fire/);
    expect(hand.taps).toBe(5);
    await turnOf("Round 2: Ana");
  });

  test("a runner is dragged to their goal, and runs", async () => {
    const runner = [{ ...ANA, running: true, wounds: 4 }, 12, 15];
    const gun = [1, 15, { id: GUN_TOKEN }];
    const gm = await opened(options, [runner], { machineGun: "far", impactsWound: true }, [gun]);
    const hand = await handOf(gm, by === "touch", WIDTH, ".readout");
    const odds = /Ana, 24 m in 2 rounds: hit [\d.]+%, down [\d.]+%.*Seen there by/;
    await reads(gm, "Drag a runner");
    await hand.drag([12, 15], [36, 15], () => reads(gm, odds));
    await reads(gm, odds);
    await gm.tap("Real dice");
    await hand.press("Run one round");
    expect(hand.taps).toBe(2);
    await gm.sees(/Round 2/i, ".hand h2");
  });
});

test("a keyboard moves a shooter, and takes a target from the board or from its list", async () => {
  const gm = await opened({ viewport: LAPTOP }, YARD);
  const keys = async (...names) => {
    for (const name of names) await gm.page.keyboard.press(name);
  };
  await gm.page.locator(".map-frame").focus();
  await keys(...Array(18).fill("ArrowDown"), "Enter");
  await reads(gm, /Ana moves [\d.]+ m.*Seen there by Guard 1/);
  await gm.page.getByRole("button", { name: "Move", exact: true }).press("Enter");
  await gm.page.getByRole("button", { name: /^Guard 2: harmed/ }).press("Enter");
  await reads(gm, /^Guard 2: harmed/);
  await gm.page.locator(".map-frame").focus();
  await keys("n", "n", "n", "n", "Enter");
  await reads(gm, "Guard 1: down 42.7%");
});

test("two who are carried across covering fire together are each asked for their Courage", async () => {
  const walker = (name, x) => [{ name, side: "Players", ...armed("light-pistol") }, x, 28];
  const gm = await opened({ viewport: LAPTOP }, [YARD[1], walker("Cy", 13), walker("Di", 17), [guard(1), 35, 18]]);
  const hand = await handOf(gm, false, WIDTH, ".readout");
  await gm.tap("Real dice");
  await hand.tap([35, 18]);
  await gm.tap(/^Long burst/);
  await gm.tap(/^Fire/);
  await gm.sees(/Round 1: Cy/i);
  await gm.tap("Real dice");
  await gm.follow("Map");
  await gm.choose("Select");
  await hand.drag([11, 26.5], [19, 29.5], () => {});
  await hand.drag([13, 28], [13, 13], () => {});
  await gm.sees(/Cy.*Bo/, ".notice.alarm");
  await gm.tap(/^Test Courage/);
  await gm.throws(6);
  await gm.tap("Go back");
  await gm.sees(/Di.*Bo/, ".notice.alarm");
});
