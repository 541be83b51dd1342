import { expect, it } from "vitest";
import { DISCOVER, modesOf, rangeModifier, servesInMelee, WEAPON_IDS, WEAPONS, type Weapon } from "./weapons.ts";

const PISTOL = "10:3 20:0 30:-3 60:-6";
const RIFLE = "20:0 40:3 60:-3 120:-6";
const COMBI = "20:3 40:3 60:-3 120:-6";
const HEAVY = "20:0 80:3 120:-3 240:-6";
const SHOTGUN = "20:3 40:0 60:-3";
const SNIPER = "30:0 90:3 130:-3 260:-6";
const GRENADE = "10:3 20:0 30:-3";
const LAUNCHER = "10:0 40:3 60:-3 120:-6";

// From the data of Aleph Toolbox (github.com/tzikitxo/ia-aleph), at 2.5 cm to the inch.
// Reach, damage, then each mode's burst, ammunition and templates.
const TABLE = {
  pistol: [PISTOL, 11, "2 N"],
  "assault-pistol": ["20:3 40:-6", 13, "4 N"],
  "stun-pistol": [PISTOL, 11, "2 Stun"],
  "bare-hands": ["contact", { ph: -2 }, "1 N"],
  "viral-hands": ["contact", { ph: -4 }, "1 Viral"],
  knife: ["contact", { ph: -2 }, "1 N"],
  "cc-weapon": ["contact", { ph: 0 }, "1 N"],
  "ap-cc-weapon": ["contact", { ph: 0 }, "1 AP"],
  "da-cc-weapon": ["contact", { ph: 0 }, "1 DA"],
  "exp-cc-weapon": ["contact", { ph: 0 }, "1 EXP"],
  "shock-cc-weapon": ["contact", { ph: 0 }, "1 Shock"],
  "em-cc-weapon": ["contact", { ph: 0 }, "1 N+E/M"],
  "monofilament-cc-weapon": ["contact", 12, "1 Monofilament"],
  rifle: [RIFLE, 13, "3 N"],
  "ap-rifle": [RIFLE, 13, "3 AP"],
  "combi-rifle": [COMBI, 13, "3 N"],
  "multi-rifle": [COMBI, 13, "3 N", "2 AP", "2 DA", "1 AP+DA"],
  "viral-rifle": [RIFLE, 13, "3 Viral"],
  "plasma-rifle": [COMBI, 14, "3 Plasma circular small-teardrop"],
  spitfire: ["20:3 60:3 80:-3 120:-6", 14, "4 N"],
  hmg: [HEAVY, 15, "4 N"],
  "light-shotgun": [SHOTGUN, 13, "2 N small-teardrop"],
  "boarding-shotgun": [SHOTGUN, 14, "2 N small-teardrop", "2 AP"],
  ojotnik: [RIFLE, 14, "2 AP"],
  "sniper-rifle": [SNIPER, 15, "2 N"],
  "multi-sniper-rifle": [SNIPER, 15, "2 AP", "2 DA", "1 AP+DA"],
  "missile-launcher": [HEAVY, 14, "1 AP+EXP circular"],
  panzerfaust: [HEAVY, 14, "1 AP+EXP"],
  "light-flamethrower": ["direct", 13, "1 Fire small-teardrop"],
  "heavy-flamethrower": ["direct", 14, "1 Fire large-teardrop"],
  "chain-rifle": ["direct", 13, "1 N large-teardrop"],
  grenades: [GRENADE, 13, "1 N circular"],
  "em-grenades": [GRENADE, 13, "1 E/M circular"],
  "light-grenade-launcher": [LAUNCHER, 13, "1 N circular"],
  "d-charges": ["contact", 14, "1 AP+EXP"],
  "adhesive-launcher": [LAUNCHER, 0, "1 Adhesive"],
  "antipersonnel-mines": ["placed", 13, "1 Shock circular small-teardrop"],
  crazykoala: ["placed", 15, "1 Shock"],
  "viral-cc-weapon": ["contact", { ph: 0 }, "1 Viral"],
  "templar-cc-weapon": ["contact", { ph: 0 }, "1 AP+Shock"],
  "da-templar-cc-weapon": ["contact", { ph: 0 }, "1 AP+DA"],
  "electric-pulse": ["contact", 0, "1 Pulse"],
  "t2-rifle": [RIFLE, 13, "3 T2"],
  "viral-combi-rifle": [COMBI, 13, "3 Viral"],
  "k1-combi-rifle": [COMBI, 12, "3 K1"],
  "marksman-rifle": ["20:-3 40:3 60:3 120:-6", 13, "3 N"],
  "ap-marksman-rifle": ["20:-3 40:3 60:3 120:-6", 13, "3 AP"],
  "submachine-gun": ["20:3 40:3 60:-6", 13, "3 Shock"],
  contender: [RIFLE, 13, "1 DA"],
  mk12: ["20:0 60:3 80:-3 120:-6", 15, "3 N"],
  molotok: ["20:0 60:3 80:-3 120:-6", 14, "4 N"],
  "ap-hmg": [HEAVY, 15, "4 AP"],
  "multi-hmg": [HEAVY, 15, "4 N", "2 AP", "2 EXP", "1 AP+EXP"],
  hmc: [SNIPER, 15, "5 AP"],
  autocannon: [HEAVY, 15, "2 AP+EXP"],
  feuerbach: ["20:0 60:3 80:0 120:-6", 14, "2 AP+DA"],
  "heavy-shotgun": [SHOTGUN, 15, "2 N small-teardrop", "2 AP"],
  "vulkan-shotgun": [SHOTGUN, 14, "2 Fire small-teardrop", "2 AP"],
  "t2-boarding-shotgun": [SHOTGUN, 14, "2 N small-teardrop", "2 T2 small-teardrop"],
  "ap-sniper-rifle": [SNIPER, 15, "2 AP"],
  "t2-sniper-rifle": [SNIPER, 15, "2 T2"],
  "viral-sniper-rifle": [SNIPER, 15, "2 Viral"],
  "guided-multi-sniper-rifle": [SNIPER, 15, "2 AP", "2 DA", "1 AP+DA"],
  "guided-missile-launcher": [HEAVY, 14, "1 AP+EXP circular"],
  "light-rocket-launcher": ["20:0 40:3 80:-3 120:-6", 13, "2 Fire circular"],
  "heavy-rocket-launcher": [HEAVY, 14, "2 Fire circular"],
  "guided-heavy-rocket-launcher": [HEAVY, 14, "2 Fire circular"],
  dep: ["20:3 40:0 60:-3 120:-6", 14, "1 AP+EXP"],
  blitzen: [HEAVY, 14, "1 E/M2"],
  flammenspeer: [HEAVY, 14, "1 Fire circular"],
  "akrylat-kanone": [HEAVY, 0, "1 Adhesive"],
  "em-mitter": ["20:3 40:0 60:-3 120:-6", 14, "1 E/M"],
  "flash-pulse": ["20:3 80:0 120:-3 240:-6", 13, "1 Flash"],
  marker: [RIFLE, 0, "1 Repeater"],
  nanopulser: ["direct", 13, "1 Nanotech small-teardrop"],
  "chain-colt": ["direct", 13, "1 N small-teardrop"],
  "em-marat": ["direct", 13, "1 E/M large-teardrop"],
  "flash-grenades": [GRENADE, 13, "1 Flash circular"],
  "swarm-grenades": [GRENADE, 13, "1 Swarm circular"],
  "smoke-grenades": [GRENADE, 0, "1 Smoke circular"],
  "zero-v-grenades": [GRENADE, 0, "1 Zero-V circular"],
  "em-light-grenade-launcher": [LAUNCHER, 13, "1 E/M circular"],
  "flash-light-grenade-launcher": [LAUNCHER, 13, "1 Flash circular"],
  "smoke-light-grenade-launcher": [LAUNCHER, 0, "1 Smoke circular"],
  "zero-v-light-grenade-launcher": [LAUNCHER, 0, "1 Zero-V circular"],
  "heavy-grenade-launcher": [HEAVY, 13, "1 N circular"],
  "monofilament-mines": ["placed", 12, "1 Monofilament circular small-teardrop"],
  "viral-mines": ["placed", 13, "1 Viral circular small-teardrop"],
  "em-mauler": ["placed", 13, "1 E/M circular"],
};

const written = (reach: Weapon["reach"]) =>
  typeof reach === "string" ? reach : reach.map((band) => band.join(":")).join(" ");
const those = (holds: (weapon: Weapon) => unknown) => WEAPON_IDS.filter((id) => holds(WEAPONS[id]));

it("lists every weapon", () => {
  expect(WEAPON_IDS).toEqual(Object.keys(TABLE));
});

it.each(WEAPON_IDS)("%s has its printed figures", (id) => {
  const { reach, damage, modes }: Weapon = WEAPONS[id];
  const lines = modes.map(({ burst, ammo, templates = [] }) => [burst, ammo.join("+"), ...templates].join(" "));
  expect([written(reach), damage, ...lines]).toEqual(TABLE[id]);
});

it("gives Discover its own bands", () => {
  expect(written(DISCOVER)).toBe("20:3 80:0 120:-3 240:-6");
});

it("puts a distance on a limit in the nearer band, and has no band past the last", () => {
  const modifiers = [0, 20, 20.1, 40, 60, 120, 120.1].map((range) =>
    rangeModifier(WEAPONS.rifle.reach as never, range),
  );
  expect(modifiers).toEqual([0, 0, 3, 3, -3, -6, undefined]);
});

it("takes only pistols and contact weapons into close combat", () => {
  const ranged = those((weapon) => servesInMelee(weapon) && weapon.reach !== "contact");
  expect(ranged).toEqual(["pistol", "assault-pistol", "stun-pistol"]);
});

it("marks what E/M can disable", () => {
  expect(those(({ electronic }) => electronic)).toEqual([
    "monofilament-cc-weapon",
    "combi-rifle",
    "multi-rifle",
    "plasma-rifle",
    "spitfire",
    "multi-sniper-rifle",
    "d-charges",
    "antipersonnel-mines",
    "crazykoala",
    "electric-pulse",
    "viral-combi-rifle",
    "k1-combi-rifle",
    "contender",
    "multi-hmg",
    "hmc",
    "feuerbach",
    "guided-multi-sniper-rifle",
    "guided-missile-launcher",
    "em-mitter",
    "flash-pulse",
    "marker",
    "nanopulser",
    "em-marat",
    "monofilament-mines",
    "viral-mines",
    "em-mauler",
  ]);
});

it("limits the uses of launchers, charges and mines", () => {
  const limitedTo = (count) => those(({ uses }) => uses === count);
  expect(limitedTo(1)).toEqual(["crazykoala", "dep"]);
  expect(limitedTo(2)).toEqual(["panzerfaust", "blitzen", "flammenspeer", "akrylat-kanone", "marker"]);
  expect(limitedTo(3)).toEqual(["d-charges", "antipersonnel-mines", "monofilament-mines", "viral-mines", "em-mauler"]);
});

it("rolls grenades on PH, and the flash pulse on WIP", () => {
  expect(those(({ thrown }) => thrown)).toEqual(WEAPON_IDS.filter((id) => id.endsWith("grenades")));
  expect(those(({ onWip }) => onWip)).toEqual(["flash-pulse"]);
});

it("loads Stun in rifles, pistols, shotguns and the Ojotnik, freely in a MULTI rifle or boarding shotgun", () => {
  expect(those(({ stun }) => stun === "free")).toEqual(["multi-rifle", "boarding-shotgun", "t2-boarding-shotgun"]);
  expect(those(({ stun }) => stun === "reload")).toEqual([
    "pistol",
    "assault-pistol",
    "rifle",
    "ap-rifle",
    "combi-rifle",
    "viral-rifle",
    "plasma-rifle",
    "light-shotgun",
    "ojotnik",
    "t2-rifle",
    "viral-combi-rifle",
    "k1-combi-rifle",
    "heavy-shotgun",
    "vulkan-shotgun",
  ]);
  expect(modesOf(WEAPONS["light-shotgun"]).at(-1)).toEqual({ burst: 2, ammo: ["Stun"] });
});
