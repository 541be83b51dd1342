import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { expect, test } from "vitest";
import { json, mitraille } from "../../tests/support/command.ts";

const SHOT = "odds exchange --active bs=12,weapon=pistol";

test("--units changes the text, and neither the question nor its JSON", async () => {
  expect((await mitraille(`${SHOT} --range 200`)).out).toContain("at 200 cm");
  expect((await mitraille(`${SHOT} --range 200 --units in`)).out).toContain("at 80″");
  expect((await mitraille(`--unites=pouces --lang fr ${SHOT} --range 201`)).out).toContain("à 80,4″");
  expect(await json(`${SHOT} --range 30 --units in`)).toEqual(await json(`${SHOT} --range 30`));
});

test("a range may be typed in inches", async () => {
  const odds = await json(`${SHOT} --range 12in`);
  expect(odds).toEqual(await json(`${SHOT} --range 30`));
  expect(odds).not.toEqual(await json(`${SHOT} --range 12`));
  expect((await mitraille(`${SHOT} --range 9000in`)).err).toContain("not “9000”");
});

test("a roster's MOV is shown in inches, and stays in centimetres in its JSON", async () => {
  const path = join(mkdtempSync(join(tmpdir(), "mitraille-")), "force.csv");
  writeFileSync(path, "Name,MOV,CC,BS,PH,WIP,ARM,BTS,W\nRunner 20 cm,15-10,13,11,10,14,1,0,1");
  expect((await mitraille(["show", path, "--units", "in"])).out).toMatch(/Runner 20 cm +6-4 /);
  expect((await json(`show "${path}" --units in`)).entries[0].mov).toEqual([15, 10]);
  rmSync(dirname(path), { recursive: true });
});

test("an unknown unit is refused by name", async () => {
  const { code, err } = await mitraille(`${SHOT} --units yards`);
  expect(code).toBe(2);
  expect(err).toMatch(/yards.*cm, in/);
});
