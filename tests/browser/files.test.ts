import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { browsing } from "../support/browser.ts";

const visit = browsing();

const MAP = JSON.stringify({
  resolution: { map_size: { x: 8, y: 6 } },
  portals: [
    {
      bounds: [
        { x: 1, y: 1 },
        { x: 2, y: 1 },
      ],
      closed: false,
    },
  ],
});

test("Home opens a roster and a pack, and says where a map goes", async () => {
  const user = await visit();
  await user.uploads("keep.uvtt", MAP);
  await user.sees(/keep.uvtt.*Map tab/);
  await user.uploads("squad.csv", "Name,War,Gymnastics,Instinct\nAna,1,2,3");
  await user.sees(/Your rosters.*Ana/i);
  await user.follow("Home");
  await user.sees("New firefight");
  await user.uploads("pack.yaml", readFileSync("examples/pack.yaml", "utf8"));
  await user.page.waitForURL(/packs\/./);
  expect(await user.text()).not.toContain("not a Mitraille file");
});

test("a map's windows can be switched to open doors before it is laid", async () => {
  const user = await visit();
  await user.tap("New firefight");
  await user.page.getByText("Map", { exact: true }).click();
  await user.sees(/Universal VTT/);
  await user.uploads("keep.uvtt", MAP);
  await user.sees(/1 opening that is not closed/);
  expect(await user.page.getByRole("radio", { name: "Windows" }).isChecked()).toBe(true);
  await user.page.getByText("Open doors", { exact: true }).click();
  await user.checksScreen();
  await user.tap("Use this map");
  await user.sees(/Ruler/i);
  const stored = await user.page.evaluate(async () => {
    const result = (request) =>
      new Promise((resolve) => request.addEventListener("success", () => resolve(request.result)));
    const [{ name }] = await indexedDB.databases();
    const base = await result(indexedDB.open(name));
    const all = (store) => result(base.transaction(store).objectStore(store).getAll());
    return JSON.stringify(await Promise.all([...base.objectStoreNames].map(all)));
  });
  expect(stored).toMatch(/"kind":"door"[^}]*"open":true/);
});
