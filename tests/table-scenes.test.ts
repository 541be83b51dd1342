import { expect, test } from "vitest";
import { armed, atTheTable, edit } from "./support/firefight.ts";
import { playerOf, run, share } from "./support/table.ts";

test("a seat hears nothing of what the GM keeps aside, and gives care only as its own character", async () => {
  const gun = armed("light-pistol");
  const foe = (name, more = {}) => ({ type: "add", sheets: [{ name, side: "Cartel", ...gun }], ...more });
  const game = await atTheTable([
    { name: "Hero", side: "Squad", ...gun },
    { name: "Friend", side: "Squad", wounds: 2 },
  ]);
  await game.play({ type: "add-scene", name: "Gate" });
  await game.play({ type: "add-scene", name: "Vault" });
  await game.play(foe("Kingpin"));
  await game.play({ type: "open-scene", id: 1 });
  const { phones } = await share(game, [playerOf(1)]);
  const [gm, spectator, player] = phones;
  await gm.play(foe("Sniper", { arrival: {} }));
  await gm.play({ ...edit(1, {}), note: "Traitor" });
  await gm.play({ type: "edit-scene", id: 1, notes: "Trapdoor" });
  await gm.play({ type: "remark", text: "Bribed" });
  await player.play({ type: "test", id: 1, trait: "courage" });
  await player.play({ type: "first-aid", by: 1, patient: 2 });
  const others = [
    { type: "test", id: 2, trait: "courage" },
    { type: "open-scene", id: 2 },
    { type: "arrive", ids: [4] },
    { type: "rest", ids: [1] },
    { ...edit(1, {}), note: "Loyal" },
  ];
  for (const command of others) expect(await player.act(run(command))).toBe("table.not-yours");
  await spectator.settle();
  for (const { heard } of [spectator, player])
    expect(heard).not.toMatch(/Vault|Kingpin|Sniper|Traitor|Trapdoor|Bribed/);
  expect(gm.heard).toMatch(/Trapdoor/);
  await gm.play({ type: "arrive", ids: [4] });
  expect((await player.settle()).state.characters.map(({ name }) => name)).toEqual(["Hero", "Friend", "Sniper"]);
});
