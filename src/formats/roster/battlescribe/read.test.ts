import { strToU8, zipSync } from "fflate";
import { expect, test } from "vitest";
import { Speaker } from "../../../text/say.ts";
import "../../../text/words/journal.ts";
import { kindOf } from "../../kind.ts";
import { readRoster } from "../read.ts";

const english = new Speaker("en");
const read = async (content) => {
  expect(await kindOf(Buffer.from(content))).toBe("roster");
  const { entries, warnings } = await readRoster("r", Buffer.from(content));
  return { entries, warnings: warnings.map(english.title) };
};
const refusal = (content) => read(content).catch(({ fact }) => english.title(fact));
const zipped = (files) => zipSync(Object.fromEntries(Object.entries(files).map(([name, xml]) => [name, strToU8(xml)])));

const SCORES = Object.entries({ MOV: "4-2", CC: 14, BS: 12, PH: 13, WIP: 15, ARM: 3, BTS: 6, W: 2, AVA: "Total" });
const profile = (name, write = (score, value) => `<characteristic name="${score}" value="${value}"/>`) =>
  `<profile name="${name}"><characteristics>${SCORES.map((pair) => write(...pair)).join("")}</characteristics></profile>`;
const costs = (points, swc) =>
  `<costs><cost name=" Points" value="${points}"/><cost name=" SWC" value="${swc}"/></costs>`;
const WARDEN = { mov: [10, 5], cc: 14, bs: 12, ph: 13, wip: 15, arm: 3, bts: -6, wounds: 2 };

const SYSTEM = `<gameSystem><categoryEntries><categoryEntry id="hi" name="Heavy Infantry"/></categoryEntries></gameSystem>`;
const CATALOGUE = `<?xml version="1.0" encoding="UTF-8"?>
<catalogue name="Watch"><selectionEntries>
<selectionEntry name="Wardens &amp; Co" type="model">
  <profiles>${profile("Warden")}</profiles>
  <infoLinks><infoLink name="New InfoLink" targetId="knife" type="profile"/><infoLink name="V: Courage" targetId="far" type="rule"/></infoLinks>
  <categoryLinks><categoryLink name="New CategoryLink" targetId="hi"/></categoryLinks>
  <selectionEntryGroups><selectionEntryGroup name="Profile">
    <constraints><constraint type="min" value="1.0"/></constraints>
    <selectionEntries>
      <selectionEntry name="Rifle Lieutenant"><infoLinks><infoLink name="Rifle" type="profile"/></infoLinks>${costs("0.0", 0)}</selectionEntry>
      <selectionEntry name="Secret" hidden="true"/>
    </selectionEntries>
    <entryLinks><entryLink targetId="gun"/></entryLinks>
  </selectionEntryGroup></selectionEntryGroups>
  ${costs("30.0", "0.0")}
</selectionEntry></selectionEntries>
<sharedSelectionEntries><selectionEntry id="gun" name="HMG">${costs(9, 1.5)}</selectionEntry></sharedSelectionEntries>
<sharedProfiles><profile id="knife" name="Knife"/></sharedProfiles>
</catalogue>`;

test("a catalogue gives each load-out, with the types of a game system zipped beside it", async () => {
  const skills = ["heavy-infantry", "courage"];
  expect(await read(zipped({ "a.cat": CATALOGUE, "b.gst": SYSTEM }))).toMatchObject({
    warnings: [],
    entries: [
      {
        ...WARDEN,
        name: "Warden (Rifle Lieutenant)",
        cost: 30,
        weapons: ["knife", "rifle"],
        skills: [...skills, "lieutenant"],
      },
      { ...WARDEN, name: "Warden (HMG)", cost: 39, swc: 1.5, weapons: ["knife", "hmg"], skills },
    ],
  });
  const alone = await read(CATALOGUE);
  expect(alone.warnings).toEqual([expect.stringContaining(".gst")]);
  expect(await read(zipped({ "a.cat": CATALOGUE }))).toEqual(alone);
});

test("a catalogue of version 1 is read too", async () => {
  const { entries } = await read(`<catalogue><entries><entry name="Warden" points="20.0" type="model">
    <entryGroups><entryGroup minSelections="1"><entries><entry name="Rifle" points="0"/><entry name="HMG" points="8"/></entries></entryGroup></entryGroups>
    <links><link targetId="r" linkType="rule"/></links><profiles>${profile("Warden")}</profiles>
    </entry></entries><sharedRules><rule id="r" name="Doctor"/></sharedRules></catalogue>`);
  expect(entries).toMatchObject([
    { ...WARDEN, cost: 20, weapons: ["rifle"], skills: ["doctor"] },
    { cost: 28, weapons: ["hmg"] },
  ]);
});

const asText = (score, value) => `<characteristic name="${score}">${value}</characteristic>`;
const ROSTER = `<roster><forces><force name="Combat Group 2"><selections>
<selection name="Wardens" type="model" number="2"><profiles>${profile("Warden", asText)}</profiles>
  <selections><selection name="HMG" type="upgrade" number="2"><profiles><profile name="HMG"/></profiles>${costs(18, 3)}</selection></selections>
  <categories><category name="TAGs"/></categories>${costs(60, 0)}</selection>
<selection name="Wardens" customName="Zoé" type="model" number="1"><profiles>${profile("Warden", asText)}</profiles>
  <rules><rule name="Doctor"/></rules>${costs(30, 0)}</selection>
</selections></force></forces></roster>`;

test.each([ROSTER, zipped({ "list.ros": ROSTER })])("a roster gives each model that was chosen: %#", async (file) => {
  const gunner = { ...WARDEN, name: "Warden (HMG)", cost: 39, swc: 1.5, group: 2, weapons: ["hmg"], skills: ["tag"] };
  expect(await read(file)).toMatchObject({
    warnings: [],
    entries: [gunner, gunner, { name: "Zoé", skills: ["doctor"] }],
  });
});

test("a wrong score names its entry, and the others are kept", async () => {
  const { entries, warnings } = await read(ROSTER.replace(/(Zoé.*?>)14</, "$1l4<"));
  expect(entries).toHaveLength(2);
  expect(warnings).toEqual([expect.stringMatching(/^Entry “Zoé”, column “CC”: “l4”/)]);
});

test.each([
  [CATALOGUE.slice(0, 900), "cut short"],
  [CATALOGUE.replace("</profiles>", ""), "damaged"],
  [zipped({ "a.cat": CATALOGUE }).slice(0, 200), "damaged"],
  [SYSTEM, "no Infinity profile"],
  [CATALOGUE.replace('name="HMG">', 'name="HMG"><entryLinks><entryLink targetId="gun"/></entryLinks>'), "loop"],
])("refusal %# names its cause", async (file, cause) => {
  expect(await refusal(file)).toContain(cause);
});
