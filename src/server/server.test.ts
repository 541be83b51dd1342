import { get } from "node:http";
import { afterAll, expect, test } from "vitest";
import { mitraille } from "../../tests/support/command.ts";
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
