import { describe, expect, test } from "vitest";
import { contact, piece, tableOf } from "../../../../tests/support/campaign.ts";
import { adviceFor } from "../../../../tests/support/campaign-advice.ts";
import { does, order, ours, react, second, shoots, stabs, theirs } from "../../../../tests/support/campaign-core.ts";
import { GeneratorDice } from "../../../dice/generator.ts";
import { differenceOf } from "../../../engine/difference.ts";
import { forecastOf } from "../../../engine/forecast.ts";
import { outcomesOf } from "../../../engine/outcomes.ts";
import { playQuietly } from "../../../engine/playing.ts";
import { enumerate, walk } from "../../../odds/enumerate.ts";
import { declare } from "../analysis/declare.ts";
import { campaign } from "../game.ts";
import { newOrder } from "../model/deed.ts";
import { thrownFor } from "./throws.ts";

/** The chance of each state after a command that is played on every face of every die, with no kernel or shortcut. */
function byBruteForce(state, command) {
  const chances = new Map();
  const add = (end, chance) =>
    chances.set(differenceOf(state, end), (chances.get(differenceOf(state, end)) ?? 0) + chance);
  walk((dice) => playQuietly(campaign, state, command, dice), add, { plain: true, policy: () => 0 });
  return chances;
}

function expectSolvedAsPlayed(state, command) {
  const played = byBruteForce(state, command);
  const solved = new Map(
    outcomesOf(campaign, state, [command]).map((end) => [differenceOf(state, end.state), end.chance]),
  );
  expect([...solved.keys()].sort()).toEqual([...played.keys()].filter((key) => played.get(key) > 0).sort());
  for (const [key, chance] of solved) expect(chance).toBeCloseTo(played.get(key), 10);
  return solved.size;
}

const from = (by, ids, range, more = {}) => ids.map((id) => contact(by, id, range, more));
const using = (...weapons) => ({ weapons, traits: ["courage"] });
const brave = { traits: ["courage"] };

describe("an order is solved as it is played", () => {
  test.each([
    [
      "a dodge against a rifle and a template",
      [ours(1), theirs(2), theirs(3, using("chain-rifle"))],
      [does(1, "dodge")],
      from(1, [2, 3], 15),
      [shoots(2, 1), shoots(3, 1, "chain-rifle")],
    ],
    [
      "a split burst with one answer",
      [ours(1, using("pistol")), theirs(2, brave), theirs(3, brave)],
      [
        shoots(1, 2, "pistol", {
          shots: [
            { target: 2, dice: 1 },
            { target: 3, dice: 1 },
          ],
        }),
      ],
      from(1, [2, 3], 8),
      [shoots(2, 1), shoots(3, 1)],
    ],
    [
      "a shotgun that is answered and dodged",
      [ours(1, using("light-shotgun")), theirs(2, brave), theirs(3, brave)],
      [shoots(1, 2, "light-shotgun", { splash: [3] })],
      from(1, [2, 3], 30),
      [shoots(2, 1), does(3, "dodge")],
    ],
    [
      "a shot into close combat",
      [ours(1, using("pistol")), theirs(2, { engaged: [3] }), ours(3, { engaged: [2] })],
      [shoots(1, 2, "pistol")],
      from(1, [2], 8),
      [],
    ],
    [
      "a shot at a jeep's passenger",
      [ours(1, using("panzerfaust")), theirs(2, { inside: 3 }), piece(3, "jeep", "b", { left: 1 })],
      [shoots(1, 2, "panzerfaust")],
      from(1, [2], 30),
      [shoots(2, 1)],
    ],
    [
      "a first strike, then the answers",
      [ours(1, { marker: 1, ...using("pistol") }), theirs(2), theirs(3)],
      [shoots(1, 2, "pistol")],
      from(1, [2, 3], 8),
      [shoots(2, 1), shoots(3, 1)],
    ],
    [
      "a coordinated order against one dodge",
      [ours(1, using("pistol")), ours(2, using("pistol")), theirs(3)],
      [shoots(1, 3, "pistol"), shoots(2, 3, "pistol")],
      [contact(1, 3, 8), contact(2, 3, 15)],
      [does(3, "dodge")],
    ],
    ["close combat with a parry", [ours(1), theirs(2, { wounds: 2 })], [stabs(1, 2)], from(1, [2], 0), [stabs(2, 1)]],
    [
      "a hack against two defences",
      [ours(1, { traits: ["hacker"] }), theirs(2, { traits: ["hacker"] }), theirs(3, { traits: ["hacker"], wip: 15 })],
      [does(1, "anti-hacker", 2)],
      from(1, [2, 3], 10),
      [does(2, "anti-hacker", 1), does(3, "hack-defence", 1)],
    ],
    [
      "a cautious step into a minefield",
      [ours(1), piece(2, "minefield", "none"), theirs(3)],
      [does(1, "cautious")],
      [contact(1, 2, 0), contact(1, 3, 30)],
      [shoots(3, 1, "rifle", { mode: 0 })],
    ],
  ])("%s", async (_, pieces, deeds, contacts, aros) => {
    const game = await tableOf(pieces);
    const commands = [order(deeds, contacts), react(...aros), second()];
    let { state } = game;
    for (const command of commands) {
      const step = declare(state, command);
      if (step.resolves) return expect(expectSolvedAsPlayed(state, command)).toBeGreaterThan(2);
      state = step.state;
    }
    throw new Error("The order never came to its dice");
  });

  test("with random numbers, one burst shared by two face-to-face rolls has the odds of its faces", () => {
    const dice = new GeneratorDice(12);
    for (let trial = 0; trial < 12; trial++) {
      const burstOf = (burst, reacting) => {
        const roll = { target: dice.face(27) - 3, burst, about: { tag: "test" } };
        return { owner: roll, roll, reacting };
      };
      const hubReacts = trial % 2 === 0;
      const sizes = [
        [2, 1, 1],
        [1, 2, 1],
        [1, 1, 1],
      ][trial % 3];
      const [hub, ...others] = sizes.map((burst, place) => burstOf(burst, (place === 0) === hubReacts));
      if (trial % 4 === 3) others[0] = { ...others[0], roll: { ...others[0].roll, target: hub.roll.target } };
      const rule = thrownFor((throws) => [
        others.map((other) => [throws.against(hub, other), throws.against(other, hub)]),
        throws.nearMisses(hub, 3),
      ]);
      const [solved, played] = [false, true].map(
        (plain) => new Map(enumerate(rule, { plain }).map(({ value, chance }) => [JSON.stringify(value), chance])),
      );
      for (const key of new Set([...solved.keys(), ...played.keys()]))
        expect(solved.get(key) ?? 0, key).toBeCloseTo(played.get(key) ?? 0, 11);
    }
  });
});

describe("the odds of a whole order", () => {
  const THREE = [2, 3, 4];
  /** The chance that at least `least` of three independent dice wound. */
  const ofThree = (one, least) => (least <= 2 ? 3 * one ** 2 * (1 - one) : 0) + one ** 3;

  async function underThreeAros(actor, first, weapon = "rifle", measures = {}, mode = 0) {
    const game = await tableOf([actor, ...THREE.map((id) => theirs(id, { weapons: [weapon] }))]);
    const aros = THREE.map((id) => shoots(id, 1, weapon, { mode }));
    const commands = [order(first, from(1, THREE, 30, measures)), react(...aros), second()];
    return forecastOf(campaign, game.state, commands);
  }

  test("three rifles fell a trooper of two wounds who moves in cover 18.5% of the time", async () => {
    const { tolls, margin } = await underThreeAros(ours(1, { wounds: 2 }), does(1, "move"), "rifle", { covered: true });
    // On 11: a critical, or one of 10 hits and then one of 9 failed saves.
    const expected = ofThree(1 / 20 + (10 / 20) * (9 / 20), 2);
    expect([margin, tolls.get(1).down, expected]).toEqual([
      undefined,
      expect.closeTo(expected, 12),
      expect.closeTo(0.185, 3),
    ]);
  });

  test("one dodge meets three rifles", async () => {
    const { tolls, means } = await underThreeAros(ours(1), does(1, "dodge"));
    let [down, dodged] = [0, 0];
    for (let face = 1; face <= 20; face++) {
      // PH 11 against 14. The rifles win a tie, and their critical beats everything.
      const hits = face === 11 ? 0 : face < 11 ? 14 - face : 13;
      down += (1 - (1 - (1 / 20 + (hits / 20) * (12 / 20))) ** 3) / 20;
      dodged += (face <= 11 ? (1 - (hits + 1) / 20) ** 3 : 0) / 20;
    }
    expect([tolls.get(1).down, means["1 dodge"], down]).toEqual([
      expect.closeTo(down, 12),
      expect.closeTo(dodged, 12),
      expect.closeTo(0.7, 1),
    ]);
  });

  test("a shot into close combat shows the friend's risk, and gets no star", async () => {
    const game = await tableOf([ours(1), theirs(2, { engaged: [3] }), ours(3, { engaged: [2] })]);
    const [unseen, seen] = [true, false].map((behind) =>
      adviceFor(game.state, newOrder("pool", [1], [contact(1, 2, 30, { behind })]), 1),
    );
    const downsIn = (advice) =>
      [2, 3].map((id) => advice.find(({ deed }) => deed.weapon === "rifle").tolls.get(id).down);
    // On 8: faces 9 to 14 hit the friend.
    const friend = 1 - (1 - (6 / 20) * (12 / 20)) ** 3;
    const foe = 1 - (1 - (1 / 20 + (7 / 20) * (12 / 20))) ** 3;
    expect(downsIn(unseen)).toEqual([foe, friend].map((down) => expect.closeTo(down, 12)));
    // A foe who sees it coming dodges, and then falls less often than the friend.
    expect(downsIn(seen)).toEqual([expect.closeTo(0.41, 2), expect.closeTo(friend, 12)]);
    expect(seen.filter(({ best, deed }) => best && deed.weapon === "rifle")).toEqual([]);
  });

  test("a split burst against four turrets is exact, and too much is a labelled estimate near the truth", async () => {
    const turrets = [2, 3, 4, 5];
    const game = await tableOf([
      ours(1, { weapons: ["hmg"], wounds: 2 }),
      ...turrets.map((id) => piece(id, "heavy-turret", "b")),
    ]);
    const burst = shoots(1, 2, "hmg", { shots: turrets.map((target) => ({ target, dice: 1 })) });
    const commands = [
      order(burst, from(1, turrets, 70)),
      react(...turrets.map((id) => shoots(id, 1, "spitfire"))),
      second(),
    ];
    const exact = forecastOf(campaign, game.state, commands);
    const estimate = forecastOf(campaign, game.state, commands, { branches: 100, plays: 1500 });
    expect([exact.margin, estimate.margin]).toEqual([undefined, expect.closeTo(0.0253, 4)]);
    for (const [id, { hurt }] of exact.tolls)
      expect(Math.abs(estimate.tolls.get(id).hurt - hurt)).toBeLessThan(1.5 * estimate.margin);
  });
});
