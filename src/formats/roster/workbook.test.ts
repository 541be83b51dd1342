import { strFromU8, strToU8, unzipSync, zipSync } from "fflate";
import { expect, test } from "vitest";
import writeWorkbook from "write-excel-file/node";
import { Speaker } from "../../text/say.ts";
import "../../text/words/journal.ts";
import { readRoster } from "./read.ts";

const { title } = new Speaker("en");
const HEAD = ["Name", "War", "Gymnastics", "Instinct", "Destiny", "Courage", "Armour"];
const sheet = (name) => ({
  sheet: name,
  data: [HEAD, [name, 1, 2, 3, 4, 5, 6]].map((row) => row.map((value) => ({ value }))),
});

/** The sheets Ana and Bob, with parts of their XML replaced. */
async function read(...edits) {
  const parts = unzipSync(await writeWorkbook([sheet("Ana"), sheet("Bob")]).toBuffer());
  for (const [path, old, replacement] of edits) {
    const xml = strFromU8(parts[`xl/${path}`]);
    expect(xml).toMatch(old);
    parts[`xl/${path}`] = strToU8(xml.replace(old, replacement));
  }
  return readRoster("r", zipSync(parts)).then(
    ({ entries, warnings }) => ({ names: entries.map(({ name }) => name), told: warnings.map(title) }),
    ({ fact }) => title(fact),
  );
}

const FIRST = "worksheets/sheet1.xml";
const hide = (name, state = "hidden") => ["workbook.xml", `name="${name}"`, `state="${state}" name="${name}"`];
const lastRow = (row) => [FIRST, "</sheetData>", `${row}</sheetData>`];
const STRAY = lastRow('<row r="3000"><c r="XFD3000"><v>1</v></c></row>');

test("a chart sheet is passed over", async () => {
  const link =
    '<Relationship Id="c" Type="http://schemas.openxmlformats.org/officeDocument/2006/relationships/chartsheet" Target="chartsheets/sheet1.xml"/>';
  expect(
    await read(
      ["workbook.xml", "<sheets>", '<sheets><sheet name="Chart" sheetId="9" r:id="c"/>'],
      ["_rels/workbook.xml.rels", "</Relationships>", `${link}</Relationships>`],
    ),
  ).toEqual({ names: ["Ana", "Bob"], told: [] });
});

test.each(["hidden", "veryHidden"])("a %s sheet is named, and left unread", async (state) => {
  expect(await read(hide("Ana", state), STRAY)).toEqual({
    names: ["Bob"],
    told: [expect.stringContaining("“Ana” is hidden")],
  });
  expect(await read(hide("Ana", state), hide("Bob"))).toContain("“Ana” is hidden");
});

test.each([
  ["A2", "Name"],
  ["B2", "War"],
])("a formula's error in %s leaves its row out, and is told with its place", async (cell, heading) => {
  const failed = [FIRST, new RegExp(`<c r="${cell}".*?</c>`), `<c r="${cell}" t="e"><f>#REF!+1</f><v>#REF!</v></c>`];
  const place = new RegExp(`“Ana”, row 2, column “${heading}”.*error #REF!`);
  expect(await read(failed)).toEqual({ names: ["Bob"], told: [expect.stringMatching(place)] });
});

test("a far value is refused before the cells up to it are made, and a far empty cell is harmless", async () => {
  expect(await read(STRAY)).toContain("stretches to XFD3000");
  expect(await read(lastRow('<row r="3000"><c r="XFD3000"/></row>'))).toEqual({ names: ["Ana", "Bob"], told: [] });
});
