import { get } from "node:http";
import { expect, test } from "vitest";
import { printGame } from "../src/formats/save/print.ts";
import { TABLE_LIMITS } from "../src/table/protocol.ts";
import { contact, piece, tableOf } from "./support/campaign.ts";
import { deed, order, second, shot } from "./support/campaign-orders.ts";
import { armed, atTheTable, edit, shot as fire } from "./support/firefight.ts";
import { call, Phone, playerOf, roll, run, savedOf, serving, share } from "./support/table.ts";

const NO = "table.not-yours";
const face = (face) => ({ type: "face", face });
const duel = async (real = false) =>
  share(await tableOf([piece(1, "trooper", "a"), piece(2, "trooper", "b")]), [], real);
const fighters = () => atTheTable([armed("assault-rifle"), armed("assault-rifle"), {}]);
const fight = async (real = false) => share(await fighters(), [playerOf(1), playerOf(2)], real);

test("each player gives only their own orders, AROs, faces and answers", async () => {
  const [a, b, screen] = (await duel(true)).phones;
  const only = async (phone, action) => {
    for (const other of [a, b, screen].filter((one) => one !== phone)) expect(await other.act(action)).toBe(NO);
    expect(await phone.act(action)).toBe("done");
  };
  await only(a, run(order(shot(1, 2), [contact(1, 2, 30)])));
  expect(await a.act(run({ type: "react", aros: [] }))).toBe(NO);
  await only(b, run({ type: "react", aros: [deed(2, "dodge")] }));
  await only(a, run(second(deed(1, "move")), { roller: "table" }));
  // An early answer would be kept for the rival's question.
  expect(await a.act({ type: "answer", answer: 0, roller: "app" })).toBe(NO);
  for (const one of [2, 20, 20]) await only(a, face(one));
  expect(await b.act({ type: "take-back" })).toBe(NO);
  expect(await a.act({ type: "roll-rest" })).toBe(NO);
  // The dodge fails, then the save and the Guts roll.
  await only(b, face(20));
  await only(b, face(20));
  if (b.view.waiting.need.kind === "roll") await only(b, face(20));
  expect([b.view.waiting.need.kind, (await a.settle()).busy, a.view.waiting]).toEqual(["question", true, undefined]);
  await only(b, { type: "answer", answer: 0, roller: "table" });
  await only(a, run({ type: "end-turn" }));
});

test("in a firefight a player acts for their own characters, and the GM for anyone", async () => {
  const [gm, screen, one, two] = (await fight(true)).phones;
  const others = [
    fire("single", { shooter: 2, target: 1 }),
    edit(2, { running: true }),
    { type: "reload", ids: [1, 2] },
  ];
  for (const command of [...others, { type: "remove", ids: [3] }]) expect(await one.act(run(command))).toBe(NO);
  expect(await one.act({ type: "veil", veils: { usual: "shown", byId: {} } })).toBe(NO);
  for (const action of [roll(), { type: "undo" }]) expect(await screen.act(action)).toBe(NO);
  expect((await screen.http("POST", "seat/act", {})).status).toBe(403);
  expect((await one.http("GET", "seat/game")).status).toBe(403);
  await one.play(edit(1, { running: true }));
  await gm.play(edit(2, { running: true }));
  expect(await one.act(run(edit(1, { war: 9 })))).toBe("asked");
  expect((await two.settle()).requests).toEqual([]);
  expect(await two.act({ type: "consent", request: one.view.requests[0].id, agreed: true })).toBe(NO);
  expect(await one.act(roll("2d6", { roller: "table" }))).toBe("done");
  expect([await two.act(face(6)), await one.act(face(6)), await gm.act(face(6))]).toEqual([NO, "done", "done"]);
});

test("an undo or an override needs the other player's consent", async () => {
  const [a, b, screen] = (await duel()).phones;
  await a.act(roll());
  for (const action of [{ type: "undo" }, run(order(deed(1, "move")), { override: true })]) {
    const { at } = await a.settle();
    expect(await a.act(action)).toBe("asked");
    const consent = { type: "consent", request: a.view.requests[0].id, agreed: true };
    expect([await a.act(consent), await screen.act(consent)]).toEqual([NO, NO]);
    expect([await b.consent(false), await b.act(consent)]).toEqual(["done", NO]);
    expect(await a.settle()).toMatchObject({ at, requests: [{ stands: "declined" }] });
    expect([await a.act(action), await b.consent(true)]).toEqual(["asked", "done"]);
    expect(b.view.at).toBe(String(Number(at) + 1));
  }
});

test("a consent cannot be spent on another request", async () => {
  const [a, b] = (await duel()).phones;
  await a.act({ type: "undo" }, { id: "same" });
  const request = (await b.settle()).requests[0].id;
  await a.act({ type: "consent", request, agreed: false });
  await a.act(run({ type: "remove", id: 2 }), { id: "same" });
  expect(await b.act({ type: "consent", request, agreed: true })).toBe("refusal.stale");
});

test("real dice are taken only if the host allows them", async () => {
  const { phones, arrange } = await duel();
  const [a] = phones;
  await a.act(roll("1d6", { roller: "table" }));
  expect([a.view.waiting, await a.act(face(6))]).toEqual([undefined, NO]);
  await arrange({ realDice: true });
  await a.act(roll("1d6", { roller: "table" }));
  expect([await a.act(face(6)), a.entries.at(-1).outcome.total]).toEqual(["done", 6]);
});

test("a repeat applies once, a stale command is refused, and a phone catches up from its position", async () => {
  const [a, b] = (await duel()).phones;
  const { at, edition } = b.view;
  b.socket.close();
  const message = { id: "once", at, action: roll() };
  const replies = await Promise.all([a.send(message), a.send(message)]);
  expect([...replies, (await a.http("POST", "seat/act", message)).body]).toEqual(Array(3).fill({ status: "done" }));
  expect(await a.act(roll(), { at })).toBe("refusal.stale");
  await b.connect({ edition, from: Number(at) });
  expect([b.view.from, b.view.entries.length]).toEqual([Number(at), 1]);
  expect(b.entries).toEqual(a.entries);
});

test("a repeated veil does not undo a later one", async () => {
  const [gm] = (await fight()).phones;
  const veil = (usual) => gm.act({ type: "veil", veils: { usual, byId: {} } }, { id: usual });
  for (const usual of ["shown", "hidden", "shown"]) await veil(usual);
  expect(gm.view.veils.usual).toBe("hidden");
});

test("a revoked token opens no socket, picture or message", async () => {
  const { phones, arrange } = await duel();
  const [a] = phones;
  expect((await a.http("GET", "seat/picture")).status).toBe(200);
  await arrange({ revoke: a.seat.id });
  await expect.poll(() => a.socket.connected).toBe(false);
  await expect(a.connect()).rejects.toThrow("table.no-seat");
  expect((await a.http("GET", "seat/picture")).status).toBe(401);
  expect((await a.http("POST", "seat/act", { id: "1", at: a.view.at, action: roll() })).status).toBe(401);
});

test("only the host's token creates, lists, changes or closes tables", async () => {
  const { url, id, phones, host } = await fight();
  for (const token of ["", "wrong", phones[0].seat.token])
    for (const asked of ["GET tables", "POST tables", `GET tables/${id}`, `POST tables/${id}`, `DELETE tables/${id}`])
      expect((await call(url, token, ...asked.split(" "))).status).toBe(401);
  expect((await host("GET", "tables")).body.tables).toHaveLength(1);
});

test("another site's Origin or Host is refused, even with a good token", async () => {
  const { url, hall, phones } = await duel();
  const status = (more) =>
    new Promise((resolve) => {
      const headers = { Authorization: `Bearer ${hall.hostToken}`, ...more };
      get(`${url}tables`, { headers }, (response) => resolve(response.resume().statusCode));
    });
  for (const extraHeaders of [{ Origin: "http://other.example" }, { Origin: "null" }, { Host: "other.example" }]) {
    expect(await status(extraHeaders)).toBe(403);
    await expect(phones[0].connect({}, { extraHeaders })).rejects.toThrow();
  }
  const extraHeaders = { Origin: url.slice(0, -1) };
  expect(await status(extraHeaders)).toBe(200);
  await phones[0].connect({}, { extraHeaders });
});

test("messages are limited in shape, size and rate, seat by seat", async () => {
  const { phones, host, id } = await duel();
  const [a, b, screen] = phones;
  for (const bad of [null, "text", { id: "1", at: "3", action: { type: "other" } }])
    expect((await a.send(bad)).reason.tag).toBe("table.bad-message");
  const large = "x".repeat(TABLE_LIMITS.messageBytes + 1);
  screen.socket.emit("act", large);
  await expect.poll(() => screen.socket.connected).toBe(false);
  expect((await host("POST", `tables/${id}`, large)).status).toBe(413);
  const replies = await Promise.all(Array.from({ length: 5 * TABLE_LIMITS.burst }, () => a.send({})));
  expect(replies.map(({ reason }) => reason.tag)).toContain("table.too-fast");
  expect(await b.act(roll())).toBe("done");
});

test("a game goes to the table and back whole, with its waiting command", async () => {
  const game = await fighters();
  await game.start(fire(), [4]);
  const { host, url } = await serving();
  const { id, seats } = (await host("POST", "tables", printGame(savedOf(game)))).body;
  expect((await host("GET", `tables/${id}`)).body).toEqual(savedOf(game));
  const gm = await new Phone(url, seats[0]).connect();
  expect(await gm.act({ type: "roll-rest" })).toBe("done");
  const { entries } = (await host("DELETE", `tables/${id}`)).body;
  expect(entries.slice(0, -1)).toEqual(savedOf(game).entries);
  expect(entries.at(-1).events).not.toEqual([]);
  await expect(gm.connect()).rejects.toThrow("table.no-seat");
  expect((await host("GET", `tables/${id}`)).status).toBe(404);
});

test("a possessed TAG's reset is ordered and rolled by its owner", async () => {
  const tag = piece(1, "trooper", "a", { body: "machine", traits: ["tag"], possessedBy: "b" });
  const [a, b] = (await share(await tableOf([tag, piece(2, "trooper", "b")]), [], true)).phones;
  const reset = run(order(deed(1, "reset")), { roller: "table" });
  expect([await b.act(reset), await a.act(reset)]).toEqual([NO, "done"]);
  if (!a.view.waiting) await a.play({ type: "second", deeds: [], contacts: [] }, { roller: "table" });
  expect([await b.act(face(20)), await a.act(face(1))]).toEqual([NO, "done"]);
  expect(a.view.state.pieces[0].possessedBy).toBe("none");
});

test("the next game of a series keeps both forces and their secrets, at the same table", async () => {
  const ghost = piece(2, "trooper", "b", { name: "Ghost", marker: 1, traits: ["camouflage"] });
  const game = await tableOf([piece(1, "trooper", "a", { name: "Alpha" }), ghost], { title: "First" });
  const [a, b] = (await share(game)).phones;
  const next = run({ type: "next-game", mission: { ...game.state.mission, title: "Second" }, pieces: [] });
  expect(await a.act(next)).toBe("refusal.not-over");
  for (const action of [run({ type: "end-game" }), next])
    expect([await a.act(action), await b.consent(true)]).toEqual(["asked", "done"]);
  const { state } = await a.settle();
  expect(state).toMatchObject({
    phase: "set-up",
    mission: { title: "Second" },
    series: { games: [{ title: "First" }] },
  });
  expect(state.pieces.map(({ side }) => side).sort()).toEqual(game.state.pieces.map(({ side }) => side).sort());
  expect(state.pieces[0].name).toBe("Alpha");
  expect([a.heard.includes("Ghost"), b.view.state.pieces.find(({ side }) => side === "b").name]).toEqual([
    false,
    "Ghost",
  ]);
});
