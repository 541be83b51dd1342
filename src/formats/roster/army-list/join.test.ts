import { expect, test } from "vitest";
import { Speaker } from "../../../text/say.ts";
import { kindOfText } from "../../kind.ts";
import { parseRoster } from "../read.ts";

const english = new Speaker("en");
const { entries: PROFILES } = parseRoster(`Name;Type;MOV;CC;BS;PH;WIP;ARM;BTS;W;Weapons;Skills;SWC;Cost
Wardens;LI;4-4;13;12;10;12;1;0;1;combi rifle, pistol, knife;;0;10
Wardens;LI;4-4;13;12;10;12;1;0;1;combi rifle, pistol, knife;Lieutenant;0;10
Wardens;LI;4-4;13;12;10;12;1;0;1;missile launcher, pistol, knife;;1.5;26
Warden Prime (HMG);HI;4-2;15;14;14;13;4;-3;2;HMG, pistol;Courage;2;50`);

const read = (text) => parseRoster(text, PROFILES);
const told = (text) => read(text).warnings.map(english.title);

const LINE = { bs: 12, mov: [10, 10] };
const ARMY = [
  { ...LINE, weapons: ["combi-rifle", "pistol", "knife"], skills: ["lieutenant"], cost: 10, swc: 0, group: 1 },
  { ...LINE, weapons: ["missile-launcher", "pistol", "knife"], skills: [], cost: 26, swc: 1.5, group: 1 },
  { bs: 14, weapons: ["hmg", "pistol"], skills: ["heavy-infantry", "courage"], cost: 50, swc: 2, group: 2 },
];

test.each(
  Object.entries({
    codes: ` Gate Watch | 3 models\n______\n\nCombat Group #1\n Warden Lt (10|0)\n Warden ML (26|1.5)\nCombat Group #2\n Warden Prime  (50|2)\n______\n\n86/300 points | 3.5/6 swc\nWarnings: none\nopen with a builder : link`,
    "a forum's markup": `[img]a.png[/img][b] Guet | 3 figurines[/b]\n[b]____[/b]\n[b]Groupe de Combat #1[/b]\n[img]b.png[/img] Warden [i]Lt[/i] (10|0)\n[img]b.png[/img] Warden [i]LM[/i] (26|1.5)\n[b]Groupe de Combat #2[/b]\n[img]c.png[/img] Warden Prime [i][/i] (50|2)\n[b]86/300 points | 3.5/6 CAP[/b]\nouvrir avec un outil : [url=x]lien[/url]`,
    "SWC first": `Gate Watch\nGROUP 1 2 0 0\nWARDEN Lieutenant Combi Rifle / Pistol, Knife. (0 | 10)\nWARDEN Missile Launcher / Pistol, Knife. (1.5 | 26)\nGROUP 2\nWARDEN PRIME (V: Courage) HMG / Pistol. (2 | 50)\n3.5 SWC | 86 Points`,
    "named costs": `Groupe 1\n- Warden : Fusil COMBI, Pistolet, Couteau, Lt – 10 pts, 0 CAP\n- Warden : Lance-missiles, Pistolet, Couteau – CAP 1,5, 26 pts\nGroupe 2\n- Warden Prime : HMG, Pistolet (50 pts, 2 CAP)\nTotal : 86`,
    "a table": `Name,Group,Weapons,Skills,Cost,SWC\nWarden,1,"Combi Rifle, Pistol",Lieutenant,10,0\nWarden,1,Missile Launcher,,26,1.5\nWarden Prime,2,HMG,,50,2`,
  }),
)("a list with %s is joined to its profiles", (_, text) => {
  expect(kindOfText(text)).toBe("roster");
  expect(told(text)).toEqual([]);
  expect(read(text).entries).toMatchObject(ARMY);
});

test("a line may be counted, and may arm its trooper otherwise", () => {
  const { entries, warnings } = read("2x Warden Combi Rifle (10)\nWarden (Doctor) Spitfire / Knife (1 | 22)");
  const plain = { weapons: ["combi-rifle", "pistol", "knife"], skills: [] };
  expect(entries).toMatchObject([plain, plain, { weapons: ["spitfire", "knife"], skills: ["doctor"], cost: 22 }]);
  expect(warnings).toEqual([]);
});

test("a line with no profile, no such load-out or a wrong cost is named, and the others are kept", () => {
  const text =
    "Warden (10|0)\nWardin HMG (19|1)\nOgre (90|2)\nWarden (26|0.3)\nWarden XYZ (33|1)\nWarden Breaker Rifle, Knife (12)";
  expect(read(text).entries.map(({ cost }) => cost)).toEqual([10, 33, 12]);
  expect(told(text).join("\n")).toMatch(
    /^Row 2: no profile.*nearest is “Wardens”.*\nRow 3: no profile.*“Ogre”.*\nRow 4, column “SWC”.*\nRow 5: no imported load-out.*\nRow 6.*“Breaker Rifle” is unknown/,
  );
});

test("with no profiles, a list asks for them", () => {
  expect(() => parseRoster("Warden Lt (10|0)")).toThrow(
    expect.objectContaining({ fact: { tag: "muster.no-profiles" } }),
  );
});

test("hard spaces and a remark do not hide a price", () => {
  expect(read("Warden\u00a0ML\u00a0(26\u00a0|\u00a01.5) painted").entries).toMatchObject([{ cost: 26, swc: 1.5 }]);
});

test("a list that was kept lends its profiles without cutting a weapon's name in two", () => {
  const kept = read("Warden Combi (10|0)").entries.map((one) => ({ ...one, name: "Warden Combi" }));
  const { entries } = parseRoster("Warden Combi Rifle / Pistol, Knife (10|0)", [...PROFILES, ...kept]);
  expect(entries[0].weapons).toEqual(["combi-rifle", "pistol", "knife"]);
});
