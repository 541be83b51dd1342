import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { afterAll, expect, test } from "vitest";
import { json, mitraille } from "../../tests/support/command.ts";

const folder = mkdtempSync(join(tmpdir(), "mitraille-"));
afterAll(() => rmSync(folder, { recursive: true }));

function flagFor(name, pack) {
  writeFileSync(join(folder, name), JSON.stringify({ format: 1, kind: "pack", name, ...pack }));
  return `--pack "${join(folder, name)}"`;
}

const pack = flagFor("club.json", {
  weapons: { "Nail gun": { like: "light-pistol", damage: 7 } },
  explosives: { "Pipe bomb": { blast: { tests: 2, radius: 5 } } },
  standIn: { sides: 10, successOn: 8, usualScore: 2 },
  density: { columns: [1], rows: [{ from: 1, cells: ["dense"] }] },
  arms: { Ram: { reach: "direct", damage: 15, modes: [{ ammo: ["AP"], burst: 1 }] } },
  profiles: { Shed: { like: "door", arm: 5 } },
  rulings: { stunKnocksOut: false },
});

test("a pack's explosive, on its stand-in, unless a flag says otherwise", async () => {
  // Two tests at Destiny 2: each fails 8 times in 10, or 4 in 6.
  expect((await json(`odds blast --explosive pipe-bomb ${pack}`)).damage[2]).toBeCloseTo(0.64, 12);
  expect((await json(`odds blast --explosive pipe-bomb --sides 6 --success-on 4 ${pack}`)).damage[2]).toBeCloseTo(
    4 / 9,
    12,
  );
  expect(await json(`roll blast --explosive pipe-bomb --dice 2,9 ${pack}`)).toMatchObject({ damage: 1 });
});

test("a pack's firearm goes by its own name", async () => {
  // One d10 at 8 or more, and no defence.
  const line = `odds shot --weapon "nail gun" --skill 1 --instinct 0 --defence 0 ${pack}`;
  expect((await json(line)).hit).toBeCloseTo(0.3, 12);
  expect((await mitraille(line)).out).toMatch(/Nail gun.*weapon \+7/s);
});

test("a pack's density table", async () => {
  // Dense fire hits on 9 or more with 2d6.
  const odds = await json(`odds barrage --shooters 1 --magazine-every 6 ${pack}`);
  expect(odds).toMatchObject({ density: "dense", hit: expect.closeTo(10 / 36, 12) });
});

test("a pack's weapon against its profile", async () => {
  // Damage 15 against ARM 5 fails on 1 to 10.
  const { states } = await json(`odds exchange --active weapon=ram --reactive profile=shed ${pack}`);
  expect(states.reactive.destroyed).toBeCloseTo(0.5, 12);
});

test("a pack's ruling holds until a flag overrules it", async () => {
  const line = `odds exchange --active action=template,ammo=Stun,damage=10 --reactive wounds=2 ${pack}`;
  expect((await json(line)).states.reactive.unconscious).toBe(0);
  expect((await json(`${line} --ruling stunKnocksOut`)).states.reactive.unconscious).toBeCloseTo(0.5, 12);
});

test("a missing or wrong pack is bad input, named by its file", async () => {
  for (const flag of ["--pack nowhere.json", flagFor("wrong.json", { weapons: { bow: { range: -1 } } })])
    expect(await mitraille(`odds dice 2d6 ${flag}`)).toMatchObject({
      code: 2,
      err: expect.stringMatching(/(nowhere|wrong)\.json/),
    });
});
