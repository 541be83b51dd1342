import { once } from "node:events";
import { get } from "node:http";
import { connect, createServer } from "node:net";
import { expect, onTestFinished, test } from "vitest";
import { mitraille } from "../../tests/support/command.ts";
import { call, dataFolder, Phone } from "../../tests/support/table.ts";
import { printGame } from "../formats/save/print.ts";
import { proxyAddress } from "./addresses.ts";
import { Hall } from "./hall.ts";
import { startServer } from "./server.ts";

const SITE = "https://table.example.org";
const BROWSER = { Host: "table.example.org", Origin: SITE };

/** A server, and a relay to it, which stands for a proxy once it has taken TLS off. */
async function behindProxy() {
  const hall = await Hall.open(dataFolder(), {});
  const { server, stop } = await startServer(0, { hall, proxy: new URL(SITE) });
  const relay = createServer((near) => {
    const far = connect(server.address().port, "127.0.0.1");
    for (const end of [near, far]) end.on("error", () => {});
    near.pipe(far).pipe(near);
  });
  await once(relay.listen(0, "127.0.0.1"), "listening");
  onTestFinished(() => relay.close() && stop());
  return { hall, url: `http://127.0.0.1:${relay.address().port}/` };
}

test("behind a proxy, seats are given its address, and join from its pages only", async () => {
  const { hall, url } = await behindProxy();
  const host = (...request) => call(url, hall.hostToken, ...request);
  await host("POST", "tables", printGame({ game: "firefight", name: "Club night", entries: [] }));
  const { address, tables } = (await host("GET", "tables")).body;
  expect(address).toBe(`${SITE}/`);
  const join = (extraHeaders) => new Phone(url, tables[0].seats[0]).connect({}, { extraHeaders });
  expect((await join(BROWSER)).view.name).toBe("Club night");
  await expect(join({ ...BROWSER, Origin: "https://other.example" })).rejects.toThrow();
});

test("only the proxy's own name and origin are let in, and the host still needs the key", async () => {
  const { url } = await behindProxy();
  const status = (headers, path = "") =>
    new Promise((resolve) => get(url + path, { headers }, (response) => resolve(response.resume().statusCode)));
  expect(await status(BROWSER)).toBe(200);
  expect(await status({ Origin: SITE })).toBe(200);
  expect(await status(BROWSER, "tables")).toBe(401);
  expect(await status({ ...BROWSER, Origin: "http://table.example.org" })).toBe(403);
  expect(await status({ Host: "other.example", "X-Forwarded-Host": BROWSER.Host })).toBe(403);
});

test("an address is read as people type it, and one with a path is refused", async () => {
  for (const typed of [SITE, `${SITE}/`, "Table.Example.org", `${SITE}:443`])
    expect(proxyAddress(typed)?.href).toBe(`${SITE}/`);
  for (const typed of ["", "https://", `${SITE}/#/tables`, "ftp://table.example.org"])
    expect(proxyAddress(typed)).toBeUndefined();
  expect((await mitraille(`serve --no-open --address ${SITE}/club`)).err).toContain("with no path");
});
