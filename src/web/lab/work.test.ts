import { expect, test } from "vitest";
import { SUBJECTS } from "../../api/subjects/subject.ts";
import { USUAL_TABLES } from "../../packs/tables.ts";
import { Speaker } from "../../text/say.ts";
import { printCsv } from "./csv.ts";
import { valueIn, withValue } from "./field.ts";
import { fieldsOf, fullLabel, optionLabel } from "./forms.ts";
import { gridOf } from "./grid.ts";
import { readLink } from "./link.ts";
import { MEASURES } from "./measures.ts";
import { starterOf, WHATS } from "./setup.ts";
import { cells, findings, foesFor, ordersNeeded } from "./work.ts";

const setupOf = (link) => readLink(`#/lab/${link}`).setup;
const near = (...values) => values.map((value) => (value === undefined ? value : expect.closeTo(value, 10)));

async function swept(link, x, y, measure) {
  const setup = setupOf(link);
  const { setups } = gridOf(setup, fieldsOf(setup, USUAL_TABLES), x, y);
  return (await cells(setups)).map(({ measures }) => measures?.[measure]);
}

test.each(WHATS)("the %s form has every flag, in words, and reads back what it writes", async (what) => {
  const setup = starterOf(what);
  const fields = fieldsOf(setup, USUAL_TABLES);
  const flags = (await SUBJECTS[what].load()).subject.flags.map(([name]) => name).filter((name) => name !== "csv");
  expect(new Set(fields.map(({ flag }) => flag))).toEqual(new Set(what === "dice" ? ["expression"] : flags));
  const labels = fields.flatMap((field) => [
    fullLabel(field),
    ...(field.options ?? []).map((id) => optionLabel(field, id)),
  ]);
  const measures = MEASURES[what].map(({ id }) => ({ tag: `measure.${id}` }));
  expect(new Speaker("fr").say([...labels, ...measures])).not.toContain("⟨");
  for (const field of fields) {
    const value = field.options?.at(-1) ?? (field.type !== "switch" ? "7" : field.usual === "on" ? "off" : "on");
    const changed = withValue(setup, field, value);
    expect(valueIn(changed, field)).toBe(value);
    const others = what === "dice" ? [] : fields.filter((other) => other !== field);
    expect(others.map((other) => valueIn(changed, other))).toEqual(others.map((other) => valueIn(setup, other)));
  }
});

test("exactly, at least and at most", async () => {
  const [{ rows }] = (await findings(setupOf("dice?expression=2d6"))).spreads;
  const { chance, atLeast, atMost } = rows.find(({ low }) => low === 8);
  expect([chance, atLeast, atMost]).toEqual(near(5 / 36, 15 / 36, 26 / 36));
});

test("wounds dealt count from none", async () => {
  const [{ rows }] = (await findings(setupOf("exchange?active=action=template,damage=5"))).spreads;
  expect(rows.map(({ atMost }) => atMost)).toEqual(near(0.75, 1));
});

test("a curve along a number of the dice", async () => {
  expect(await swept("dice?expression=2d6>=8", "figure-3:10:12:1", undefined, "positive")).toEqual(
    near(6 / 36, 3 / 36, 1 / 36),
  );
});

test("a heat map, row by row", async () => {
  // A template hits, and the save fails on damage less ARM.
  const map = await swept(
    "exchange?active=action=template",
    "active-damage:10:14:2",
    "reactive-arm:0:4:4",
    "by-active",
  );
  expect(map).toEqual(near(0.5, 0.6, 0.7, 0.3, 0.4, 0.5));
});

test("a curve for each value of a choice", async () => {
  // Dense fire hits on 9, on 10 behind a third of cover, on 12 behind two thirds.
  expect(await swept("barrage?density=dense", "rounds:1:1:1", "cover", "struck")).toEqual(
    near(10 / 36, 6 / 36, 1 / 36, 0),
  );
});

test("what the rules refuse is a gap, and a sweep has limits", async () => {
  expect(await swept("dice?expression=1d6", "figure-2:0:2:2", undefined, "mean")).toEqual(near(undefined, 1.5));
  for (const x of ["figure-1:1:9999:1", "figure-1:5:1:1", "figure-1:1:5:0", "nothing"])
    await expect(swept("dice", x)).rejects.toThrow(/^lab\./);
});

test("which foe makes this a 70% fight", async () => {
  // The first blow kills. One SKILL ahead, 721 of 1,296 throws win it and 140 tie.
  const [best] = await foesFor(setupOf("fight?kind=classic&hero=9/2&foe=3/2&hero-damage=100"), 0.62);
  expect(best).toEqual({ skill: 8, points: 2, win: expect.closeTo(721 / 1156, 10) });
  // Two ahead, 861 win it and 125 tie.
  const [next] = await foesFor(setupOf("fight?kind=classic&hero=9/2&foe=3/2&hero-damage=100"), 0.7);
  expect(next).toEqual({ skill: 7, points: 2, win: expect.closeTo(861 / 1171, 10) });
});

test("orders to breach a wall, wounds adding up", async () => {
  // Damage 15 against ARM 10 wounds one time in four, and the wall has 2 STR.
  const { by, mean } = await ordersNeeded(
    setupOf("exchange?active=action=template,damage=15,ammo=AP&reactive=profile=perimeter-wall"),
  );
  expect([...by.slice(0, 3), mean]).toEqual(near(0, 1 / 16, 10 / 64, 8));
  expect(await ordersNeeded(setupOf("exchange?active=action=template&reactive=profile=perimeter-wall"))).toEqual({
    by: [],
    ever: 0,
  });
});

test("the attacker can fall first, and what does not wound does not add up", async () => {
  // Each falls half of the time: 1/2 + 1/4 × 1/2 + … = 2/3.
  const duel = await ordersNeeded(
    setupOf("exchange?active=action=template,damage=10&reactive=action=template,damage=10"),
  );
  expect([duel.by[0], duel.by[1], duel.ever, duel.mean]).toEqual(near(1 / 2, 5 / 8, 2 / 3, undefined));
  expect((await ordersNeeded(setupOf("exchange?active=action=template,ammo=E/M&reactive=wounds=2"))).ever).toBe(0);
});

test("exported text stays text, and numbers stay numbers", () => {
  const sheet = [["=1+1", "9/30", 'a "b"', -0.5, undefined]];
  expect(printCsv(sheet, "en")).toBe(`\ufeff"'=1+1","'9/30","a ""b""",-0.5,\r\n`);
  expect(printCsv(sheet, "fr")).toBe(`\ufeff"'=1+1";"'9/30";"a ""b""";-0,5;\r\n`);
});
