import { expect, test } from "vitest";
import { historySeen } from "../src/table/past.ts";
import { contact, piece, tableOf } from "./support/campaign.ts";
import { deed, order } from "./support/campaign-orders.ts";
import { armed, atTheTable, shot } from "./support/firefight.ts";
import { playerOf, share } from "./support/table.ts";

const battlesAt = async (phone) => (await phone.http("GET", "seat/past")).body.battles.map((seen) => historySeen(seen));
const plain = (value) => JSON.parse(JSON.stringify(value));

test("a Campaign seat's replay is the views that it had, and holds no secret, even after the end", async () => {
  const ghost = piece(2, "trooper", "b", { name: "Ghost", marker: 1, traits: ["camouflage", "lieutenant"] });
  const { phones } = await share(await tableOf([piece(1, "trooper", "a"), ghost]));
  const [a, b] = phones;
  const views = [(await a.settle()).state];
  const play = async (phone, command) => {
    await phone.play(command);
    views.push((await a.settle()).state);
  };
  await play(a, order(deed(1, "move"), [contact(1, 2, 30)]));
  await play(b, { type: "react", aros: [] });
  await play(a, { type: "second", deeds: [], contacts: [] });
  await a.act({ type: "run", command: { type: "end-game" }, roller: "app", override: false });
  await b.consent(true);
  views.push((await a.settle()).state);
  const [{ steps, states }] = await battlesAt(a);
  expect(states.at(-1).phase).toBe("over");
  expect(plain(states.slice(-views.length))).toEqual(plain(views));
  expect(steps).toEqual(a.entries.slice(-steps.length));
  expect(a.heard).not.toContain("Ghost");
  expect(JSON.stringify(await battlesAt(b))).toContain("Ghost");
});

test("a firefight's player is sent no hidden character, no event and no command", async () => {
  const game = await atTheTable([
    { side: "x", ...armed("heavy-pistol") },
    { side: "y", name: "Lurker", ...armed("heavy-pistol") },
  ]);
  await game.roll(shot("single", { shooter: 1, target: 2 }));
  expect(game.session.journal.last.command).toMatchObject({ target: 2 });
  const { phones } = await share(game, [playerOf(1)]);
  const [gm, , player] = phones;
  expect(await gm.act({ type: "veil", veils: { usual: "hidden", byId: {} } })).toBe("done");
  const battles = await battlesAt(player);
  expect(battles[0].states.map(({ characters }) => characters.length)).toEqual([1, 1]);
  expect(JSON.stringify(battles)).not.toMatch(/Lurker|"command"|"events":\[\{/);
});
