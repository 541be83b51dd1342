import { expect, test } from "vitest";
import { tablesOf } from "../../../packs/tables.ts";
import { sheet as sheetSchema } from "../../../stored/campaign/schema.ts";
import { Speaker } from "../../../text/say.ts";
import { printRoster } from "../print.ts";
import { parseRoster } from "../read.ts";
import { trooperSheet } from "../sheets.ts";
import { KNOWN, nearestKnown } from "./known.ts";
import { AS_NOTE, asMeant, spellingOf, unknownIn } from "./meanings.ts";
import { keyOf } from "./parts.ts";

const HEADINGS = "Name;MOV;CC;BS;PH;WIP;ARM;BTS;W;Weapons;Skills";
const rosterWith = (weapons, skills = "") =>
  parseRoster(`${HEADINGS}\nOne;10-10;13;11;10;12;1;0;1;${weapons};${skills}`);

function read(weapons, skills) {
  const { entries, warnings } = rosterWith(weapons, skills);
  expect(warnings).toEqual([]);
  return entries[0];
}

test.each([
  ["cc-weapon", "CCW", "Arme CC", "close combat weapon"],
  ["ap-cc-weapon", "AP CCW", "CC AP", "CCW AP"],
  ["da-templar-cc-weapon", "DA Templar CCW", "Arme CC Templier DA", "Templar CCW DA"],
  ["light-grenade-launcher", "Light GL", "LG Léger", "LGL"],
  ["em-light-grenade-launcher", "E/M LGL", "LGL E/M", "Light E/M GL"],
  ["zero-v-light-grenade-launcher", "Zero-V Smoke LGL", "Lance-grenades Zéro-V Léger", "LG léger zéro-V"],
  ["assault-pistol", "Assault Pistols", "Pist Assaut", "Pist. d'Assault"],
  ["viral-mines", "Viral Mine", "Mine Virale", "mines viral"],
  ["multi-hmg", "HMG MULTI", "Mitrailleuse MULTI", "MULTI mitrailleuse"],
])("%s is read from its parts", (id, ...names) => {
  for (const name of names) expect(read(name).weapons).toEqual([id]);
});

test.each([
  ["Martial Arts L3", "Arts Martiaux N3", ["martial-arts-3"], []],
  ["Martial Arts L1", "Arts martiaux niveau 1", ["martial-arts"], []],
  ["Multispectral Visor L3", "Viseur Multi-Spectral N3", ["visor-3"], []],
  ["360° Visor", "Viseur 360°", ["visor-360"], []],
  ["X-2 Visor", "Viseur X-2", ["x2-visor"], []],
  ["ODD: Optical Disruptor", "DDO: Disruption Optique", ["odd"], []],
  ["G: Synchronized", "G : Synchronisé", ["synchronised"], []],
  ["Zero-G Terrain", "0-G", ["zero-g"], []],
  ["Hacker, Hacking Device", "Dispositif de Piratage", ["hacker"], []],
  ["Paramedic", "Infirmier", ["medikit"], []],
  ["CH: Limited Camouflage", "CD: Camouflage Limité", ["camouflage", "limited-camouflage"], []],
  ["Inferior Infiltration", "Infiltration Inférieur", ["infiltration", "inferior-infiltration"], []],
  ["AD: Parachutist", "DA: Parachutistes", ["airborne", "parachutist"], []],
  ["Multiterrain (Mountain and Jungle)", "Multi-terrain (Montagne et Jungle)", ["mountain", "jungle"], []],
  ["Veteran (V: No Wound Incapacitation, Sixth Sense L2)", "Vétéran", ["no-wound-incapacitation", "sixth-sense-2"], []],
  ["Holoprojector L2, Sepsitor", "Holoprojecteur N2, Septisor", [], ["holoprojector-2", "sepsitor"]],
  ["Hacking Device Plus", "Dispositif de Piratage Plus", ["hacker"], ["hacking-device-plus"]],
])("%s", (english, french, skills, unplayed) => {
  for (const name of [english, french]) expect(read("", name)).toMatchObject({ skills, unplayed, notes: "" });
});

test.each([
  ["AD: Combat Jump/ Zero-G", ["airborne", "combat-jump"]],
  ["Sixième Sens N2 ou Viseur 360°", ["sixth-sense-2"]],
  ["Multiterrain (Aquatic, Desert or Jungle)", ["aquatic"]],
  ["Équipe Liée: Tohaa", ["fireteam"]],
  ["Personality", []],
  ["Troupe Spécialiste", []],
  ["Companion of: Rex", []],
  ["Compagnon : Antipode (3)", []],
])("%s is a choice or a label, and is noted", (name, skills) => {
  expect(read("", name)).toMatchObject({ skills, unplayed: [], notes: name });
});

test("a choice of weapons takes the first, and the stroke of E/M is no choice", () => {
  expect(read("E/M Grenades / E/Mitter, Rifle + E/M CCW").weapons).toEqual(["em-grenades", "rifle", "em-cc-weapon"]);
});

test.each(["2 Chain Rifles", "Chain Rifle (2)", "chain rifle x2", "2× Chain Rifle", "chain rifle, chain rifle"])(
  "%s is a pair, on the sheet too",
  (name) => {
    expect(trooperSheet(read(name), "a", tablesOf(undefined)).sheet.weapons).toEqual(["chain-rifle", "chain-rifle"]);
  },
);

test("a weapon named in two columns is one weapon", () => {
  expect(read("Pistol", "Pistol").weapons).toEqual(["pistol"]);
});

test.each(["Martial Arts L6", "Heavy Spitfire", "EXP Rifle", "Rifle or harpoon", "constructor", "Weapon"])(
  "%s is not guessed at",
  (name) => {
    const { entries, warnings } = rosterWith(name);
    expect([entries[0].weapons, entries[0].skills, warnings.length]).toEqual([[name], [], 1]);
  },
);

test("no two known names have the same parts", () => {
  const owners = new Map();
  for (const { tag, spellings } of KNOWN.campaign) {
    for (const key of spellings.map(keyOf)) owners.set(key, new Set([...(owners.get(key) ?? []), tag]));
  }
  expect([...owners].filter(([key, tags]) => !key || tags.size > 1)).toEqual([]);
});

test.each(["en", "fr"])("every known name reads back from an export in %s", (language) => {
  const speaker = new Speaker(language);
  const entries = KNOWN.campaign.map(({ tag }) => read(speaker.say({ tag })));
  const given = entries.map(({ weapons, skills, unplayed }) => [...weapons, ...skills, ...unplayed]);
  expect(KNOWN.campaign.filter(({ tag }, place) => !given[place].includes(tag.split(".")[1]))).toEqual([]);
  expect(parseRoster(printRoster({ game: "campaign", entries }, speaker)).entries).toEqual(entries);
});

test("a sheet takes what is unplayed, and the names that an earlier version kept as written", () => {
  const { unplayed: _, ...kept } = { ...read(""), weapons: ["AP CCW", "harpoon"], skills: ["Baggage", "Lt"], swc: 0.5 };
  expect(sheetSchema.parse(trooperSheet(kept, "a", tablesOf(undefined)).sheet)).toMatchObject({
    ...{ weapons: ["ap-cc-weapon"], traits: ["lieutenant"], unplayed: ["baggage"], swc: 0.5, notes: "harpoon" },
  });
});

test.each([
  ["Combi Rfle", "arms.combi-rifle"],
  ["CH: Mimetsim", "trait.mimetism"],
  ["Paramedik", "trait.medikit"],
  ["Holoprojektor L2", "unplayed.holoprojector-2"],
])("the nearest name to %s is offered", (name, tag) => {
  expect(nearestKnown("campaign", name).tag).toBe(tag);
});

test("a user's answer reads a name in any case and count, and ends its warning alone", () => {
  const roster = rosterWith("knife + 2 PÉTOIRE, harpoon", "Toubib, lucky, constructor");
  expect(unknownIn(roster)).toEqual(["2 PÉTOIRE", "harpoon", "Toubib", "lucky", "constructor"]);
  const meanings = { [spellingOf("Pétoire")]: "arms.pistol", toubib: "trait.doctor", lucky: AS_NOTE, harpoon: "gone" };
  const { entries, warnings } = asMeant(roster, meanings);
  expect(entries[0]).toMatchObject({
    weapons: ["knife", "pistol", "pistol", "harpoon"],
    skills: ["doctor", "lucky", "constructor"],
  });
  expect(warnings.map(({ cause }) => cause.name)).toEqual(["harpoon", "constructor"]);
});
