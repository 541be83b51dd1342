import { expect, test } from "vitest";
import { printGame } from "../../src/formats/save/print.ts";
import { issue } from "../../src/games/firefight/index.ts";
import { browsing, LAPTOP } from "../support/browser.ts";
import { armed, atTheTable } from "../support/firefight.ts";
import { boardOf } from "../support/map.ts";
import { savedOf } from "../support/table.ts";

const visit = browsing();

test.each([
  ["a phone, with no map", {}, false],
  ["a phone's board", {}, true],
  ["a laptop's board", { viewport: LAPTOP }, true],
])("on %s, one tap switches to a weapon whose odds were in sight", async (_, options, isMapped) => {
  const weapons = ["light-pistol", "submachine-gun", "shotgun"].map((id) => issue(id));
  const game = await atTheTable([
    { name: "Ana", side: "Players", weapons },
    { name: "Guard", side: "Foes", ...armed("light-pistol") },
  ]);
  const places = [5, 25].map((x) => [x, 15]);
  if (isMapped) await game.play({ type: "map-laid", board: { ...boardOf(0.8, places), width: 40, height: 30 } });
  const gm = await visit(options);
  await gm.uploads("evening.json", printGame(savedOf(game)), "application/json");
  await gm.follow(/Evening/);
  await gm.follow("Shoot");
  if (isMapped)
    await gm.page
      .getByRole("group", { name: "Target" })
      .getByRole("button", { name: /^Guard/ })
      .click();
  const odds = /submachine gun ([^,]+), hit ([\d.]+%), down/i;
  await gm.sees(odds, ".other-weapons");
  await gm.checksScreen();
  const [, mode, hit] = odds.exec(await gm.text(".other-weapons"));
  expect(await gm.text()).not.toContain(`Fire · ${hit}`);
  await gm.tap(/^Switch to: submachine gun/);
  await gm.sees(`Fire · ${hit}`);
  await gm.sees(/Switch to: light pistol .*hit/, ".other-weapons");
  await gm.tap(/^Fire/);
  await gm.sees(new RegExp(`Ana .*Guard.*${mode}`, "i"), ".dock");
});
