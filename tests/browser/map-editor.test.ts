import { expect, test } from "vitest";
import { atFirefightMap, browsing, LAPTOP } from "../support/browser.ts";

const visit = browsing();

const firefight = async (options, ...names) => atFirefightMap(await visit(options), names);

/** Places are in metres, on a map 60 m wide. */
function mouseOn({ page }) {
  const pixelOf = async ([across, down]) => {
    const { x, y, width } = await page.locator(".map-frame .sheet").evaluate((one) => one.getBoundingClientRect());
    return [x + (across * width) / 60, y + (down * width) / 60];
  };
  return {
    async taps(...places) {
      for (const at of places) await page.mouse.click(...(await pixelOf(at)));
    },
    async drag(from, to) {
      await page.mouse.move(...(await pixelOf(from)));
      await page.mouse.down();
      await page.mouse.move(...(await pixelOf(to)), { steps: 2 });
      await page.mouse.up();
    },
  };
}

/** The map's list, to the nearest metre, since a tap is only as fine as a pixel. */
async function lists(gm, expected) {
  await gm.choose("Move");
  if ((await gm.page.locator(".things").count()) === 0) await gm.unfold("Everything on the map");
  const rows = async () =>
    (await gm.page.locator(".things li").allInnerTexts()).map((row) =>
      row.replace(/\(([\d.]+)\sm, ([\d.]+)\sm\)/g, (_, x, y) => `${Math.round(x)},${Math.round(y)}`),
    );
  await expect.poll(rows).toEqual(expected);
}

test("tokens go down one after another, whether or not each name is tapped, and Undo takes the pen back", async () => {
  const gm = await firefight({}, "Ann", "Bob", "Cy");
  await gm.tap("Start a blank map");
  const mouse = mouseOn(gm);
  await gm.tap("Ann");
  await mouse.taps([10, 30]);
  await gm.tap("Bob");
  await mouse.taps([50, 5]);
  await gm.sees("On the map: Bob");
  await gm.tap("Undo");
  await gm.sees("Tap where Bob goes");
  await gm.checksScreen();
  await mouse.taps([20, 30], [30, 30]);

  await gm.choose("Walls");
  await mouse.taps([10, 10], [30, 11], [40, 20]);
  await expect.poll(() => gm.page.locator(".map-frame .walls .wall").getAttribute("d")).toMatch(/M.*M/);
  await gm.tap("Undo");
  await expect.poll(() => gm.page.locator(".pen").getAttribute("cx").then(Math.round)).toBe(30);
  await mouse.taps([31, 22]);
  await gm.choose("Zones");
  await mouse.taps([40, 5], [55, 5], [58, 38]);
  await gm.tap("Undo");
  await mouse.taps([49, 20], [40, 5]);
  await lists(gm, [
    ...["Ann at 10,30", "Bob at 20,30", "Cy at 30,30", "Forest at 48,10"],
    ...["Wall from 10,10 to 30,10", "Wall from 30,10 to 30,22"],
  ]);
  await gm.checksScreen();
});

test("a room is given a door, then copied, moved and erased, a step each, and exported", async () => {
  const gm = await firefight({ viewport: LAPTOP });
  await gm.tap("Start a blank map");
  const mouse = mouseOn(gm);
  const room = (x, y) => [
    `Wall from ${x},${y} to ${x + 10},${y}`,
    `Wall from ${x + 10},${y} to ${x + 10},${y + 10}`,
    `Wall from ${x + 10},${y + 10} to ${x},${y + 10}`,
    `Wall from ${x},${y + 10} to ${x},${y}`,
  ];
  await gm.choose("Rooms");
  await mouse.drag([5, 5], [15, 15]);
  await gm.sees("On the map: wall ×4, building");
  await gm.choose("Select");
  await mouse.drag([2, 2], [18, 18]);
  await gm.sees("5 selected");
  await gm.tap("Copy with the next tap");
  await gm.checksScreen();
  await mouse.taps([30, 10]);
  await lists(gm, ["Building at 10,10", "Building at 30,10", ...room(5, 5), ...room(25, 5)]);
  await mouse.drag([30, 10], [40, 30]);
  const moved = ["Building at 10,10", "Building at 40,30", ...room(5, 5), ...room(35, 25)];
  await lists(gm, moved);
  for (const key of ["a", "Delete"]) await gm.page.getByRole("application").press(key);
  await gm.sees("Nothing is on the map yet");
  await gm.tap("Undo");
  await lists(gm, moved);

  await gm.choose("Doors");
  await mouse.taps([9, 5]);
  await gm.sees("On the map: door");
  await gm.choose("Move");
  await gm.unfold("Export");
  const { portals, image } = JSON.parse(await gm.downloads("Export as Universal VTT"));
  // A square is 1.5 m, and so is a door.
  expect(portals).toMatchObject([{ position: { x: expect.closeTo(6, 0), y: expect.closeTo(3.33, 0) }, closed: true }]);
  expect(Buffer.from(image, "base64").readUInt32BE(16)).toBe(40 * 100);
});

test("a huge photo is scaled and straightened by keyboard, and an unreadable one leaves the map as it was", async () => {
  const gm = await firefight({ viewport: LAPTOP });
  await gm.tap(/^Warehouse/);
  await gm.unfold("Export");
  await gm.tap("Another map");
  await gm.uploads("torn.jpg", "not a photo", "image/jpeg");
  await gm.sees(/torn\.jpg.*damaged picture/, "dialog");
  await gm.checksScreen();
  expect(await gm.page.locator(".map-frame .zone").count()).toBe(2);

  // A white table on a black floor, its far edge a fifth shorter at each end.
  const photo = await gm.page.evaluate(() => {
    const canvas = Object.assign(document.createElement("canvas"), { width: 5000, height: 1000 });
    const sheet = canvas.getContext("2d");
    sheet.fill(new Path2D("M0 0H1000L0 1000ZM5000 0H4000L5000 1000Z"));
    return canvas.toDataURL().split(",")[1];
  });
  await gm.uploads("table.png", Buffer.from(photo, "base64"), "image/png");
  await gm.sees(/table\.png.* is scaled to 4096 × 819/);
  for (const [corner, key] of Object.entries({ "Top left": "ArrowRight", "Top right": "ArrowLeft" }))
    for (let step = 0; step < 10; step++) await gm.page.getByRole("button", { name: corner }).press(key);
  await gm.type("Height, m", 20);
  await gm.checksScreen();
  await gm.tap("Use this map");
  await gm.closes();
  const seen = await gm.page.locator(".map-frame image[href]").evaluate(async (image) => {
    const picture = Object.assign(new Image(), { src: image.getAttribute("href") });
    await picture.decode();
    const sheet = new OffscreenCanvas(12, 4).getContext("2d");
    sheet.drawImage(picture, 0, 0, 12, 4);
    return { aspect: picture.width / picture.height, darkest: Math.min(...sheet.getImageData(0, 0, 12, 4).data) };
  });
  expect(seen.aspect).toBe(3);
  expect(seen.darkest).toBeGreaterThan(230);
});
