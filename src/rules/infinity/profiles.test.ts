import { describe, expect, it } from "vitest";
import { play } from "../../../tests/support/rule-checks.ts";
import { ammoOf, armed, exchangeRule, side } from "../../../tests/support/sides.ts";
import type { Declaration } from "./action.ts";
import { PROFILE_IDS, PROFILES, type Profile, type ProfileId } from "./profiles.ts";

const TURRET = "remote total-reaction turret visor-360";
// MOV, CC, BS, PH, WIP, ARM, BTS and STR; then weapons; then traits.
const PRINTED = {
  "perimeter-wall": ["- - - - - 10 - 2", "", "scenery"],
  "building-wall": ["- - - - - 10 - 3", "", "scenery"],
  "reinforced-wall": ["- - - - - 12 - 4", "", "scenery"],
  watchtower: ["- - - - - 5 - 2", "", "scenery"],
  door: ["- - - - - 1 - 1", "", "scenery"],
  "security-door": ["- - - - - 3 - 2", "", "scenery"],
  "holo-gate": ["- - - - - 11 -3 2", "", "em-sensitive scenery"],
  crate: ["- - - - - 1 - 1", "", "scenery"],
  "armoured-hatch": ["- - - - - 6 - 3", "", "hatch scenery"],
  jeep: ["20-20 6 10 15 13 4 -3 3", "", ""],
  adav: ["20-20 6 10 15 13 6 -3 3", "", "cube ecm em-sensitive irregular mimetism"],
  "rescue-shuttle": ["20-20 6 10 15 13 6 -6 3", "", "ecm odd"],
  "river-shuttle": ["15-10 6 10 15 13 6 -3 3", "", "cube ecm em-sensitive irregular"],
  relay: ["- - - - - 3 -3 1", "", "em-sensitive"],
  camera: ["- - - - - 0 -3 1", "", "remote"],
  "light-turret": ["- - 10 - 10 2 -3 1", "combi-rifle", TURRET],
  "smart-turret": ["- - 11 - 13 3 -3 1", "multi-rifle", TURRET],
  "heavy-turret": ["- - 11 - 10 5 -6 2", "spitfire", TURRET],
  "alien-turret": ["- - 10 - 10 3 -3 1", "plasma-rifle", "remote sixth-sense-2 total-reaction turret visor-360"],
  console: ["- - - - - 0 -3 1", "", ""],
  "data-server": ["- - - - - 0 -6 2", "", ""],
  cabinet: ["- - - - - 5 -3 2", "", ""],
  labourer: ["10-10 10 6 12 11 0 0 1", "", "cube irregular"],
  prisoner: ["10-10 10 9 13 11 0 0 1", "", "cube impetuous irregular"],
  civilian: ["10-10 8 6 12 10 0 0 1", "", "cube irregular"],
  "armed-civilian": ["10-10 10 10 12 13 1 0 1", "pistol knife", "cube irregular"],
  guerrilla: ["10-10 13 10 13 12 1 0 1", "rifle assault-pistol knife", "booty cube impetuous irregular"],
  "subject-28": [
    "10-10 12 - 15 10 0 0 1",
    "viral-hands",
    "cube impetuous irregular no-wound-incapacitation viral-immunity",
  ],
};

it("has 28 profiles, of which the last six are alive", () => {
  expect(PROFILE_IDS).toEqual(Object.keys(PRINTED));
  expect(PROFILE_IDS.map((id) => PROFILES[id].body)).toEqual([
    ...Array(22).fill("structure"),
    ...Array(6).fill("living"),
  ]);
});

it.each(PROFILE_IDS)("%s has its printed figures", (id) => {
  const { mov, cc, bs, ph, wip, arm, bts, wounds, weapons, traits }: Profile = PROFILES[id];
  const line = [mov?.join("-"), cc, bs, ph, wip, arm, bts, wounds].map((score) => score ?? "-").join(" ");
  expect([line, weapons.join(" "), traits.toSorted().join(" ")]).toEqual(PRINTED[id]);
});

const [HIT, CRITICAL] = [1, 10];

function struck(id: ProfileId, attacker: Declaration, faces: number[]) {
  const rule = exchangeRule({ ...attacker, target: 10 }, side({ profile: PROFILES[id] }));
  const { taken, state } = play(rule, faces).result.reactive;
  return `${taken} ${state}`;
}
const shot = (id: ProfileId, ammo: string, ...faces: number[]) =>
  struck(id, side({ action: "attack", damage: 14, ammo: ammoOf(ammo) }), faces);

describe("scenery", () => {
  it.each(["N", "Shock", "Viral", "Fire", "E/M", "Adhesive", "Plasma", "Stun"])("ignores %s, criticals too", (ammo) => {
    expect(shot("door", ammo, CRITICAL)).toBe("0 unhurt");
  });
  it("keeps its whole armour against AP alone, DA or EXP", () => {
    expect([4, 5].map((face) => shot("building-wall", "AP", HIT, face))).toEqual(["1 wounded", "0 unhurt"]);
    expect(shot("building-wall", "DA", HIT, 4, 5)).toBe("1 wounded");
    expect(shot("building-wall", "EXP", HIT, 4, 4, 5)).toBe("2 wounded");
  });
  it("has it halved by AP with DA or EXP, and is destroyed at 0 STR", () => {
    expect(shot("building-wall", "AP+DA", HIT, 9, 10)).toBe("1 wounded");
    expect(shot("building-wall", "AP+EXP", HIT, 9, 9, 9)).toBe("3 destroyed");
  });
  it("is destroyed by one failure against Monofilament", () => {
    expect(shot("reinforced-wall", "Monofilament", HIT, 12)).toBe("1 destroyed");
  });
  it("is harmed by a close-combat weapon, but not by hands or a pistol", () => {
    expect(struck("door", armed("knife", { melee: true }), [CRITICAL])).toBe("1 destroyed");
    expect(struck("door", armed("bare-hands", { melee: true }), [CRITICAL])).toBe("0 unhurt");
    expect(struck("door", armed("pistol", { melee: true }), [CRITICAL])).toBe("0 unhurt");
  });
});

it("only AP with EXP harms the armoured hatch", () => {
  for (const ammo of ["AP", "EXP", "AP+DA", "Monofilament"])
    expect(shot("armoured-hatch", ammo, CRITICAL)).toBe("0 unhurt");
  expect(struck("armoured-hatch", armed("exp-cc-weapon", { melee: true }), [CRITICAL])).toBe("0 unhurt");
  expect(shot("armoured-hatch", "AP+EXP", HIT, 11, 11, 12)).toBe("2 wounded");
});

it("any weapon harms a vehicle or a fixed element, and AP halves its armour", () => {
  expect(shot("jeep", "N", HIT, 10)).toBe("1 wounded");
  expect(shot("jeep", "AP", HIT, 12)).toBe("1 wounded");
  expect(shot("light-turret", "N", HIT, 12)).toBe("1 destroyed");
  expect(shot("data-server", "Viral", HIT, 8, 9)).toBe("1 wounded");
});

it("E/M disables the structures that are sensitive to it, and no jeep", () => {
  for (const id of ["holo-gate", "relay", "adav", "river-shuttle"] as const) {
    expect([11, 12].map((face) => shot(id, "E/M", HIT, face))).toEqual(["1 disabled", "0 unhurt"]);
  }
  expect(shot("jeep", "E/M", CRITICAL)).toBe("0 unhurt");
});

it("Subject 28 takes one save from Viral, and stays up after its wound", () => {
  expect(shot("subject-28", "Viral", HIT, 14)).toBe("1 wounded");
});
