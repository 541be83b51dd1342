import { readFileSync } from "node:fs";
import fc from "fast-check";
import { expect, test } from "vitest";
import writeWorkbook from "write-excel-file/node";
import { InputError } from "../../dice/input-error.ts";
import { Speaker } from "../../text/say.ts";
import "../../text/words/journal.ts";
import { kindOf } from "../kind.ts";
import { printRoster } from "./print.ts";
import { readRoster } from "./read.ts";

const english = new Speaker("en");
const read = (content) => readRoster("r", Buffer.from(content));
const told = async (content) => (await read(content)).warnings.map(english.title);
const refusal = (content) =>
  read(content).then(
    () => "accepted",
    ({ fact }) => english.title(fact),
  );

const HEAD = "Name,MOV,CC,BS,PH,WIP,ARM,BTS,W,Weapons,Skills";
const ROWS = [
  HEAD.split(","),
  ["Sœur d’Été", "10-5", 14, 12, 13, 15, 3, -6, 2, "combi rifle, knife", "Doctor"],
  ["Mule", "15-10", 8, "-", 10, 12, 2, 0, 1, "", "remote"],
];
const REST = { cost: 0, unplayed: [], notes: "" };
const ENTRIES = [
  {
    name: "Sœur d’Été",
    mov: [10, 5],
    cc: 14,
    bs: 12,
    ph: 13,
    wip: 15,
    arm: 3,
    bts: -6,
    wounds: 2,
    weapons: ["combi-rifle", "knife"],
    skills: ["doctor"],
    ...REST,
  },
  {
    name: "Mule",
    mov: [15, 10],
    cc: 8,
    bs: null,
    ph: 10,
    wip: 12,
    arm: 2,
    bts: 0,
    wounds: 1,
    weapons: [],
    skills: ["remote"],
    ...REST,
  },
];
const joined = (between, rows = ROWS) =>
  rows.map((row) => row.map((cell) => (String(cell).includes(",") ? `"${cell}"` : cell)).join(between)).join("\n");
const CLEAN = joined(",");
const BLOCKS = `Sœur d’Été :\nMOV\tCC\tTR\tPH\tVOL\tBLI\tPB\tSTR\n10-5\t14\t12\t13\t15\t3\t-6\t2\n\nMédecin, non-impétueux
Équipement : fusil combi, couteau.\n\nMule\nMOV CC TR PH VOL BLI PB STR\n15 – 10 8 - 10 12 2 0 1\nG:commandé à distance\nEquipement : -`;
const cellsOf = (rows) =>
  rows.map((row) =>
    row.map((value) => (value instanceof Date ? { value, format: "d-mmm" } : value === "" ? null : { value })),
  );
const workbook = (rows) => writeWorkbook(cellsOf(rows)).toBuffer();

test.each(
  Object.entries({
    commas: CLEAN,
    semicolons: joined(";"),
    tabs: joined("\t"),
    "a sep= line": `sep=;\r\n${joined(";")}`,
    "Windows-1252": Buffer.from(CLEAN.replace("œ", "\x9c").replace("’", "\x92"), "latin1"),
    "UTF-16": Buffer.from(`\ufeff${joined("\t")}`, "utf16le"),
    "big-endian UTF-16": Buffer.from(`\ufeff${CLEAN}`, "utf16le").swap16(),
    "a byte-order mark": `\ufeff${CLEAN}`,
    "Windows line ends": CLEAN.replaceAll("\n", "\r\n"),
    "old Mac line ends": CLEAN.replaceAll("\n", "\r"),
    "a title and empty rows": `Patrol, 2nd company;;\n;;\n${joined(";").replaceAll("\n", "\n;;;\n\n")}\n`,
    padding: joined(" , "),
    "other dashes": CLEAN.replace("10-5", "10 – 5").replace("-6", "−6").replace(",-,", ",—,"),
    "BTS without its sign": CLEAN.replace("-6", "6"),
    "scientific notation": CLEAN.replace(",14,", ",1.4E+01,"),
    "decimal commas": joined(";").replace(";14;", ";14,0;"),
    "columns in another order": joined(
      ",",
      ROWS.map((row) => row.toReversed()),
    ),
    "French capitals": CLEAN.replace(HEAD, "NOM,mov,cc,TR,PHY,Volonte,BLI,PB,Blessures,EQUIPEMENT,competences")
      .replace("combi rifle, knife", "FUSIL COMBI et couteau")
      .replace("Doctor", "medecin"),
    "decomposed accents": CLEAN.normalize("NFD"),
    "cells kept as text": CLEAN.replace("10-5", "'10-5").replace("15-10", '="15-10"'),
    "repeated headings": joined(",", [ROWS[0], ROWS[1], ROWS[0], ROWS[2]]),
    xlsx: workbook([["Patrol"], [""], ...ROWS]),
    "stat blocks": BLOCKS,
  }),
)("a roster saved with %s reads as the clean one", async (_, content) => {
  expect(await kindOf(Buffer.from(await content))).toBe("roster");
  expect(await read(await content)).toEqual({ game: "campaign", entries: ENTRIES, warnings: [] });
});

test.each(["10-mai", "10-May", "5-Oct", "10/05/2026", "10/5/26", "2026-10-05", "46152"])(
  "MOV %s was 10-5",
  async (date) => {
    const text = CLEAN.replace("10-5", date);
    expect((await read(text)).entries).toEqual(ENTRIES);
    expect(await told(text)).toEqual([expect.stringMatching(/^Row 2, column “MOV”.*date.*10-5/)]);
  },
);

test("a workbook's dates are read back, and its other sheets reported", async () => {
  const dated = ROWS.with(1, ROWS[1].with(1, new Date("2026-05-10")));
  const bytes = await writeWorkbook([
    { sheet: "Memo", data: cellsOf([["Buy dice"]]) },
    { sheet: "Red", data: cellsOf(dated) },
  ]).toBuffer();
  expect((await read(bytes)).entries).toEqual(ENTRIES);
  expect((await told(bytes)).join()).toMatch(/“Memo”.*Sheet “Red”, row 2, column “MOV”.*date/);
  expect(await refusal(bytes.subarray(0, bytes.length - 200))).toContain("damaged");
});

test.each(["\t", ";", ","])("a name may open with a nickname in quotation marks, between %j", async (delimiter) => {
  const text = joined(delimiter).replace("Sœur d’Été", '"Doc" Holliday').replace("Mule", '"""Old"" Mule"');
  expect((await read(text)).entries).toEqual([
    { ...ENTRIES[0], name: '"Doc" Holliday' },
    { ...ENTRIES[1], name: '"Old" Mule' },
  ]);
});

test("nothing is dropped in silence", async () => {
  const text = `${joined(
    ",",
    ROWS.map((row, place) => [...row, place ? "x" : "Paint"]),
  )
    .replace("knife", "harpoon")
    .replace("remote", "stubborn")}\nReserves`;
  expect((await read(text)).entries).toMatchObject([{ weapons: ["combi-rifle", "harpoon"] }, { skills: ["stubborn"] }]);
  expect((await told(text)).join("\n")).toMatch(
    /Row 1, column “Paint”.*\nRow 4: “Reserves”.*\nRow 2, column “Weapons”.*“harpoon”.*\nRow 3, column “Skills”.*“stubborn”/,
  );
});

test.each([
  [CLEAN.replace(",14,", ",1A,"), "Row 2, column “CC”: “1A” is not a whole number", 1],
  [CLEAN.replace(",14,", ",-14,"), "Row 2, column “CC”", 1],
  [CLEAN.replace("10-5", "10"), "Row 2, column “MOV”", 1],
  [CLEAN.replace("Mule", ""), "Row 3, column “Name”", 0],
  [BLOCKS.replace(" 8 ", " "), "values for 8 headings", 0],
])("wrong row %# is named, and the other is kept", async (text, cause, kept) => {
  expect((await read(text)).entries).toEqual([ENTRIES[kept]]);
  expect(await told(text)).toEqual([expect.stringMatching(new RegExp(`${cause}.*left out`))]);
});

test.each([
  [CLEAN.replace(",14,", ",1A,").replace(",8,", ",?,"), "Row 2, column “CC”: “1A” is not a whole number"],
  [CLEAN.replaceAll('"', ""), "Row 2: 12 cells for 11 headings"],
  [CLEAN.replace('knife"', "knife"), "Row 2: a quotation mark"],
  [CLEAN.replace("Skills", "TR"), "column “TR”: the column “BS” already"],
  [CLEAN.replace("Name", "Who"), "no column is headed “Name”"],
  [`${HEAD}\nCut,10-10,13`, "Row 2, column “BS”: the row stops"],
  [BLOCKS.replace("Mule\n", ""), "needs a name"],
  [HEAD, "nobody"],
  ["", "empty"],
])("refusal %# names its cause", async (text, cause) => {
  expect(await refusal(text)).toContain(cause);
});

test("other files are not taken for rosters or packs", async () => {
  const save = '{"format":1,"entries":[{"pack":{"kind":"pack"}}]}';
  const texts = [
    "date,amount\n1,2",
    save,
    "format: 1\nkind: pack",
    '{"kind":"pack"}',
    "kind: scenario\npack:\n  kind: pack",
  ];
  expect(await Promise.all(texts.map((text) => kindOf(Buffer.from(text))))).toEqual([
    "save",
    "save",
    "pack",
    "pack",
    "scenario",
  ]);
});

test.each(["en", "fr"])("an export in %s stays text, and reads back the same", async (language) => {
  const names = ["=1+1", "+A", "-B", "@C", "3-4", "007", "May 5", "TRUE", "'Tis", 'a;"b", "c"', '="x"'];
  const entries = [
    ...ENTRIES,
    ...names.map((name) => ({ ...ENTRIES[0], name, cost: 12, weapons: ["=harpoon"], notes: "- one\n- two" })),
  ];
  const csv = printRoster({ game: "campaign", entries }, new Speaker(language));
  expect(csv).not.toMatch(/(\r\n|[,;])"?[=+@]|\r\n"?[-\d]|[,;]\d+-\d+[,;]/);
  expect((await read(csv)).entries).toEqual(entries);
});

test("the manual's examples read as it says, and survive an export", async () => {
  const examples = [...readFileSync("docs/rosters.md", "utf8").matchAll(/```\w+\n(.*?)```/gs)];
  const rosters = await Promise.all(examples.map(([, text]) => read(text)));
  expect(rosters).toMatchObject([
    {
      warnings: [],
      entries: [
        { name: "Medic", skills: ["doctor"] },
        { bs: null, bts: -3 },
      ],
    },
    { warnings: [], game: "firefight", entries: [{ war: 3, gymnastics: 4, destiny: 2, weapons: ["shotgun"] }] },
    {
      warnings: [],
      entries: [{ name: "Courier", traits: { Shooting: 7, Agility: 3, Luck: -1, Vitality: 20 }, armour: 1 }],
    },
    {
      warnings: [],
      entries: [{ mov: [10, 5], weapons: ["boarding-shotgun"], skills: ["ecm", "irregular"], notes: "holds the keys" }],
    },
  ]);
  for (const roster of rosters) expect(await read(printRoster(roster, english))).toEqual(roster);
});

test("a mangled roster is read or refused, in words", async () => {
  const seeds = [CLEAN, joined("\t"), BLOCKS, await workbook(ROWS)].map((content) => Buffer.from(content));
  const scrap = fc.oneof(
    fc.uint8Array({ maxLength: 4 }),
    fc.constantFrom(...'",;\t\n-:( ', "MOV", "__proto__", "1e9").map(Buffer.from),
  );
  const edits = fc.array(fc.tuple(fc.nat(), fc.nat(6), scrap), { minLength: 1, maxLength: 4 });
  const property = fc.asyncProperty(fc.constantFrom(...seeds), edits, async (seed, changes) => {
    const bytes = changes.reduce((before, [place, cut, added]) => {
      const start = place % before.length;
      return Buffer.concat([before.subarray(0, start), added, before.subarray(start + cut)]);
    }, seed);
    const facts = await read(bytes).then(
      ({ warnings }) => warnings,
      (error) => (error instanceof InputError ? [error.fact] : Promise.reject(error)),
    );
    expect(facts.map(english.title).join()).not.toMatch(/⟨|NaN/);
  });
  await fc.assert(property, { seed: 1, numRuns: 4000 });
});
