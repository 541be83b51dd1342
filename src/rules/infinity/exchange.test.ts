import fc from "fast-check";
import { describe, expect, it } from "vitest";
import {
  chanceThat,
  expectNear,
  expectRollsNearOdds,
  expectSameOdds,
  play,
  SEEDED,
} from "../../../tests/support/rule-checks.ts";
import { ammoOf, armed, exchangeRule, side, trooper } from "../../../tests/support/sides.ts";
import { enumerate } from "../../odds/enumerate.ts";
import { ACTIONS, type Declaration } from "./action.ts";
import { AMMO_KINDS } from "./ammunition.ts";
import { PROFILE_IDS, PROFILES } from "./profiles.ts";

const DODGER = side({ action: "dodge" });
const CHAIN_RIFLE = armed("chain-rifle", { action: "template" });
const fates = (active: Declaration, reactive: Declaration, ...faces: number[]) =>
  play(exchangeRule(active, reactive), faces).result;

it("rolls the active side's dice, the reactive side's, then the loser's saves", () => {
  expect(fates(armed("rifle"), armed("rifle"), 2, 6, 9, 5, 13, 14)).toEqual({
    active: { taken: 0, state: "unhurt", dodged: false },
    reactive: { taken: 1, state: "unconscious", dodged: false },
  });
});

it("cancels with a dodge the hits that it beats", () => {
  expect(fates(armed("rifle"), DODGER, 2, 6, 9, 7, 1).reactive).toMatchObject({ taken: 1, dodged: false });
  expect(fates(armed("rifle"), DODGER, 2, 6, 9, 10).reactive).toMatchObject({ taken: 0, dodged: true });
  expect(fates(DODGER, armed("rifle"), 10, 9).active.dodged).toBe(true);
});

describe("a direct template", () => {
  it("is escaped by any successful dodge", () => {
    expect(fates(CHAIN_RIFLE, DODGER, 1).reactive.dodged).toBe(true);
    expect(fates(CHAIN_RIFLE, DODGER, 7, 13).reactive.taken).toBe(1);
  });
  it("and a shot in return are resolved apart, so both sides can fall", () => {
    const outcomes = enumerate(exchangeRule(CHAIN_RIFLE, armed("rifle")));
    const both = chanceThat(outcomes, ({ active, reactive }) => active.taken > 0 && reactive.taken > 0);
    expectNear(both, 0.65 * (0.05 + 0.5 * 0.65));
    expect(fates(CHAIN_RIFLE, armed("rifle"), 3, 20, 1)).toMatchObject({
      active: { taken: 1 },
      reactive: { taken: 0 },
    });
  });
});

describe("a beaten success in close combat", () => {
  const fighter = armed("cc-weapon", { melee: true });
  // Against damage 12, a save of 10 passes only with the bonus.
  const taken = (winner: Declaration, loser: Declaration, face: number) =>
    fates(winner, loser, 9, face, 10).reactive.taken;

  it("gives +3 ARM, which a failure does not", () => {
    expect([taken(fighter, fighter, 4), taken(fighter, fighter, 19)]).toEqual([0, 1]);
  });
  it("gives nothing to a dodger, or against Martial Arts", () => {
    expect(taken(fighter, { ...DODGER, melee: true }, 4)).toBe(1);
    expect(taken({ ...fighter, profile: trooper({ traits: ["martial-arts"] }) }, fighter, 4)).toBe(1);
  });
});

it("has the same odds with and without its kernels", () => {
  const sides = (burst: number) =>
    fc.record({
      action: fc.constantFrom("attack" as const, "attack" as const, ...ACTIONS),
      target: fc.integer({ min: 0, max: 25 }),
      burst: fc.integer({ min: 1, max: burst }),
      damage: fc.integer({ min: 8, max: 13 }),
      ammo: fc.constantFrom(...AMMO_KINDS, "AP+DA", "AP+EXP", "DA+Shock", "N+E/M").map(ammoOf),
      profile: fc.oneof(
        fc.constant(trooper({ wounds: 2 })),
        fc.constantFrom(...PROFILE_IDS).map((id) => PROFILES[id]),
      ),
      cover: fc.boolean(),
      melee: fc.boolean(),
    });
  fc.assert(
    fc.property(sides(2), sides(1), (active, reactive) => {
      const rule = exchangeRule(side(active), side(reactive));
      expectSameOdds(enumerate(rule), enumerate(rule, { plain: true, floor: 1e-17 }));
    }),
    { ...SEEDED, numRuns: 150 },
  );
});

it.each([
  ["Plasma against a turret", armed("plasma-rifle"), armed("spitfire", { profile: PROFILES["heavy-turret"] })],
  ["Fire against a dodge", armed("heavy-flamethrower", { action: "template" }), DODGER],
  ["Adhesive against a missile", armed("adhesive-launcher"), armed("missile-launcher", { cover: true })],
])("rolls %s as often as its odds say", (_, active, reactive) => {
  expectRollsNearOdds(exchangeRule(active, reactive, { range: 15 }));
});
