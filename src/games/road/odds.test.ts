import fc from "fast-check";
import { expect, test } from "vitest";
import { attack, fight, HIT, HURT, onTheRoad, rocket } from "../../../tests/support/road.ts";
import { SEEDED } from "../../../tests/support/rule-checks.ts";
import { prospectOf } from "../../engine/advice.ts";
import { adjudicate } from "../../engine/command.ts";
import { Playing } from "../../engine/playing.ts";
import { bestAmong } from "../../engine/worth.ts";
import { walk } from "../../odds/enumerate.ts";
import { FIGHT_KINDS } from "../../rules/freeway/fight.ts";
import { road } from "./game.ts";

/** Each fighter's points, read off the sheet. */
const pointsIn = ({ sheet: { scores, encounter } }) => [
  scores[encounter.terms.kind === "vehicle" ? "armour" : "stamina"].current,
  ...encounter.positions.at(-1).foes,
];

function bruteForce(state, command) {
  const before = pointsIn(state);
  const { terms, points } = state.sheet.encounter;
  const starts = [points, ...terms.foes.map((foe) => foe.points)];
  const tolls = before.map(() => ({ down: 0, harm: {} }));
  const visit = (after, chance) => {
    pointsIn(after).forEach((left, place) => {
      const lost = before[place] - left;
      tolls[place].harm[lost] = (tolls[place].harm[lost] ?? 0) + chance;
      if (left === 0 || (terms.kind === "hand" && starts[place] - left >= 6)) tolls[place].down += chance;
    });
  };
  walk((dice) => new Playing(road, state, dice).run(road, command), visit, {
    policy: (question) => road.usualAnswer(question, state),
  });
  return tolls;
}

test("the odds of a round are those of playing it down every branch", async () => {
  const upTo = (min, max) => fc.integer({ min, max });
  const foe = fc.tuple(upTo(6, 11), upTo(1, 8), fc.constantFrom({}, { damage: "1d3" }, { damage: "6" }));
  const foes = fc.array(foe, { minLength: 1, maxLength: 3 });
  const property = fc.asyncProperty(
    fc.constantFrom(...FIGHT_KINDS),
    foes,
    upTo(1, 12),
    fc.boolean(),
    fc.nat(),
    async (kind, foes, points, inTurn, pick) => {
      const game = await onTheRoad({ stamina: [points, 20], armour: [points, 25] });
      await game.roll(fight(kind, foes, { inTurn }));
      const rounds = road.choices(game.state).filter(({ type }) => type === "round");
      const round = rounds[pick % rounds.length];
      const { tolls, margin } = prospectOf(road, game.state, round);
      expect(margin).toBeUndefined();
      bruteForce(game.state, round).forEach(({ down, harm }, place) => {
        const toll = tolls.get(place + 1) ?? { down: 0, harm: { 0: 1 } };
        expect(toll.down).toBeCloseTo(down, 12);
        expect(Object.keys(toll.harm)).toEqual(Object.keys(harm));
        for (const lost in harm) expect(toll.harm[lost]).toBeCloseTo(harm[lost], 12);
      });
    },
  );
  await fc.assert(property, { ...SEEDED, numRuns: 30 });
});

test("a round against six foes is exact", async () => {
  const game = await onTheRoad();
  await game.play(fight("shooting", Array(6).fill([9, 10])));
  const { tolls, margin } = prospectOf(road, game.state, attack(), { branches: 20_000 });
  expect(margin).toBeUndefined();
  // At equal SKILL, 2d6 beat 2d6 in 575 throws of 1296.
  expect(tolls.get(1).hurt).toBeCloseTo(1 - (721 / 1296) ** 6, 12);
  expect(tolls.get(2).hurt).toBeCloseTo(575 / 1296, 12);
});

test("playing to the end is an estimate, and is worth the solver's chance", async () => {
  const game = await onTheRoad();
  await game.play(fight("shooting", [[8, 14]]));
  const { tolls, margin, worth } = prospectOf(road, game.state, { type: "finish" }, { plays: 400 });
  expect(worth.value).toBeCloseTo(0.9756, 4);
  expect(Math.abs(tolls.get(2).down - 0.9756)).toBeLessThan(margin);
});

test("the star goes to the rocket that wins, unless it is kept in reserve", async () => {
  const game = await onTheRoad({ armour: 5 }, { rockets: 1 });
  await game.play(fight("vehicle", [[12, 30]]));
  const starred = () => {
    const choices = road.choices(game.state);
    return choices[bestAmong(choices.map((choice) => road.worthOf(game.state, choice, undefined)))];
  };
  expect(starred()).toEqual(rocket());
  await game.play({ type: "keep", rockets: 1, luck: 0 });
  expect(starred()).toEqual(attack());
});

test("the choices follow the adventure, each is legal, and none is left at its end", async () => {
  const types = (state) =>
    road.choices(state).map((command) => {
      expect(adjudicate(road, state, { command, override: false, faces: [], answers: [] }).status).not.toBe("refused");
      return command.type;
    });
  expect(types(road.start)).toEqual(["begin", "begin", "begin", "begin"]);
  const game = await onTheRoad({ stamina: 4 });
  expect(types(game.state)).toEqual(["test-luck", "test-skill"]);
  await game.play(fight("shooting", [[8, 1]]));
  expect(types(game.state)).toEqual(["round", "finish", "break-off"]);
  await game.play(attack(), [...HURT, 1]);
  await game.play(attack(), [...HIT, 1]);
  expect(types(game.state)).toEqual(["test-luck", "test-skill", "dose"]);
  await game.play(fight("shooting", [[8, 9]]));
  expect(road.pieces(game.state).map(({ id }) => id)).toEqual([1, 3]);
  await game.play(attack(), [...HURT, 6]);
  expect([types(game.state), road.isOver(game.state)]).toEqual([[], true]);
});
