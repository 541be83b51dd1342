import { expect, test } from "vitest";
import { armed, atTheTable, shot, unseen } from "../../../../tests/support/firefight.ts";
import { accountSeen, idsByName, withIds } from "./journal.ts";

const veilOf = (id) => (id === 1 ? "hidden" : "shown");

test("a player is told of their wounds and their own dice, and not who fired", async () => {
  const game = await atTheTable([{ name: "Lurker", ...armed("light-pistol") }, { name: "Hero" }]);
  const step = await game.play(shot(), unseen(3, 2));
  const { title, story, outcome } = accountSeen(step, step.events, veilOf);
  expect(title).toMatchObject({ who: { tag: "firefight.someone" }, target: { piece: 2 } });
  expect(story.map(({ about }) => about.tag)).toEqual(["firearms.awareness"]);
  expect(outcome).toMatchObject({ tag: "firefight.hurt", who: { piece: 2 }, damage: 3 });
  expect(JSON.stringify([title, story, outcome])).not.toMatch(/Lurker|pistol/);
});

test("the bare names of format 1 stay secret, former names included", async () => {
  const game = await atTheTable([{ name: "Lurker" }, { name: "Hero" }]);
  await game.play({ type: "edit", ids: [1], change: { name: "Prowler" } });
  const ids = idsByName(game.session.journal.entries, veilOf);
  const seen = (who) => {
    const stored = { title: { tag: "firefight.joined", who }, story: [] };
    return accountSeen(withIds(stored, ids), [], veilOf).title;
  };
  expect([seen(["Hero", "Lurker"]), seen("Prowler")]).toEqual(Array(2).fill({ tag: "table.veiled" }));
  expect(seen(["Hero"])).toEqual({ tag: "firefight.joined", who: ["Hero"] });
});
