import { expect, test } from "vitest";
import { refusalSeen } from "../src/table/view.ts";
import { contact, piece, tableOf } from "./support/campaign.ts";
import { deed, order, second, shot } from "./support/campaign-orders.ts";
import { armed, atTheTable, edit, shot as fire, volley } from "./support/firefight.ts";
import { playerOf, run, share } from "./support/table.ts";

/** Every other way in which a seat can be told something. */
async function askForAll(phone) {
  await phone.settle();
  await phone.connect({ edition: phone.view.edition, from: 1 });
  await phone.connect();
  for (const path of ["seat/picture", "seat/game", "tables"]) await phone.http("GET", path);
  await phone.http("POST", "seat/act", { id: "http", at: phone.view.at, action: run({ type: "remove" }) });
}

const found = (phone, secrets) => secrets.filter((secret) => phone.heard.includes(secret));

const OF_A = ["Nightjar", "sniper-rifle", '"cost":731', '"bs":37', "owes money", "is a coward", '"lieutenant"]'];
const OF_B = ["Stonechat", '"cost":947', "Old quarry"];

test("no secret of the Campaign reaches the rival or a spectator", async () => {
  const hidden = { marker: 1, traits: ["camouflage"], weapons: ["sniper-rifle"], cost: 731, bs: 37 };
  const game = await tableOf([
    piece(1, "trooper", "a", { ...hidden, name: "Nightjar", notes: "owes money" }),
    piece(2, "trooper", "a", { notes: "is a coward", traits: ["lieutenant"] }),
    piece(3, "trooper", "b", { name: "Stonechat", marker: 2, traits: ["camouflage"], cost: 947 }),
    piece(4, "trooper", "b"),
    piece(5, "rescue-shuttle", "none"),
  ]);
  const { phones } = await share(game);
  const [a, b, screen] = phones;

  expect(await b.act(run({ type: "landing", place: "Old quarry" }, { override: true }))).toBe("asked");
  expect(await a.consent(true)).toBe("done");
  for (const type of ["undo", "redo"]) {
    expect(await a.act({ type })).toBe("asked");
    expect(await b.consent(true)).toBe("done");
  }

  await a.play(order(deed(1, "move"), [contact(1, 4, 30)]));
  await askForAll(b);
  await b.play({ type: "react", aros: [] });
  await a.play(second(deed(1, "move")));
  if (a.view.state.order) await b.play({ type: "react", aros: [] });

  // Requests that would turn the marker face up, and are declined.
  for (const action of [
    run({ type: "edit", id: 1, change: { marker: 0 } }),
    run(order(shot(1, 4, "sniper-rifle"), [contact(1, 4, 30)]), { override: true }),
  ]) {
    expect(await a.act(action)).toBe("asked");
    expect(await b.consent(false)).toBe("done");
  }

  expect(await a.act(run(order(shot(2, 3), [contact(2, 3, 30)])))).toMatch(/^refusal\./);
  for (const [phone, command] of [
    [b, { type: "edit", id: 1, change: { marker: 0 } }],
    [b, { type: "edit", id: 2, change: { side: "b" } }],
    [b, { type: "edit", id: 2, change: { traits: [] } }],
    [b, { type: "fall", id: 1, height: 30 }],
    [b, order(shot(1, 4))],
    [a, { type: "brief", change: { defender: "a" } }],
  ])
    expect(await phone.act(run(command))).toBe("table.not-yours");
  await a.play({ type: "end-turn" });

  for (const phone of phones) await askForAll(phone);
  expect([found(a, OF_A), found(b, OF_B)]).toEqual([OF_A, OF_B]);
  expect([found(a, OF_B), found(b, OF_A), found(screen, [...OF_A, ...OF_B])]).toEqual([[], [], []]);
  const tokens = phones.map(({ seat }) => seat.token);
  expect(phones.flatMap((phone) => found(phone, tokens))).toEqual([]);
});

test("the reason of a refusal that rests on a secret reaches its keeper's seat alone", async () => {
  const game = await tableOf([
    piece(1, "trooper", "a", { marker: 1, traits: ["camouflage", "impetuous"] }),
    piece(2, "trooper", "a"),
    piece(3, "trooper", "b"),
  ]);
  const { phones } = await share(game);
  const [a, b, screen] = phones;
  const command = { ...order(deed(2, "move"), [contact(2, 3, 30)]), source: "pool" };
  expect(await a.act(run(command))).toBe("refusal.impetuous-first");
  expect(await a.act(run(command, { override: true }))).toBe("asked");
  expect(await b.consent(true)).toBe("done");
  for (const phone of phones) await askForAll(phone);
  expect(b.heard).toContain("refusal.secret");
  expect([found(b, ["impetuous-first"]), found(screen, ["impetuous-first"])]).toEqual([[], []]);
  expect(phones.flatMap((phone) => found(phone, ['"keeper"']))).toEqual([]);
});

test("a seat is told neither the reason that its rival keeps, nor who keeps it", () => {
  const reason = { tag: "refusal.impetuous-first" };
  const refusal = { status: "refused", reason, overridable: true, keeper: { tag: "who.player", side: "a" } };
  const seats = [{ role: "player", side: "a" }, { role: "player", side: "b" }, { role: "spectator" }];
  const secret = { tag: "refusal.secret" };
  expect(seats.map((seat) => refusalSeen(refusal, seat))).toStrictEqual(
    [reason, secret, secret].map((told) => ({ status: "refused", reason: told, overridable: true })),
  );
});

const OF_GM = ["Lurker", "Prowler", "Ghost", "Night shift", "Latecomer", '"courage":17', '"spare":4321', '"pain":8765'];

test.each([false, true])("no hidden foe or figure reaches a player or a spectator (real dice: %s)", async (real) => {
  const rifle = armed("assault-rifle");
  const game = await atTheTable([
    { name: "Hero", ...rifle },
    { name: "Sentry", courage: 17, ...armed("assault-rifle", { spare: 4321 }) },
    { name: "Lurker", group: "Night shift", ...rifle },
    { name: "Ghost", group: "Night shift", ...rifle },
  ]);
  const { phones } = await share(game, [playerOf(1)], real);
  const [gm, screen, player] = phones;
  const veil = (byId) => gm.act({ type: "veil", veils: { usual: "hidden", byId } });
  expect(await veil({ 2: "figures", 3: "hidden", 4: "hidden" })).toBe("done");
  // The game was shared in the open, so the record starts here.
  for (const phone of [screen, player]) await phone.settle().then(() => Object.assign(phone, { heard: "" }));

  const play = async (phone, command) => {
    await phone.play(command, { roller: "table", override: phone === gm });
    for (let thrown = 0; (await gm.settle()).waiting; thrown++) {
      const action = thrown > 8 ? { type: "roll-rest" } : { type: "face", face: 4 };
      const asked = gm.view.waiting.need.kind === "question" ? { type: "answer", answer: 0, roller: "app" } : action;
      // The GM's allowance would not cover a whole fight.
      await new Promise((resolve) => setTimeout(resolve, 150));
      expect(await gm.act(asked)).toBe("done");
    }
  };
  await play(player, fire());
  // They would give themselves away by attacking, and not by being caught.
  await play(gm, fire("short-burst", { shooter: 2, target: 1, line: [3, 4] }));
  await gm.play(edit([1, 3, 4], { wounds: 0, pain: 0 }));
  await play(gm, volley([1], [3, 4]));
  await gm.play(edit([3, 4], { wounds: 0, pain: 0 }));
  await play(gm, { type: "cross", id: 1, shooter: 3 });
  await gm.play(edit(3, { name: "Prowler" }));
  await gm.play({ type: "add", sheets: [{ name: "Latecomer" }] });
  const tokens = [1, 3].map((id) => ({ id, at: [id * 1111.5, 1], facing: 0, size: 1, floor: 0 }));
  await gm.play({ type: "map-laid", board: { width: 5000, height: 9, walls: [], zones: [], tokens: [] } });
  await gm.play({ type: "map-drawn", tokens });
  for (let turn = 0; turn < 4; turn++) await gm.play({ type: "next-turn" });
  await gm.play(edit(2, { pain: 8765 }));
  await gm.play({ type: "remove", ids: [4] });
  expect(await player.act({ type: "undo" })).toBe("asked");
  expect(await gm.consent(true)).toBe("done");
  expect(await gm.act({ type: "redo" })).toBe("done");
  // A hidden foe is refused in the same words as one that does not exist.
  for (const target of [3, 99]) expect(await player.act(run(fire("single", { target })))).toBe("table.not-yours");
  const byId = { 1: "shown", 2: "figures", 3: "hidden", 5: "hidden" };
  expect(await gm.act({ type: "veil", veils: { usual: "shown", byId } })).toBe("done");

  for (const phone of phones) await askForAll(phone);
  const secrets = [...OF_GM, "3334.5"];
  expect(found(gm, secrets)).toEqual(secrets);
  expect([found(player, secrets), found(screen, secrets)]).toEqual([[], []]);
  expect(player.view.state.characters.map(({ name }) => name)).toEqual(["Hero", "Sentry"]);
});
