import { spawn } from "node:child_process";
import { once } from "node:events";
import { appendFileSync, mkdirSync, readFileSync, rmdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { setTimeout as pause } from "node:timers/promises";
import { expect, onTestFinished, test } from "vitest";
import { GeneratorDice } from "../src/dice/generator.ts";
import { printGame } from "../src/formats/save/print.ts";
import { mitraille } from "./support/command.ts";
import { call, dataFolder, Phone, restarted, roll, serving } from "./support/table.ts";

const EMPTY = printGame({ game: "firefight", name: "Evening", entries: [] });

/** The built command, in a process of its own. `blocks` caps the size of its files, as a full disk would. */
async function hosting(folder, blocks = "unlimited") {
  const command = [
    process.execPath,
    "dist/cli/main.js",
    "serve",
    "--port",
    "0",
    "--data",
    folder,
    "--no-open",
    "--json",
  ];
  const child = spawn("sh", ["-c", `ulimit -f ${blocks}; exec "$@"`, "sh", ...command]);
  const exited = once(child, "exit");
  const kill = () => child.kill("SIGKILL") && exited;
  onTestFinished(kill);
  const server = { kill, errors: "" };
  child.stderr.on("data", (data) => Object.assign(server, { errors: server.errors + data }));
  let printed = "";
  for await (const line of createInterface({ input: child.stdout })) {
    printed += line;
    if (printed.endsWith("}")) break;
  }
  const { url, host } = JSON.parse(printed);
  const token = host.split("/").at(-1);
  return Object.assign(server, { url, host: async (...asked) => (await call(url, token, ...asked)).body });
}

/** Each command is a roll of `1d6+N`, with its own N. */
const numbersIn = ({ entries }) => entries.map(({ title }) => Number(/\+(\d+)/.exec(JSON.stringify(title))[1]));
const upTo = (last) => Array.from({ length: last }, (_, place) => place + 1);

test("killed at 50 random moments under load, the server loses no acknowledged command and applies none twice", async () => {
  const folder = dataFolder();
  const moments = new GeneratorDice(8);
  let server = await hosting(folder);
  const tables = [];
  for (const _ of upTo(4)) tables.push({ ...(await server.host("POST", "tables", EMPTY)), acknowledged: 0 });

  async function load(table, phone) {
    // It starts again at the last acknowledged command, as a phone does that missed the answer.
    for (let n = Math.max(1, table.acknowledged); ; n++) {
      const sent = phone.send({ id: `roll ${n}`, at: String(n - 1), action: roll(`1d6+${n}`) });
      const reply = await sent.catch(() => undefined);
      if (!reply || reply.reason?.tag === "table.too-fast") return;
      expect(reply.status).toBe("done");
      table.acknowledged = Math.max(n, table.acknowledged);
    }
  }

  for (const round of upTo(50)) {
    const phones = await Promise.all(tables.map(({ seats }) => new Phone(server.url, seats[0]).connect()));
    const loads = tables.map((table, place) => load(table, phones[place]));
    await pause(moments.face(100));
    await server.kill();
    await Promise.all(loads);
    expect(server.errors).toBe("");
    // A kill seldom falls inside a write, so every fifth one is given the look of it.
    if (round % 5 === 0)
      appendFileSync(join(folder, "tables", `${tables[0].id}.jsonl`), '{"id":"torn","entries":[{"ki');
    server = await hosting(folder);
    for (const { id, acknowledged } of tables)
      expect([upTo(acknowledged), upTo(acknowledged + 1)]).toContainEqual(
        numbersIn(await server.host("GET", `tables/${id}`)),
      );
  }
  for (const { acknowledged } of tables) expect(acknowledged).toBeGreaterThan(50);
}, 300_000);

test("a full disk refuses the command, says why, and loses nothing", async () => {
  const folder = dataFolder();
  const full = await hosting(folder, 8);
  const { id, seats } = await full.host("POST", "tables", EMPTY);
  const gm = await new Phone(full.url, seats[0]).connect();
  const replies = [];
  for (const n of upTo(40)) replies.push(await gm.act(roll(`1d6+${n}`)));
  const kept = replies.indexOf("table.not-written");
  expect(kept).toBeGreaterThan(0);
  expect(new Set(replies.slice(kept))).toEqual(new Set(["table.not-written"]));
  expect(numbersIn(gm)).toEqual(upTo(kept));
  expect(full.errors).toContain("could not be written");
  await full.kill();

  const roomy = await hosting(folder);
  const again = await new Phone(roomy.url, seats[0]).connect();
  expect(await again.act(roll(`1d6+${kept + 1}`))).toBe("done");
  expect(numbersIn(await roomy.host("GET", `tables/${id}`))).toEqual(upTo(kept + 1));
});

test("a second server on the same folder is told of the first, which goes on", async () => {
  const folder = dataFolder();
  const first = await hosting(folder);
  const second = await mitraille(["serve", "--port", "0", "--data", folder, "--no-open"]);
  expect(second).toMatchObject({ code: 1, err: expect.stringContaining("Another Mitraille") });
  expect((await first.host("POST", "tables", EMPTY)).seats).toHaveLength(2);
});

test("a file damaged in its middle is named and left as it is, and the other tables open", async () => {
  const folder = dataFolder();
  const first = await hosting(folder);
  const [damaged, sound] = [await first.host("POST", "tables", EMPTY), await first.host("POST", "tables", EMPTY)];
  await first.kill();
  const path = join(folder, "tables", `${damaged.id}.jsonl`);
  const text = `${readFileSync(path, "utf8")}not JSON\n`;
  writeFileSync(path, text);
  const troubles = [];
  const { host } = await serving(folder, { onTrouble: (fact) => troubles.push(fact) });
  expect((await host("GET", "tables")).body.tables.map(({ id }) => id)).toEqual([sound.id]);
  expect([troubles, readFileSync(path, "utf8")]).toEqual([[{ tag: "serve.damaged-table", path }], text]);
});

test("a close that cannot be written leaves every seat, now and after a restart", async () => {
  const first = await serving();
  const { id, seats } = (await first.host("POST", "tables", EMPTY)).body;
  const gm = await new Phone(first.url, seats[0]).connect();
  const inTheWay = join(first.folder, "tables", `${id}.jsonl.closed`);
  mkdirSync(inTheWay);
  expect((await first.host("DELETE", `tables/${id}`)).body.error.tag).toBe("table.not-written");
  expect(await gm.act(roll("1d6+1"))).toBe("done");
  const { host } = await restarted(first);
  expect((await host("GET", "tables")).body.tables[0].seats).toEqual(seats);
  rmdirSync(inTheWay);
  expect(numbersIn((await host("DELETE", `tables/${id}`)).body)).toEqual([1]);
});

test.each(["\n", "\r\n \n", "  "])("a table that ends in the blank %j opens, and plays on", async (blank) => {
  let server = await serving();
  const { id, seats } = (await server.host("POST", "tables", EMPTY)).body;
  for (const n of upTo(2)) {
    const gm = await new Phone(server.url, seats[0]).connect();
    expect(await gm.act(roll(`1d6+${n}`))).toBe("done");
    appendFileSync(join(server.folder, "tables", `${id}.jsonl`), blank);
    server = await restarted(server);
  }
  expect(numbersIn((await server.host("GET", `tables/${id}`)).body)).toEqual([1, 2]);
});
