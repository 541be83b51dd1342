import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { afterAll, expect, test } from "vitest";
import { json, mitraille } from "../../../tests/support/command.ts";

const folder = mkdtempSync(join(tmpdir(), "mitraille-"));
afterAll(() => rmSync(folder, { recursive: true }));

test("--json gives a scenario's kind, game, title and counts", async () => {
  expect(await json("show scenarios/prison-break.yaml")).toEqual({
    kind: "scenario",
    game: "campaign",
    title: "Lights Out in Block C",
    indoor: true,
    turns: 4,
    objectives: 8,
    troopers: { a: 7, b: 5 },
    pieces: 31,
  });
});

test.each([
  "scenarios/prison-break.yaml",
  "scenarios/data-raid.yaml",
  "scenarios/outbreak.yaml",
  "examples/campaign.json",
])("%s reads in French with no missing word", async (path) => {
  expect((await mitraille(`show ${path} --lang fr`)).out).toMatch(/^[^⟨]+Campagne[^⟨]+$/);
});

test("a scenario is known by its content, even when broken", async () => {
  const path = join(folder, "game.json");
  writeFileSync(path, "format: 1\nkind: scenario\ntitle: a: b\n");
  expect(await mitraille(["show", path])).toMatchObject({ code: 2, out: "", err: expect.stringContaining("Line 3:") });
});
