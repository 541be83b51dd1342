import { readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { atFirefightMap, browsing, LAPTOP } from "../support/browser.ts";

const visit = browsing();

const HANDS = [
  ["mouse", { viewport: LAPTOP }],
  ["touch", { hasTouch: true, isMobile: true, colorScheme: "dark" }],
];

/** A hand on a map of this width. Places are in the map's own units. */
async function handOn({ page }, width, touch = false) {
  const cdp = await page.context().newCDPSession(page);
  const fingers = (type, ...points) =>
    cdp.send("Input.dispatchTouchEvent", { type, touchPoints: points.map(([x, y], id) => ({ x, y, id })) });
  const sheet = async () => {
    await page.locator(".map-frame").scrollIntoViewIfNeeded();
    const {
      x,
      y,
      width: pixels,
    } = await page.locator(".map-frame .sheet").evaluate((one) => one.getBoundingClientRect());
    return { x, y, scale: pixels / width };
  };
  const pixelOf = async ([across, down]) => {
    const { x, y, scale } = await sheet();
    return [x + across * scale, y + down * scale];
  };
  return {
    scale: async () => (await sheet()).scale,
    tap: async (at) =>
      touch ? page.touchscreen.tap(...(await pixelOf(at))) : page.mouse.click(...(await pixelOf(at))),
    async drag(from, to) {
      const [start, end] = [await pixelOf(from), await pixelOf(to)];
      if (touch) {
        await fingers("touchStart", start);
        await fingers("touchMove", end);
        return fingers("touchEnd");
      }
      await page.mouse.move(...start);
      await page.mouse.down();
      await page.mouse.move(...end, { steps: 3 });
      await page.mouse.up();
    },
    /** The fingers go from 60 to 90 pixels apart. */
    async pinch(at) {
      const [x, y] = await pixelOf(at);
      await fingers("touchStart", [x - 30, y], [x + 30, y]);
      for (const half of [35, 40, 45]) await fingers("touchMove", [x - half, y], [x + half, y]);
      await fingers("touchEnd");
    },
  };
}

async function zoomsByPinching(hand, at) {
  const before = await hand.scale();
  await hand.pinch(at);
  await expect.poll(async () => (await hand.scale()) / before).toBeCloseTo(1.5, 1);
}

/** To the nearest unit, since a tap is only as fine as a pixel. */
const wholes = (text) => (text?.match(/-?[\d.]+/g) ?? []).map((number) => Math.round(number));
const drawn = async ({ page }, selector, attribute) => {
  const [value] = await page
    .locator(selector)
    .evaluateAll((all, name) => all.map((one) => one.getAttribute(name)), attribute);
  return wholes(value);
};
const hasToken = (user, name, at) =>
  expect.poll(async () => (await drawn(user, `[data-token="${name}"]`, "transform")).slice(0, 2)).toEqual(at);
const hasWalls = (user, ends, kind = "wall") => expect.poll(() => drawn(user, `.walls .${kind}`, "d")).toEqual(ends);
const hasZone = (user, corners) => expect.poll(() => drawn(user, ".zone polygon", "points")).toEqual(corners);

async function begin(scenario, first, options) {
  const table = await visit(options);
  await table.tap("New scenario");
  await table.sees("STATION NINE");
  await table.uploads("table.yaml", scenario);
  await table.choose(first);
  await table.tap("Real dice");
  await table.tap("Begin the game");
  return table;
}

const yard = (rest) => `
format: 1
kind: scenario
game: campaign
title: The Yard
players: {a: Red, b: Blue}
${rest}`;

const CORNER = yard(`
forces:
  a: [{name: Alpha, weapons: [rifle], at: [10, 10]}]
  b: [{name: Bravo, weapons: [rifle], at: [40, 20], facing: 180}]
map: {size: [60, 40], walls: [{line: [[15, 0], [15, 15]]}]}
`);

const firefight = async (options, ...names) => atFirefightMap(await visit(options), names);

describe.each(HANDS)("by %s", (by, options) => {
  const touch = by === "touch";

  test("a move out of cover draws an ARO, then a shot", async () => {
    const table = await begin(CORNER, "Red", options);
    const hand = await handOn(table, 60, touch);
    await table.sees(/nobody earns an ARO/i);
    if (touch) await zoomsByPinching(hand, [25, 18]);
    await table.sees(/nobody earns an ARO/i);
    // MOV 10 stops it short of the place that is pointed at.
    await (touch ? hand.tap([10, 24]) : hand.drag([10, 10], [10, 24]));
    await table.sees(/10 cm.*earns an ARO: Bravo/i);
    await table.checksScreen();
    await table.tap("Declare: move");
    await table.tap(/^Shoot( ★)?$/);
    // 30 cm less two half bases is 27.5, in a rifle's +3 band.
    await table.sees("Bravo shoots, burst 1, on 14 (BS 11, range +3)");
    await table.tap("React: shoot");
    await table.sees("Alpha shoots, burst 3, on 14 (BS 11, range +3)");
    await table.checksScreen();
    await table.tap("Then: shoot");
    await table.throws(10, 9, 2, 5, 9, 20);
    await table.tap("Play on");
    await table.sees("Bravo: unconscious", ".dock");
    await hasToken(table, "Alpha", [10, 20]);
  });

  test("a grenade catches one person in each of its rings", async () => {
    const gm = await firefight(options, "Near", "Far", "Edge");
    await gm.type("Width, m", 30);
    await gm.type("Height, m", 20);
    await gm.tap("Start a blank map");
    const hand = await handOn(gm, 30, touch);
    await gm.tap("Near");
    for (const [name, at] of Object.entries({ Near: [12, 10], Far: [23, 10], Edge: [1, 1] })) {
      await hand.tap(at);
      await hasToken(gm, name, at);
    }
    await hand.drag([1, 1], [2, 10]);
    await hasToken(gm, "Edge", [2, 10]);
    await gm.tap("Real dice");
    await gm.follow("Blast");
    await gm.sees("Tap where it lands");
    if (touch) await zoomsByPinching(hand, [15, 10]);
    await hand.tap([15, 10]);
    // Four tests within 5 m, and half as many in each ring beyond.
    await gm.sees(/Near, metres.* 4 tests.*Far, metres.* 2 tests.*Edge, metres.* 1 test/);
    const metres = (name) => gm.page.getByRole("textbox", { name: `${name}, metres` }).inputValue();
    expect((await Promise.all(["Near", "Far", "Edge"].map(metres))).map(Math.round)).toEqual([3, 8, 13]);
    await gm.checksScreen();
    await gm.pick("Thrown by", "Nobody");
    await gm.tap("Set it off");
    await gm.throws(6, 6, 6, 1, 6, 6, 6);
    await gm.sees(/Near takes 3 .*Far takes 2 .*Edge takes 1/, ".dock");
  });

  test("a wall shelters from a grenade, and a runner goes through its door once that is opened", async () => {
    const gm = await firefight(options, "Cobra", "Guard");
    await gm.tap("Start a blank map");
    const hand = await handOn(gm, 60, touch);
    await gm.tap("Cobra");
    for (const [name, at] of Object.entries({ Cobra: [10, 10], Guard: [34, 30] })) {
      await hand.tap(at);
      await hasToken(gm, name, at);
    }
    await gm.choose("Walls");
    await hand.drag([30, -1], [30, 41]);
    await gm.sees("On the map: wall", ".dock");
    await gm.choose("Doors");
    await hand.drag([30, 17], [30, 23]);
    await hasWalls(gm, [30, 17, 30, 23], "door");

    await gm.follow("Blast");
    await gm.sees("Say where it lands");
    await hand.tap([26, 30]);
    await gm.sees("Guard is behind a wall, and is spared");
    await gm.tap("Guard");
    await gm.sees(/Guard is behind a wall, but within its reach.*Guard, metres.* 2 tests/);
    await gm.checksScreen();

    await gm.follow("Shoot");
    await gm.tap("Run under fire");
    await gm.page.getByRole("group", { name: "Who runs" }).getByRole("button", { name: "Guard" }).click();
    await gm.tap("Open fire");
    await gm.follow("Map");
    await gm.tap("Group 1");
    await hand.tap([5, 35]);
    await gm.follow("Shoot");
    await gm.tap("The barrage");
    await hand.tap([10, 20]);
    await gm.sees("Direct route");
    await hand.tap([45, 20]);
    await gm.sees(/As drawn.*It stops at a shut door/);
    await gm.checksScreen();
    await gm.tap("Run one round");
    await hasToken(gm, "Cobra", [20, 20]);

    await gm.follow("Map");
    await hand.tap([30, 20]);
    await gm.tick("Open");
    await gm.follow("Shoot");
    await gm.tap("The barrage");
    await gm.sees(/25 m/);
    await gm.tap("Run one round");
    await hasToken(gm, "Cobra", [40, 20]);
  });

  test("walls, zones and tokens are drawn by dragging and by tapping, and undone", async () => {
    const gm = await firefight(options, "Cobra");
    await gm.tap("Start a blank map");
    const hand = await handOn(gm, 60, touch);
    await gm.tap("Cobra");
    await hand.tap([5, 5]);
    await hasToken(gm, "Cobra", [5, 5]);
    await hand.tap([5, 5]);
    await gm.page.locator(".vision").waitFor();
    await gm.checksScreen();
    await hand.tap([10, 30]);
    await hasToken(gm, "Cobra", [10, 30]);

    await gm.choose("Walls");
    await hand.drag([20, 5], [20, 25]);
    await hasWalls(gm, [20, 5, 20, 25]);
    // The second wall snaps to the end of the first.
    await hand.tap([20.7, 25]);
    await hand.tap([40, 25]);
    await hasWalls(gm, [20, 5, 20, 25, 20, 25, 40, 25]);
    await gm.checksScreen();

    await gm.choose("Zones");
    await hand.drag([30, 5], [50, 15]);
    await hasZone(gm, [30, 5, 50, 5, 50, 15, 30, 15]);
    await gm.tap(/^Undo/);
    await hasZone(gm, []);
    for (const corner of [
      [30, 5],
      [50, 5],
      [40, 15],
      [30, 5],
    ])
      await hand.tap(corner);
    await hasZone(gm, [30, 5, 50, 5, 40, 15]);
    await gm.checksScreen();

    for (let step = 0; step < 4; step++) await gm.tap(/^Undo/);
    await hasToken(gm, "Cobra", [5, 5]);
    await hasZone(gm, []);
    await hasWalls(gm, []);
  });
});

test("a keyboard places a token, draws a wall and a zone, and erases", async () => {
  const gm = await firefight({ viewport: LAPTOP }, "Cobra");
  await gm.tap("Start a blank map");
  const keys = async (...all) => {
    for (const key of all) await gm.page.getByRole("application").press(key);
  };
  // The cursor starts in the middle, and an arrow is 12 pixels.
  const far = (4 * 12) / (await (await handOn(gm, 60)).scale());
  const [right, down] = ["ArrowRight", "ArrowDown"].map((key) => Array(4).fill(key));
  const [x, y] = [30 + far, 20 + far].map(Math.round);
  await gm.tap("Cobra");
  await keys("Enter");
  await hasToken(gm, "Cobra", [30, 20]);
  await keys("N", "Enter", ...down, "Enter");
  await hasToken(gm, "Cobra", [30, y]);
  await keys("Delete");
  await hasToken(gm, "Cobra", []);
  await gm.choose("Walls");
  await keys("Enter", ...right, "Enter");
  await hasWalls(gm, [30, 20, x, 20]);
  await gm.choose("Zones");
  await keys("Enter", ...right, "Enter", ...down, "Enter");
  await gm.tap("Finish");
  await hasZone(gm, [30, 20, x, 20, x, y]);
  for (let step = 0; step < 3; step++) await gm.tap(/^Undo/);
  await hasToken(gm, "Cobra", [30, y]);
  await hasWalls(gm, []);
});

const pictureIn = ({ page }) =>
  page.evaluate(() => {
    const canvas = Object.assign(document.createElement("canvas"), { width: 40, height: 20 });
    canvas.getContext("2d").fillRect(0, 0, 20, 20);
    return canvas.toDataURL().split(",")[1];
  });

async function exported(user) {
  await user.tap("Settings");
  const saved = String(await user.downloads("Export the game"));
  await user.tap("Close");
  await user.closes();
  return saved;
}

const opensPicture = ({ page }, name, buffer) =>
  page.locator("input[type=file]").last().setInputFiles({ name, mimeType: "image/png", buffer });

test("a picture is scaled with the ruler, stored once, and travels with the game", async () => {
  const gm = await firefight({ viewport: LAPTOP });
  const picture = await pictureIn(gm);
  await opensPicture(gm, "yard.png", Buffer.from(picture, "base64"));
  await gm.tap("Use this map");
  await gm.sees("you can then set the scale");
  await (await handOn(gm, 60)).drag([10, 10], [40, 10]);
  await gm.sees("30 m", "output.figure");
  await gm.type("It is really, m", 15);
  await gm.checksScreen();
  await gm.tap("Set the scale");
  await expect.poll(() => drawn(gm, ".map-frame image", "width")).toEqual([30]);
  await gm.sees("15 m", "output.figure");
  await gm.choose("Walls");
  await (await handOn(gm, 30)).drag([5, 5], [25, 5]);
  await hasWalls(gm, [5, 5, 25, 5]);

  const saved = await exported(gm);
  expect(saved.split(picture)).toHaveLength(2);
  const friend = await visit();
  await friend.uploads("yard.json", saved);
  await friend.page.locator("a[href*='game/']").first().click();
  await friend.follow("Map");
  await hasWalls(friend, [5, 5, 25, 5]);
  expect(await drawn(friend, ".map-frame image[href^='blob:']", "height")).toEqual([15]);
});

test("a Universal VTT file opens with its walls and doors, and a damaged map is refused by name", async () => {
  const gm = await firefight({}, "Cobra");
  const corners = (...xs) => xs.map((x) => ({ x, y: 2 }));
  const file = JSON.stringify({
    resolution: { map_origin: { x: 0, y: 0 }, map_size: { x: 20, y: 10 }, pixels_per_grid: 2 },
    line_of_sight: [corners(2, 8)],
    portals: [{ bounds: corners(8, 10), closed: true }],
    image: await pictureIn(gm),
  });
  const entries = async () => JSON.parse(await exported(gm)).entries;
  const before = await entries();
  await gm.sees("Start a blank map");
  await gm.uploads("cut.dd2vtt", file.slice(0, 150));
  await gm.sees(/cut\.dd2vtt.*cut short/);
  await opensPicture(gm, "torn.png", Buffer.from("not a picture"));
  await gm.sees(/torn\.png.*damaged picture/);
  await gm.checksScreen();
  expect(await entries()).toEqual(before);
  await gm.sees("Start a blank map");

  await gm.uploads("cellar.dd2vtt", file);
  // A square is 1.5 m.
  await hasWalls(gm, [3, 3, 12, 3]);
  await hasWalls(gm, [12, 3, 15, 3], "door");
  await gm.checksScreen();
});

test("in the outbreak, Subject 28 hunts the nearest model", async () => {
  const table = await begin(readFileSync("scenarios/outbreak.yaml"), "Cordon");
  await table.throws(20);
  await expect
    .poll(async () => {
      await table.page.getByRole("button", { name: "Roll for me" }).evaluateAll(([button]) => button?.click());
      return table.text();
    })
    .toContain("End turn");
  await table.tap("End turn");
  // The mangrove halves its 20 cm, and it must go round the end of the ruin's wall.
  await table.sees("10 cm (mangrove)", ".plan-notes");
  await table.sees("Hunt → Ibis");
  await table.checksScreen();
  await table.tap("Declare: hunt");
  await table.sees("Patient 1: hunt → Ibis", ".dock");
  await hasToken(table, "Patient 1", [28, 36]);
});

test("Subject 28 bites a prey that it reaches with its first move", async () => {
  const table = await begin(`${CORNER}pieces: [{kind: subject-28, name: Patient, at: [50.05, 20]}]`, "Red");
  await table.tap("End turn");
  // It stops in base contact, 2.6 cm from Bravo's centre.
  await table.sees("7.4 cm");
  await table.tap("Declare: hunt");
  await table.tap("React: close combat");
  await table.sees("Patient strikes on 12 (CC 12)", ".tray");
  await hasToken(table, "Patient", [43, 20]);
});

test("an impetuous prisoner runs its 10 cm towards its allies", async () => {
  const table = await begin(`${CORNER}pieces: [{kind: prisoner, name: Ilka, side: a, at: [10, 35]}]`, "Red");
  await table.sees(/10 cm/);
  await table.checksScreen();
  await table.tap("Declare: move");
  await hasToken(table, "Ilka", [10, 25]);
});

const GATE = yard(`
defender: a
forces:
  a: [{name: Alpha, weapons: [rifle], at: [12, 20]}]
  b: [{name: Bravo, weapons: [rifle], at: [45, 20], facing: 180}]
pieces: [{kind: beacon, name: Beacon, at: [26, 24], size: 2}]
map: {size: [60, 40], walls: [{line: [[20, 0], [20, 40]]}]}
`);

test("a game at phone size: a door is drawn and opened, a dodge moves, and the shuttle lands where it was called", async () => {
  const table = await begin(GATE, "Red", { hasTouch: true, isMobile: true });
  const hand = await handOn(table, 60, true);
  await table.follow("Map");
  await table.choose("Doors");
  await hand.drag([20.4, 17], [19.7, 23]);
  await hasWalls(table, [20, 0, 20, 17, 20, 23, 20, 40]);
  await table.follow("Orders");
  await table.tap("Close in on who acts");
  await hand.tap([30, 10]);
  await table.tap("Declare: move");
  await table.tap(/^Then: open/);
  await table.sees("Door: open", ".dock");

  await hand.tap([24, 20]);
  await table.tap(/↑/);
  await table.checksScreen();
  await table.tap("Declare: move");
  await table.tap(/^Dodge( ★)?$/);
  await table.tap("React: dodge");
  await table.tap("End the order");
  await table.throws(2);
  await table.sees("Bravo may move 5 cm");
  await hand.tap([45, 35]);
  await table.checksScreen();
  await table.tap("Go there");
  await hasToken(table, "Bravo", [45, 25]);
  await table.tap("Undo");
  await table.tap("Stay put");
  await hasToken(table, "Bravo", [45, 20]);
  expect(await drawn(table, '[data-token="Alpha"] .nose', "transform")).toEqual([270]);

  await table.tap("End turn");
  await table.sees("Turn 1: Blue", ".dock");
  await table.tap("End turn");
  await table.sees("Turn 2: Red", ".dock");
  await hand.tap([26, 24]);
  await table.tap("Declare: move");
  await table.tap("Let it pass");
  await table.tap("Then: operate");
  await table.tap("No");
  await table.tap("Choose the landing place");
  const box = await table.page.locator("dialog .map-frame .sheet").boundingBox();
  await table.page.touchscreen.tap(box.x + box.width / 6, box.y + box.height / 4);
  await table.checksScreen();
  await table.tap("Save");
  await table.closes();
  await table.tap("End turn");
  await table.sees("Turn 2: Blue", ".dock");
  await table.tap("End turn");
  await table.tap("Declare: land");
  await hasToken(table, "Rescue shuttle", [10, 10]);
});
