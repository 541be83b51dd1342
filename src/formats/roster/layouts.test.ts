import { expect, test } from "vitest";
import { Speaker } from "../../text/say.ts";
import { kindOfText } from "../kind.ts";
import { papersIn } from "../save/papers.ts";
import { printRoster } from "./print.ts";
import { parseRoster } from "./read.ts";
import { searchOf } from "./search.ts";

const EN = "Name,Type,MOV,CC,BS,PH,WIP,ARM,BTS,W,BS Weapons,CC Weapons,Skills,SWC,Cost";
const FR = "NOM;Type;MOV;CC;TR;PH;VOL;BLI;PB;B;DISP;ARMES TR;ARMES CC;SPEC;CAP;C";
const SCORES = { name: "Warden", mov: [10, 5], cc: 14, bs: 12, ph: 13, wip: 15, arm: 3, bts: -3, wounds: 2 };
const row = ({ type = "LI", mov = "4-2", swc = "1.5" }) =>
  `${EN}\nWarden,${type},${mov},14,12,13,15,3,-3,2,HMG,Knife,Doctor,${swc},41`;
const one = (text) => {
  const { entries, warnings } = parseRoster(text);
  expect([kindOfText(text), entries.length, warnings]).toEqual(["roster", 1, []]);
  return entries[0];
};

test.each([row({ type: "HI" }), `${FR}\nWarden;ILO;10-5;14;12;13;15;3;-3;2;T;HMG;Couteau;Médecin;1,5;41`])(
  "every column of a builder's table is read, and survives an export: %#",
  (text) => {
    const kit = { weapons: ["hmg", "knife"], skills: ["heavy-infantry", "doctor"] };
    expect(one(text)).toMatchObject({ ...SCORES, ...kit, swc: 1.5, cost: 41 });
    for (const language of ["en", "fr"])
      expect(one(printRoster(parseRoster(text), new Speaker(language)))).toEqual(one(text));
  },
);

test.each(Object.entries({ REM: ["remote"], DCD: ["remote"], TAG: ["tag"], EC: [], WB: [] }))(
  "type %s gives %j",
  (type, skills) => expect(one(row({ type })).skills).toEqual([...skills, "doctor"]),
);

test.each([
  ["4-4", [10, 10]],
  ['4"-4"', [10, 10]],
  ["6-4", [15, 10]],
  ["8-6", [20, 15]],
  ["10-4 in", [25, 10]],
  ["4-4 cm", [4, 4]],
  ["5-5", [5, 5]],
  ["X-X", [0, 0]],
  ["0", [0, 0]],
])("MOV %s is %j", (mov, cm) => expect(one(row({ mov })).mov).toEqual(cm));

test("scores left to the player are dashes, with no armour and one wound", () => {
  expect(one(`${EN}\nAgent,LI,X-X,X,X,X,X,X,X,X,,,,0,0`)).toMatchObject({ cc: null, bts: null, arm: 0, wounds: 1 });
});

test("SWC that a lieutenant brings is negative, whichever sign it is printed with", () => {
  expect(["+1", "-1", "0", ".5"].map((swc) => one(row({ swc })).swc)).toEqual([-1, -1, 0, 0.5]);
  expect(() => parseRoster(row({ swc: "0.3" }))).toThrow();
});

test.each([
  "Warden\nMOV\tCC\tBS\tPH\tWIP\tARM\tBTS\tW\tAVA\n4-2\t14\t12\t13\t15\t3\t-3\t2\tTotal",
  "Warden\nMOV:10-5 CC:14 BS:12 PH:13 WIP:15 ARM:3 BTS:-3 W:2",
  "Warden\nMOV: 10 - 5 cm, CC: 14, TR: 12, PH: 13, VOL: 15, BLI: 3, PB: -3, B: 2, CAP: 0,5",
  "Warden\nMOV 4-2, CC 14, BS 12, PH 13, WIP 15, ARM 3, BTS -3, W 2",
  "Warden\nMOV,CC,BS,PH,WIP,ARM,BTS,W\n10-5,14,12,13,15,3,-3,2",
  "Warden\nMOV, CC, BS, PH, WIP, ARM, BTS, W, AVA\n10-5, 14, 12, 13, 15, 3, -3, 2, 1",
  "Warden, MOV 4-2, CC 14, BS 12, PH 13, WIP 15, ARM 3, BTS -3, W 2, Weapons: rifle, knife",
  "Warden\nLine Trooper (LI)\nMOV CC BS PH WIP ARM BTS W\n10-5 14 12 13 15 3 -3 2",
  "My army\n\nWarden\nTroupe de ligne\nMOV CC BS PH WIP ARM BTS W\n10-5 14 12 13 15 3 -3 2",
])("pasted block %# is read", (text) => expect(one(text)).toMatchObject(SCORES));

test("a line of type gives its skill, and a trooper may be named like a type", () => {
  const scores = "MOV CC BS PH WIP ARM BTS W\n10-5 14 12 13 15 3 -3 2";
  const { entries } = parseRoster(
    `Warden\nVeteran Troops (HI)\n${scores}\nSWC: 2\nDoctor\n\nDrone\n${scores}\n\nOgre\nType: TAG\n${scores}`,
  );
  expect(entries).toMatchObject([
    { name: "Warden", swc: 2, skills: ["heavy-infantry", "doctor"] },
    { name: "Drone", skills: [] },
    { name: "Ogre", skills: ["tag"] },
  ]);
});

test("a roster that was stored without SWC or groups opens, as does one with them", () => {
  const old = { ...SCORES, cost: 0, weapons: [], skills: [], notes: "" };
  const rosters = [{ name: "Old", game: "campaign", entries: [old, { ...old, swc: 0.5, group: 2 }] }];
  expect(papersIn({ rosters }).rosters).toEqual(rosters);
});

test("a search goes by name, weapon and skill, in either language", () => {
  const scout = "Éclaireuse,SK,4-4,14,12,13,15,3,-3,2,Combi Rifle,Knife,Lieutenant,0,20";
  const search = searchOf(parseRoster(`${row({})}\n${scout}`));
  const found = {
    "": [0, 1],
    eclair: [1],
    couteau: [0, 1],
    "warden hmg": [0],
    médec: [0],
    Lt: [1],
    "warden combi": [],
  };
  for (const [typed, places] of Object.entries(found)) expect(search(typed), typed).toEqual(places);
});
