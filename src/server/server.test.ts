import { once } from "node:events";
import { readFileSync, rmSync, writeFileSync } from "node:fs";
import { createServer, get } from "node:http";
import { join } from "node:path";
import { afterAll, expect, onTestFinished, test } from "vitest";
import { mitraille } from "../../tests/support/command.ts";
import { dataFolder } from "../../tests/support/table.ts";
import { appFiles } from "./app-files.ts";
import { startServer } from "./server.ts";

const { server } = await startServer(0);
const { port, address } = server.address();
afterAll(() => server.close());

const ask = (path, headers = {}) =>
  new Promise((resolve) => get({ host: "127.0.0.1", port, path, headers }, (response) => resolve(response.resume())));

test("the app is served on loopback only, under a strict policy", async () => {
  const { statusCode, headers } = await ask("/");
  expect([address, statusCode]).toEqual(["127.0.0.1", 200]);
  expect(headers["content-security-policy"]).toContain("default-src 'self'");
});

test("no path leaves the app's folder", async () => {
  for (const path of ["/../cli/main.js", "/%2e%2e/cli/main.js", "/%"]) expect((await ask(path)).statusCode).toBe(404);
});

test("a request under another site's name is refused", async () => {
  expect((await ask("/", { Host: "other.example" })).statusCode).toBe(403);
});

test("a busy port is named", async () => {
  expect(await mitraille(`serve --no-open --port ${port}`)).toMatchObject({
    code: 1,
    err: expect.stringContaining(`Port ${port} is in use`),
  });
});

test("a request for any range gets the whole file", async () => {
  for (const Range of ["bytes=5-2", "bytes=-1", "bytes=0-1,4-5", "nonsense"]) {
    const response = await fetch(`http://127.0.0.1:${port}/?from=home`, { headers: { Range } });
    expect([response.status, await response.text()]).toEqual([200, readFileSync("dist/web/index.html", "utf8")]);
  }
});

test("a file that the browser has is not sent again", async () => {
  const { headers } = await ask("/");
  expect((await ask("/", { "If-None-Match": headers.etag })).statusCode).toBe(304);
});

test("a file removed since the start is still served", async () => {
  const folder = dataFolder();
  writeFileSync(join(folder, "old.js"), "export {};");
  const own = createServer(appFiles(folder)).listen(0, "127.0.0.1");
  onTestFinished(() => void own.close());
  await once(own, "listening");
  rmSync(join(folder, "old.js"));
  const response = await fetch(`http://127.0.0.1:${own.address().port}/old.js`);
  expect([response.headers.get("content-type"), await response.text()]).toEqual(["text/javascript", "export {};"]);
});
