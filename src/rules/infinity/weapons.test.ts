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
  ]);
});

it("loads Stun in rifles, pistols, shotguns and the Ojotnik, freely in a MULTI rifle or boarding shotgun", () => {
  expect(those(({ stun }) => stun === "free")).toEqual(["multi-rifle", "boarding-shotgun"]);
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
  ]);
  expect(modesOf(WEAPONS["light-shotgun"]).at(-1)).toEqual({ burst: 2, ammo: ["Stun"] });
});
