import { describe, expect, test } from "vitest";
import { armed, atTheTable, edit, shooters, shot, volley } from "../../../../tests/support/firefight.ts";
import { expectNear } from "../../../../tests/support/rule-checks.ts";
import { playQuietly } from "../../../engine/playing.ts";
import { walk } from "../../../odds/enumerate.ts";
import { firefight } from "../game.ts";
import { shellOf } from "../model/charges.ts";
import { attackOdds, blastTolls } from "./attack-odds.ts";
import { attackTable } from "./attack-table.ts";
import { estimateFight } from "./estimate.ts";
import { roundRisks } from "./round-risks.ts";
import { crossingOdds } from "./run-odds.ts";

const PISTOL = armed("light-pistol");
const SMG = armed("submachine-gun");

/** Plays the commands down every branch, and gives the mean of each measure of the final state. */
function meansOfPlaying(start, commands, measure) {
  const means = {};
  const rule = (dice) => {
    return commands.reduce((state, command) => playQuietly(firefight, state, command, dice), start);
  };
  walk(rule, ({ characters }, chance) => {
    for (const [key, value] of Object.entries(measure(characters))) means[key] = (means[key] ?? 0) + chance * value;
  });
  return means;
}

/** Each row, with the chance of felling the first target. */
function tableOf({ state }, shooterIds, [target, ...others], line = []) {
  const attack = (mode, aim?) =>
    shooterIds.length > 1
      ? volley(shooterIds, [target, ...others], mode, { aim, line })
      : shot(mode, { target, aim, line });
  return attackTable(state, attack("single")).map((row) => ({
    ...row,
    fells: attackOdds(state, attack(row.mode, row.aim)).tolls.get(target)?.falls ?? 0,
  }));
}

const rowOf = (table, mode, aim?) => table.find((row) => row.mode === mode && row.aim === aim);

function expectMeans(odds, expected) {
  for (const [key, value] of Object.entries(expected)) expectNear(odds[key], value, 1e-12, key);
}

describe("the odds of an attack", () => {
  test("are those worked by hand for one die against one", async () => {
    const game = await atTheTable([{ war: 1, ...PISTOL }, { gymnastics: 1, wounds: 3 }, {}, {}]);
    // A success (1/2) that is not both seen (2/6) and parried (1/2). A miss finds someone unless both pass.
    const hit = (1 / 2) * (1 - 1 / 6);
    const expected = { hit, damage: 2 * hit, pain: 2 * hit, fells: hit, cartridges: 1, strays: (1 - hit) * (3 / 4) };
    expectMeans(rowOf(tableOf(game, [1], [2], [3, 4]), "single"), expected);
  });

  test.each(["submachine-gun", "heavy-revolver", "blunt-object", "cannon"])(
    "with a %s are those of playing each row",
    async (weapon) => {
      const target = { gymnastics: 1, armour: 1, wounds: 1 };
      const game = await atTheTable([
        { war: 4, aiming: true, ...armed(weapon) },
        target,
        { cover: "third" },
        { destiny: 4 },
      ]);
      for (const row of tableOf(game, [1], [2], [3, 4]).filter(({ hindrance }) => !hindrance)) {
        const played = meansOfPlaying(
          game.state,
          [shot(row.mode, { aim: row.aim, line: [3, 4] })],
          ([a, b, ...line]) => ({
            damage: b.wounds - 1,
            pain: b.pain,
            fells: Number(b.wounds >= 5 || b.pain >= 6),
            cartridges: game.state.characters[0].weapons[0].loaded - a.weapons[0].loaded,
            strays: line.filter(({ wounds }) => wounds > 0).length,
          }),
        );
        expectMeans(row, played);
      }
    },
  );

  test("of a volley leave out the fallen and the sheltered, as playing it does", async () => {
    const targets = [{ cover: "full" }, { wounds: 6 }, { armour: 1 }, { gymnastics: 1 }];
    const game = await atTheTable([PISTOL, { out: true, ...PISTOL }, armed("heavy-revolver"), ...targets]);
    const played = meansOfPlaying(game.state, [volley([1, 2, 3], [4, 5, 6, 7], "rapid")], (all) => ({
      damage: all[5].wounds + all[6].wounds,
    }));
    expectMeans(rowOf(tableOf(game, [1, 2, 3], [4, 5, 6, 7]), "rapid"), { ...played, cartridges: 2 + 1 });
  });

  test("of a volley spare each target the stray bullets of their own shot", async () => {
    const blind = { war: 0, ...SMG };
    const { state } = await atTheTable([blind, blind, {}, { destiny: 5 }]);
    // Neither can hit, and each burst asks two tests of the other target only.
    const { tolls } = attackOdds(state, volley([1, 2], [3, 4], "short-burst", { line: [3, 4] }));
    expectMeans([tolls.get(3).hurt, tolls.get(4).hurt], [1 - 1 / 4, 1 - 25 / 36]);
  });

  test("mark the best choice that would not be refused", async () => {
    const game = await atTheTable([SMG, {}]);
    const best = () => tableOf(game, [1], [2]).filter((row) => row.best);
    expect(best()).toMatchObject([{ mode: "long-burst", aim: undefined }]);
    await game.play(edit(1, armed("submachine-gun", { loaded: 1 })));
    expect(best()).toMatchObject([{ mode: "single" }]);
    await game.play(edit(2, { cover: "full" }));
    expect(best()).toMatchObject([{ mode: "melee" }]);
    expect(rowOf(tableOf(game, [1], [2]), "single").hindrance.tag).toBe("refusal.full-cover");
  });

  test("never mark hand to hand for a gun that only needs reloading", async () => {
    const game = await atTheTable([armed("rocket-launcher", { loaded: 0 }), {}]);
    expect(tableOf(game, [1], [2]).filter((row) => row.best)).toEqual([]);
  });

  test("of four submachine guns on one target stop when it falls", async () => {
    const { state } = await atTheTable([SMG, SMG, SMG, SMG, {}]);
    const { damage, cartridges, margin } = attackOdds(state, volley([1, 2, 3, 4], [5], "long-burst"));
    expectNear(damage, 5.1, 0.05);
    expectNear(cartridges, 15.4, 0.05);
    expect(margin).toBeUndefined();
  });

  test("take the star from a burst that would mow down friends in the line", async () => {
    const friend = { side: "us", wounds: 4 };
    const game = await atTheTable([{ side: "us", ...SMG }, { side: "them", ...PISTOL }, friend, friend]);
    const best = (line) => tableOf(game, [1], [2], line).find((row) => row.best);
    expect(best([]).mode).toBe("long-burst");
    expect(best([3, 4]).mode).not.toMatch(/burst/);
    expect([best([]).worth.why.tag, best([3, 4]).worth.why.others > 0]).toEqual(["why.free", true]);
  });

  test("never count felling someone who is already down", async () => {
    expect(rowOf(tableOf(await atTheTable([PISTOL, { wounds: 5 }]), [1], [2]), "single").fells).toBe(0);
  });
});

test("a blast's toll is one Destiny test for each point of its ring", async () => {
  const { state } = await atTheTable([{ wounds: 2 }, { destiny: 5 }, {}]);
  const victims = [5, 10, 21].map((distance, place) => ({ id: place + 1, distance }));
  const charge = "offensive-grenade";
  const [near, far, clear] = blastTolls(state, { type: "explode", charge, victims }, charge, victims);
  // Three or four failures out of four: 5 ways in 16.
  expectMeans(near, { tests: 4, damage: 2, pain: 2, fells: 5 / 16 });
  expectMeans(far, { tests: 2, damage: 2 / 6, fells: 0 });
  expectMeans(clear, { tests: 0, damage: 0 });
});

test("a thrown charge's toll counts the throw", async () => {
  const { state } = await atTheTable([{ wounds: 2 }, { war: 2 }]);
  const [charge, victims] = ["offensive-grenade", [{ id: 1, distance: 5 }]];
  const command = { type: "explode", charge, victims, thrower: { id: 2, gmBonus: 0, difficulty: 1 } };
  // One success on two dice: 3 times in 4.
  expectMeans(blastTolls(state, command, charge, victims)[0], { tests: 4, damage: 1.5, fells: (3 / 4) * (5 / 16) });
});

test("a shell's toll on those nearby counts the shot", async () => {
  const { state } = await atTheTable([{ war: 1, ...armed("rocket-launcher") }, { gymnastics: 0 }, {}]);
  const nearby = [{ id: 3, distance: 12 }];
  const command = shot("single", { nearby });
  const played = meansOfPlaying(state, [command], (all) => ({ damage: all[2].wounds }));
  expect(played.damage).toBeGreaterThan(0);
  expectMeans(blastTolls(state, command, shellOf(state.characters[0], "single"), nearby)[0], played);
});

test.each(["single", "rapid", "short-burst"])("in %s fire, only those who are alike share a toll", async (mode) => {
  const crowd = [{ wounds: 4 }, { wounds: 4 }, { pain: 5 }, {}];
  const { state } = await atTheTable([{ war: 1, ...SMG }, { gymnastics: 0 }, ...crowd]);
  const command = shot(mode, { line: [3, 4, 5, 6] });
  const falls = ({ wounds, pain }) => Number(wounds >= 5 || pain >= 6);
  const played = meansOfPlaying(state, [command], (all) => all.slice(2).map(falls));
  const { tolls } = attackOdds(state, command);
  expectMeans(
    command.line.map((id) => tolls.get(id).falls),
    played,
  );
});

describe("the odds of running", () => {
  const leg = (rounds, cover = "open") => ({ rounds, cover, hidden: "no" });
  const zoneOf = async (scene) => (await atTheTable([{ running: true }], scene)).state;

  test("multiply over legs and over runners", async () => {
    const odds = crossingOdds([leg(2), leg(1, "two-thirds")], await zoneOf({ shooters: [shooters(5, 1)] }), 12);
    const one = (26 / 36) ** 2 * (35 / 36);
    expectMeans(odds, { one, squad: one ** 12, mean: 21 / 36 });
  });

  test("are those of playing the rounds, as shooters fall and run dry", async () => {
    const groups = [shooters(12, 1, { losses: 5 }), shooters(4, 1, { magazines: 1 })];
    const zone = await zoneOf({ shooters: groups, machineGun: "far", roundSeconds: 15 });
    const round = { type: "run-round" };
    const played = meansOfPlaying(zone, [round, edit(1, { cover: "third" }), round], ([{ impacts }]) => ({
      one: Number(impacts === 0),
      mean: impacts,
    }));
    expectMeans(crossingOdds([leg(1), leg(1, "third")], zone, 1), played);
  });

  test("in the next round follow each runner's cover and light fire's count", async () => {
    const runners = [0, 1, 2].map((openRounds) => ({ ...leg(1), openRounds }));
    const hidden = { ...leg(1), hidden: "soft", openRounds: 1 };
    const risks = roundRisks([...runners, hidden], await zoneOf({ shooters: [shooters(2, 6)] }));
    expectMeans(risks, [0, 3 / 36, 0, 10 / 36]);
  });
});

describe("an estimate", () => {
  test("of a duel to the first hit has the first shooter's edge within its margin, and never varies", async () => {
    const duellist = { war: 1, gymnastics: 0, wounds: 4, ...armed("light-revolver") };
    const { state } = await atTheTable(["x", "y", "crowd"].map((side) => ({ side, ...duellist })));
    const estimate = estimateFight(state, ["x", "y"]);
    const [first, second] = estimate.sides;
    // Each shot ends it one time in two: 1/2 + 1/8 + 1/32...
    expectNear(first.wins.value, 2 / 3, first.wins.margin);
    expectNear(first.wins.margin, 1.96 * Math.sqrt(2 / 9 / estimate.fights), 1e-3);
    expectMeans(
      { wins: second.wins.value, fallen: first.fallen.value },
      { wins: 1 - first.wins.value, fallen: 1 - first.wins.value },
    );
    expect(estimate.sides).toHaveLength(2);
    expect(estimateFight(state, ["x", "y"])).toEqual(estimate);
  });

  test("gives no winner when nobody can be hurt", async () => {
    const { state } = await atTheTable(["x", "y"].map((side) => ({ side, armour: 9, ...PISTOL })));
    expect(estimateFight(state, ["x", "y"]).sides.map(({ wins }) => wins.value)).toEqual([0, 0]);
  });
});
