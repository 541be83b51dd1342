import { describe, expect, it } from "vitest";
import { refusalOf } from "../../../tests/support/rule-checks.ts";
import { ammoOf, armed, side, situation, trooper } from "../../../tests/support/sides.ts";
import { actionOf, type Declaration, type Situation } from "./action.ts";
import { PROFILES, type Trait } from "./profiles.ts";
import { RULINGS } from "./rulings.ts";

// The trooper has CC 13, BS 11 and PH 12.
const order = (own: Declaration, other = side(), changes: Partial<Situation> = {}) =>
  actionOf(own, other, false, situation(changes));
const reaction = (own: Declaration) => actionOf(own, side(), true, situation());
const having = (...traits: Trait[]) => ({ profile: trooper({ traits }) });

function target(...args: Parameters<typeof order>): number | undefined {
  const action = order(...args);
  return "roll" in action ? action.roll.target : undefined;
}

describe("a shot", () => {
  it("adds range, cover and anything else to BS, with no cap", () => {
    expect(target(armed("rifle", { modifier: 1 }), side({ cover: true }), { range: 30 })).toBe(11 + 3 - 3 + 1);
    const ghost = side({ cover: true, ...having("odd") });
    expect(target(armed("rifle"), ghost, { range: 100, visibility: "low" })).toBe(11 - 6 - 3 - 6 - 3);
  });
  it("cannot succeed past the last band", () => {
    expect(target(armed("pistol", { modifier: 12 }), side(), { range: 61 })).toBe(0);
  });
  it("takes a typed target as final", () => {
    expect(target(armed("pistol", { target: 15 }), side({ cover: true }), { range: 61 })).toBe(15);
  });
  it("is rolled on PH for a grenade", () => {
    expect(target(armed("grenades"), side(), { range: 10 })).toBe(12 + 3);
  });
  it("loses 6 for each friend in close combat with the target", () => {
    expect(target(armed("rifle", { friends: 2 }))).toBe(11 - 12);
  });
  it("is refused to a model with no BS", () => {
    expect(refusalOf(() => order(armed("rifle", { profile: PROFILES["subject-28"] })))?.tag).toBe("error.no-attribute");
  });
  it.each([
    [["mimetism"], "normal", [-3, 0, 0]],
    [["camouflage"], "low", [-6, 0, 0]],
    [["to-camouflage"], "low", [-9, -6, 0]],
    [["mimetism", "odd"], "normal", [-6, -6, 0]],
    [[], "zero", [-6, -6, 0]],
  ] as const)("at %j in %s visibility takes %j with no visor, level 1 and level 2", (traits, visibility, modifiers) => {
    const shooters = [having(), having("visor-1"), having("visor-2")];
    const targets = shooters.map((eyes) => target(armed("rifle", eyes), side(having(...traits)), { visibility }));
    expect(targets).toEqual(modifiers.map((modifier) => 11 + modifier));
  });
});

describe("the burst", () => {
  it("is 1 in a reaction, unless typed or with Total Reaction", () => {
    expect(reaction(armed("hmg"))).toMatchObject({ roll: { burst: 1 } });
    expect(reaction(armed("hmg", { burst: 2 }))).toMatchObject({ roll: { burst: 2 } });
    expect(reaction(armed("spitfire", { profile: PROFILES["heavy-turret"] }))).toMatchObject({ roll: { burst: 4 } });
  });
  it.each([
    ["N", 3],
    ["AP", 2],
    ["DA", 2],
    ["DA+AP", 1],
    ["Stun", 3],
  ])("of a MULTI rifle with %s is %i", (ammo, burst) => {
    expect(order(armed("multi-rifle", { ammo: ammoOf(ammo) }))).toMatchObject({
      roll: { burst },
      strike: { damage: 13 },
    });
  });
});

it("refuses ammunition that is no mode of a MULTI weapon, and Stun in a weapon that does not load it", () => {
  expect(refusalOf(() => order(armed("multi-sniper-rifle", { ammo: ["N"] })))?.tag).toBe("error.ammo-fit");
  expect(refusalOf(() => order(armed("hmg", { ammo: ["Stun"] })))?.tag).toBe("error.ammo-fit");
});

describe("close combat", () => {
  it("is one die on CC, +3 a friend, whatever the cover and camouflage", () => {
    const hidden = side({ cover: true, ...having("odd") });
    const action = order(armed("assault-pistol", { melee: true, friends: 2 }), hidden, { range: 90 });
    expect(action).toMatchObject({ roll: { target: 19, burst: 1 }, strike: { damage: 13 } });
  });
  it.each([
    ["cc-weapon", 12],
    ["knife", 10],
    ["viral-hands", 8],
  ] as const)("with %s does %i from PH 12", (id, damage) => {
    expect(order(armed(id, { melee: true }))).toMatchObject({ strike: { damage } });
  });
  it("is the only attack that a contact weapon makes", () => {
    expect(order(armed("knife"), side({ cover: true }))).toMatchObject({
      roll: { target: 13 },
      strike: { melee: true },
    });
  });
  it("is refused to a rifle", () => {
    expect(refusalOf(() => order(armed("rifle", { melee: true })))?.tag).toBe("error.not-for-melee");
  });
});

describe("a direct template", () => {
  it.each(["light-flamethrower", "chain-rifle", "antipersonnel-mines"] as const)("is how %s attacks", (id) => {
    expect(order(armed(id))).toMatchObject({ kind: "template", hits: 1 });
  });
  it.each([
    ["light-flamethrower", 21],
    ["heavy-flamethrower", 26],
  ] as const)("of a %s reaches %i cm", (id, length) => {
    const actions = [length, length + 1].map((range) => order(armed(id, { action: "template" }), side(), { range }));
    expect(actions).toMatchObject([{ hits: 1 }, { hits: 0 }]);
  });
});

describe("a dodge", () => {
  const dodger = side({ action: "dodge" });
  it("is rolled on PH, at -6 against a direct template", () => {
    expect(target(dodger, armed("rifle"))).toBe(12);
    expect(target(dodger, side({ action: "template" }))).toBe(6);
    expect(target(dodger, armed("chain-rifle"))).toBe(6);
  });
  it("is at -6 against an impact template only by a setting", () => {
    const rulings = { ...RULINGS, impactTemplateDodgePenalty: true };
    expect(target(dodger, armed("boarding-shotgun"))).toBe(12);
    expect(target(dodger, armed("boarding-shotgun"), { rulings })).toBe(6);
    expect(target(dodger, armed("boarding-shotgun", { ammo: ["AP"] }), { rulings })).toBe(12);
  });
  it.each(["remote", "tag", "motorcycle"] as const)("is at -6 for a %s", (trait) => {
    expect(target({ ...dodger, ...having(trait) }, armed("rifle"))).toBe(6);
  });
});
