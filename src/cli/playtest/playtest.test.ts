import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { text } from "node:stream/consumers";
import { afterAll, expect, test } from "vitest";
import { mitraille } from "../../../tests/support/command.ts";
import { DUEL } from "../../../tests/support/playtest.ts";

const folder = mkdtempSync(join(tmpdir(), "mitraille-playtest-"));
afterAll(() => rmSync(folder, { recursive: true }));

function file(name, content) {
  writeFileSync(join(folder, name), content);
  return join(folder, name);
}

const duel = file("duel.yaml", DUEL);

// A thread loads built files, so these run the built command.
const BUILT = ["dist/cli/main.js", "playtest"];
const built = (...args) => execFileSync(process.execPath, [...BUILT, ...args], { encoding: "utf8", env: {} });

test("one worker and three print the same JSON", () => {
  const [alone, shared] = ["1", "3"].map((count) =>
    built(duel, "--margin", "30", "--seed", "5", "--workers", count, "--json"),
  );
  expect(shared).toBe(alone);
  const { games, draws, sides } = JSON.parse(alone);
  expect(games).toBeGreaterThan(5);
  expect(sides[0].wins + sides[1].wins + draws).toBeCloseTo(1, 12);
});

test("a variant is played on the same seeds, and told in French", () => {
  const byHand = file("by-hand.yaml", `${DUEL}objectives: [{ text: Hold the hill, points: 2, side: a }]\n`);
  const out = built(duel, byHand, "--parties", "3", "--joueurs", "glouton,facile", "--lang", "fr");
  expect(out).toMatch(/^Original\s: Duel\n3 parties, graine 1\./);
  expect(out).toContain("Tous les objectifs se cochent à la main");
  expect(out).toMatch(/Hold the hill +Red +\+2 +à la main/);
  expect(out).toMatch(/Où tombent les pièces\n +┌─{48}┐\n(.*│\n){12} +└/);
  expect(out).toMatch(/Ce que change la variante\n.*\n +Red +(\S+\s%) +\1 +0\s% /);
});

test.skipIf(process.platform === "win32")("Ctrl-C gives the report so far", async () => {
  // It takes standard error for a terminal, so that progress shows at once.
  const terminal = ["--import", "data:text/javascript,process.stderr.isTTY=true"];
  const child = spawn(
    process.execPath,
    [...terminal, ...BUILT, duel, "--games", "1000000", "--workers", "1", "--json"],
    { env: {} },
  );
  const [out, exit] = [text(child.stdout), once(child, "exit")];
  const [progress] = await once(child.stderr, "data");
  child.kill("SIGINT");
  expect(String(progress)).toMatch(/Working: .* \(\d+ games?, ±/);
  expect(await exit).toEqual([0, null]);
  const { games, stopped } = JSON.parse(await out);
  expect([games > 0, stopped]).toEqual([true, true]);
});

test.each([
  [[file("endless.yaml", DUEL.replace("turns: 2", ""))], /endless\.yaml.*turns/],
  [[file("alone.yaml", DUEL.replace(/ {2}b:\n.*/s, ""))], /needs two sides/],
  [["tests/fixtures/format-1/road.json"], /A Road game has no two sides/],
  [["tests/fixtures/format-1/pack.yaml"], /a pack of house rules/],
  [[duel, "missing.yaml"], /missing\.yaml/],
  [[duel, "--variant-pack", duel], /duel\.yaml/],
  [[duel, "--players", "hard"], /Give 2 players, one for each side: Red, Blue/],
  [[duel, "--players", "hard,esy"], /esy.*easy/],
  [[duel, "--games", "0"], /number of games/],
  [[duel, "--workers", "1.5"], /number of workers/],
  [[duel, "--margin", "0"], /margin/],
  [[duel, "--seed", "-1"], /seed/],
])("bad input %# is refused with its cause", async (args, cause) => {
  const { code, out, err } = await mitraille(["playtest", ...args]);
  expect([code, out]).toEqual([2, ""]);
  expect(err).toMatch(cause);
});
