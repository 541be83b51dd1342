import { describe, expect, it } from "vitest";
import { GeneratorDice } from "../../dice/generator.ts";
import { resolve } from "../../dice/table.ts";
import { endingOf, type FightSetup, losesSkill, prepareFight } from "./fight.ts";
import { inOrder, openFight, playRound, playToTheEnd, type Tactics } from "./round.ts";

const HERO = { skill: 8, points: 20 };
const FOE = { skill: 8, points: 10 };
const DUEL: FightSetup = { kind: "shooting", hero: HERO, foes: [FOE] };

// The foe's two dice, then the hero's.
const WIN = [3, 3, 3, 4];
const TIE = [3, 4, 3, 4];
const LOSE = [3, 4, 3, 3];

/** Plays some rounds, which must use exactly these faces. */
function play(change: Partial<FightSetup>, faces: number[], tactics: Partial<Tactics> = {}, rounds = 1) {
  const fight = prepareFight({ ...DUEL, ...change });
  const given = { faces: faces.map((face) => ({ face, by: "table" as const })), answers: [] };
  const { result } = resolve((dice) => {
    let position = openFight(fight, dice);
    for (let n = 0; n < rounds; n++) position = playRound(fight, position, { ...inOrder(fight), ...tactics }, dice);
    return position;
  }, given);
  return { ...result, ending: endingOf(fight, result), losesSkill: losesSkill(fight, result) };
}

describe("an attack round", () => {
  it.each(["shooting", "vehicle"] as const)("in a %s fight costs the lower attack strength one die", (kind) => {
    expect(play({ kind }, [...WIN, 5])).toMatchObject({ hero: 20, foes: [5] });
    expect(play({ kind }, [...LOSE, 5])).toMatchObject({ hero: 15, foes: [10] });
    expect(play({ kind }, TIE)).toMatchObject({ hero: 20, foes: [10], round: 1, ending: undefined });
  });

  it("adds each side's SKILL and attack modifier", () => {
    expect(play({ hero: { ...HERO, skill: 9 } }, [...TIE, 1]).foes).toEqual([9]);
    expect(play({ hero: { ...HERO, modifier: -1 } }, WIN).foes).toEqual([10]);
    expect(play({ foes: [{ ...FOE, modifier: 2 }] }, [...WIN, 1]).hero).toBe(19);
  });

  it("adds the hero's STAMINA when shooting is played as printed", () => {
    expect(play({ asPrinted: true }, [6, 6, 1, 1, 4]).foes).toEqual([6]);
    expect(play({ asPrinted: true, kind: "vehicle" }, [6, 6, 1, 1, 4]).hero).toBe(16);
  });

  it("deals the damage that the paragraph gives, and never heals", () => {
    expect(play({ hero: { ...HERO, damage: 3 } }, WIN).foes).toEqual([7]);
    expect(play({ foes: [{ ...FOE, damage: "2d6+1" }] }, [...LOSE, 2, 3]).hero).toBe(14);
    expect(play({ foes: [{ ...FOE, damage: "1d6-3" }] }, [...LOSE, 1])).toMatchObject({ hero: 20, wounds: 0 });
  });

  it("kills the hero with the car", () => {
    expect(play({ kind: "vehicle", hero: { ...HERO, points: 2 } }, [...LOSE, 6])).toMatchObject({ ending: "dead" });
  });
});

describe("a hand fight", () => {
  const club = { ...FOE, damage: 3 };

  it("costs 1 STAMINA a bare-handed blow, and ends when one side has lost 6", () => {
    const blows = (count: number) => play({ kind: "hand" }, new Array(count).fill(WIN).flat(), {}, count);
    expect(blows(5)).toMatchObject({ foes: [5], ending: undefined });
    expect(blows(6)).toMatchObject({ foes: [4], ending: "won" });
  });

  it("tells a hero knocked out from a dead one", () => {
    const beaten = (points: number) =>
      play({ kind: "hand", hero: { ...HERO, points }, foes: [club] }, [...LOSE, ...LOSE], {}, 2);
    expect(beaten(7)).toMatchObject({ hero: 1, ending: "knocked-out" });
    expect(beaten(5)).toMatchObject({ hero: 0, ending: "dead" });
  });

  it("goes on past 6 when it is to the death", () => {
    expect(play({ kind: "hand", toTheDeath: true, foes: [club] }, [...LOSE, ...LOSE], {}, 2).ending).toBeUndefined();
  });
});

describe("several foes", () => {
  const foes = [{ ...FOE, points: 2 }, FOE, FOE];

  it("each meet a fresh roll, the target first, and only the target can be hurt", () => {
    const second = { choose: () => ({ target: 1, rocket: false }) };
    expect(play({ foes }, [...WIN, 4, ...WIN, ...LOSE, 3], second)).toMatchObject({ hero: 17, foes: [2, 6, 10] });
  });

  it("strike even as the target goes down", () => {
    expect(play({ foes }, [...WIN, 4, ...LOSE, 1, ...LOSE, 2])).toMatchObject({ hero: 17, foes: [0, 10, 10] });
  });

  it("stop the moment the hero is out", () => {
    expect(play({ foes, hero: { ...HERO, points: 3 } }, [...TIE, ...LOSE, 3]).ending).toBe("dead");
  });

  it("wait when they come one after another", () => {
    expect(play({ foes, inTurn: true }, [...WIN, 4, ...WIN, 1], {}, 2).foes).toEqual([0, 9, 10]);
    const jump = { choose: () => ({ target: 1, rocket: false }) };
    expect(() => play({ foes, inTurn: true }, TIE, jump)).toThrow("refusal.target");
  });
});

describe("a rocket", () => {
  const fire = { choose: () => ({ target: 0, rocket: true }) };

  it("destroys its target without a roll, while the other vehicles still fire", () => {
    const after = play({ kind: "vehicle", rockets: 4, foes: [FOE, FOE] }, [...LOSE, 2], fire);
    expect(after).toMatchObject({ hero: 18, foes: [0, 10], rockets: 3 });
  });

  it("is refused when none is left or the paragraph forbids it", () => {
    expect(() => play({ kind: "vehicle" }, [], fire)).toThrow("refusal.no-rocket");
    expect(() => play({ kind: "vehicle", rockets: 1, rocketsForbidden: true }, [], fire)).toThrow("rockets-forbidden");
  });
});

describe("a classic fight", () => {
  const classic = { kind: "classic", luck: 7 } as const;
  const always = { testsLuck: () => true };

  it("costs 2 STAMINA a hit", () => {
    expect(play(classic, [...WIN, ...LOSE], {}, 2)).toMatchObject({ hero: 18, foes: [8], luck: 7 });
  });

  it("makes a blow dealt 4 if lucky and 1 if not", () => {
    expect(play(classic, [...WIN, 3, 4], always)).toMatchObject({ foes: [6], luck: 6 });
    expect(play(classic, [...WIN, 4, 4], always)).toMatchObject({ foes: [9], luck: 6 });
  });

  it("makes a blow taken 1 if lucky and 3 if not", () => {
    expect(play(classic, [...LOSE, 3, 4], always)).toMatchObject({ hero: 19, luck: 6 });
    expect(play(classic, [...LOSE, 4, 4], always)).toMatchObject({ hero: 17, luck: 6 });
  });
});

describe("what paragraphs ask for", () => {
  it("a round limit leaves the fight undecided, unless the last round ends it", () => {
    expect(play({ rounds: 2 }, [...TIE, ...TIE], {}, 2).ending).toBe("undecided");
    expect(play({ rounds: 2 }, [...WIN, 6, ...WIN, 6], {}, 2).ending).toBe("won");
  });

  it("damage before the first round falls on the hero, then on each foe", () => {
    const ambush = { hero: { ...HERO, openingDamage: "1d6" }, foes: [{ ...FOE, openingDamage: "1d6+1" }] };
    expect(play(ambush, [2, 5], {}, 0)).toMatchObject({ hero: 18, foes: [4], round: 0 });
  });

  it("a hero hit more than once loses 1 SKILL for good", () => {
    expect(play({ lastingWound: true }, [...LOSE, 6, ...TIE], {}, 2).losesSkill).toBe(false);
    expect(play({ lastingWound: true }, [...LOSE, 1, ...LOSE, 1], {}, 2).losesSkill).toBe(true);
    expect(play({}, [...LOSE, 1, ...LOSE, 1], {}, 2).losesSkill).toBe(false);
  });

  it("a fight in which nobody can be hurt is called off", () => {
    const fight = prepareFight({ ...DUEL, hero: { ...HERO, damage: 0 }, foes: [{ ...FOE, damage: 0 }] });
    const { ending, position } = playToTheEnd(fight, fight.start, inOrder(fight), new GeneratorDice(1));
    expect(ending).toBe("undecided");
    expect(position.round).toBeLessThan(20);
  });
});
