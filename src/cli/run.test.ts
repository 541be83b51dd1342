import { execFileSync, spawnSync } from "node:child_process";
import { describe, expect, test } from "vitest";
import { json, mitraille } from "../../tests/support/command.ts";
import { SUBJECTS } from "../api/subjects/subject.ts";

const sum = (chances) => Object.values(chances).reduce((total, chance) => total + chance, 0);

describe("odds", () => {
  test("dice take any dash and any spacing", async () => {
    const odds = await json("odds dice 2 d6 – 1");
    expect(odds.mean).toBeCloseTo(6, 12);
    expect(odds.distribution[1]).toBeCloseTo(1 / 36, 15);
    expect((await json("odds dice -1d6")).mean).toBeCloseTo(-3.5, 12);
  });

  test("dice that other rollers read otherwise get a hint, which stays out of the JSON", async () => {
    expect((await mitraille("odds dice 7d10>=6")).out).toContain("write cs>=6");
    expect((await mitraille("roll dice 2d10>=6 --dice 3,4")).out).toContain("write cs>=6");
    const { out, err } = await mitraille("odds dice d66 --json");
    expect(Object.keys(JSON.parse(out))).toEqual(["mean", "distribution"]);
    expect(err).toContain("write d(66)");
  });

  test("a duel matches icepool 2.2.2", async () => {
    const odds = await json("odds fight --kind shooting --hero 9/30 --foe 8/14");
    expect(odds.win).toBeCloseTo(0.975565748679784, 12);
    expect(odds.remaining[30]).toBeCloseTo(0.134569594687652, 12);
    expect(odds.win + odds.lose + odds.undecided).toBeCloseTo(1, 12);
  });

  test("--play in-order keeps to the typed order, and best play does better", async () => {
    const fight = "odds fight --kind shooting --hero 10/32 --foe 8/12 --foe 7/11 --foe 9/14";
    expect((await json(`${fight} --play in-order`)).win).toBeCloseTo(0.511183978154766, 12);
    const best = await json(fight);
    expect(best.win).toBeCloseTo(0.552585648441956, 12);
    expect(best.advice.map(({ win }) => win)).toEqual(best.advice.map(({ win }) => win).sort((a, b) => b - a));
  });

  test("a rocket makes a lone vehicle a certain victory, and is kept for last", async () => {
    const { win, advice } = await json("odds fight --kind vehicle --hero 9/30 --foe 8/14 --rockets 1");
    expect(win).toBe(1);
    expect(advice.map(({ rocket }) => rocket)).toEqual([false, true]);
  });

  test("one call prints the whole of Iain Johnston's table", async () => {
    const { out } = await mitraille("odds fight --kind classic --hero 2..22/1..24 --foe 12/1..24 --luck 0..12 --csv");
    const [head, ...rows] = out.trimEnd().split("\n");
    expect(head).toBe("hero_skill,hero_points,luck,foe_skill,foe_points,win");
    expect(rows).toHaveLength(157_248);
    const win = (cell) => Number(rows.find((row) => row.startsWith(`${cell},`)).split(",")[5]);
    expect(Math.abs(win("10,24,12,12,12") - 0.7763671)).toBeLessThan(1e-7);
    expect(Math.abs(win("12,14,7,12,14") - 0.5854472)).toBeLessThan(1e-7);
  });

  test("a barrage matches icepool 2.2.2", async () => {
    const odds = await json("odds barrage --density very-dense --machine-gun far --rounds 6 --runners 12");
    expect(odds.impacts[147]).toBeCloseTo(0.0360321452046439, 12);
    expect(odds.mean).toBeCloseTo(147, 9);
  });

  test("shooters, their weapons and their training give the density", async () => {
    const density = async (flags) => (await json(`odds barrage --magazine-every 1 ${flags}`)).density;
    expect(await density("--shooters 3")).toBe("medium");
    expect(await density("--shooters 3 --automatic")).toBe("dense");
    expect(await density("--shooters 15 --untrained")).toBe("dense");
    expect(await density("--shooters 0")).toBe("none");
  });

  test("a shot by hand: one die against a target that is aware one time in two, with one die", async () => {
    const odds = await json("odds shot --weapon submachine-gun --mode short-burst --skill 1 --defence 1 --cover");
    expect(odds.hit).toBeCloseTo(0.5 * (1 - 0.5 * 0.5), 12);
    expect(odds.damage[3]).toBeCloseTo(odds.hit, 12);
    expect(odds).toMatchObject({ cartridges: 3, strayTests: 2 });
  });

  test("a blast counts radioactivity among its tests", async () => {
    const odds = await json("odds blast --explosive a-bomb --distance 90");
    expect(odds.tests).toBe(3 + 4);
    expect(odds.damage[0]).toBeCloseTo(0.5 ** 7, 12);
  });

  test("a typed target is final, and cover still helps the save", async () => {
    const odds = await json("odds exchange --active target=10,damage=13,ammo=ap --reactive arm=3,cover");
    expect(odds.byActive[1]).toBeCloseTo(1 / 20 + (9 / 20) * ((13 - 2 - 3) / 20), 12);
    expect(odds.nothing + sum(odds.byActive)).toBeCloseTo(1, 12);
  });

  test("profile, weapon, range and cover give the target, and a turret answers with its whole burst", async () => {
    const named = await json(
      "odds exchange --active profile=guerrilla,weapon=rifle --reactive profile=light-turret,cover --range 30",
    );
    const typed = await json(
      "odds exchange --active target=10,burst=3,damage=13,arm=1 --reactive target=13,burst=3,damage=13,arm=2,cover",
    );
    expect([named.byActive, named.byReactive]).toEqual([typed.byActive, typed.byReactive]);
    expect(named.states.reactive.destroyed).toBeCloseTo(sum(named.byActive), 12);
  });

  test("a person gets the answer, its modifiers and a chart", async () => {
    const { out } = await mitraille("odds shot --weapon heavy-pistol --mode rapid --with laser");
    expect(out).toMatch(/^Hit \d/);
    expect(out).toContain("rapid fire +1, laser sight +1");
    expect(out).toContain("█");
  });
});

describe("roll", () => {
  test("the table's dice are taken in the rule's order: the foe's, the hero's, then damage", async () => {
    const result = await json("roll fight --kind shooting --hero 9/30 --foe 8/4 --dice 6,6,1,1,5,1,1,6,6,4");
    expect(result).toMatchObject({ ending: "won", rounds: 2, remaining: 25 });
  });

  test("your own base game's results replace the stand-in's dice", async () => {
    expect(await json("roll shot --weapon heavy-revolver --results 3,0,1")).toMatchObject({
      hit: true,
      damage: 4,
      dice: [],
    });
  });

  test.each(Object.keys(SUBJECTS))(
    "each example of %s runs in both languages, and its dice replay it",
    async (name) => {
      for (const example of (await SUBJECTS[name].load()).subject.examples) {
        const seeded = await json(`roll ${name} ${example} --seed 5`);
        expect(await json(`roll ${name} ${example} --dice ${seeded.dice} --lang fr`)).toEqual(seeded);
        for (const line of [`odds ${name} ${example}`, `roll ${name} ${example} --seed 5`, `roll ${name} --help`]) {
          const [en, fr] = [await mitraille(line), await mitraille(line, { LANG: "fr_FR.UTF-8" })];
          expect([en.code, fr.code]).toEqual([0, 0]);
          expect(en.out + fr.out).not.toMatch(/⟨|undefined|NaN/);
          expect(fr.out).not.toBe(en.out);
        }
      }
    },
  );
});

test("French commands, flags and names mean the same", async () => {
  expect(await json('probas tir --arme "fusil de guerre" --mode "rafale courte" --compétence 4')).toEqual(
    await json("odds shot --weapon assault-rifle --mode short-burst --skill 4"),
  );
});

test.each([
  ["odds shot --weapon asault", "Did you mean assault-rifle?"],
  ["odds shot --weapon bow --mode rapid", "has no mode rapid fire"],
  ["odds shot --weapon shotgun --with silencer", "does not take silencer"],
  ["odds shot --weapon bow --skill -1", "not “-1”"],
  ["odds shot --weapon bow --skill many", "--skill takes a number"],
  ["odds shot --wepon bow", "Did you mean --weapon?"],
  ["odds shot", "--weapon"],
  ["odds dise 2d6", "Did you mean dice?"],
  ["odds dice d1!", "explode for ever"],
  ["odds dice 2d6+", "ends too soon"],
  ["odds dice 99999d6", "number of dice"],
  ["roll dice 2d6 --dice 7,1", "A d6 cannot show 7"],
  ["roll dice 2d6 --dice 1,2,3", "Too many dice"],
  ["roll dice 2d6 --dice 1,2 --seed 1", "not both"],
  ["roll fight --kind hand --hero 9/9 --foe 9/9 --dice 1,2,3", "The hero attacks"],
  ["roll fight --kind hand --hero 7..9/9 --foe 9/9", "a roll is one fight"],
  ["odds fight --kind hand --hero 9 --foe 9/9", "such as 9/30"],
  [`odds fight --kind shooting --hero 12/36 ${"--foe 9/30 ".repeat(11)}`, "--play in-order"],
  ["odds barrage --shooters 5", "--magazine-every"],
  ["odds exchange --active target=12,burst=500", "burst"],
  ["odds exchange --active target=12,ammo=AP+DB", "Unknown ammunition"],
  ["odds exchange --active weapon=rifle", "has no BS"],
])("%s is refused with its cause", async (line, cause) => {
  const { code, out, err } = await mitraille(`${line} --json`);
  expect({ code, out }).toEqual({ code: 2, out: "" });
  expect(err).toContain(cause);
});

test("colour needs a terminal, and NO_COLOR turns it off", async () => {
  expect((await mitraille("odds dice d6", {}, true)).out).toContain("\x1b[");
  expect((await mitraille("odds dice d6", { NO_COLOR: "1" }, true)).out).not.toContain("\x1b[");
  expect((await mitraille("odds dice d6", {})).out).not.toContain("\x1b[");
});

test("the built command exits with 2 on bad input, and quietly on a closed pipe", () => {
  expect(spawnSync("node", ["dist/cli/main.js", "odds", "dice", "x"]).status).toBe(2);
  const sweep = "node dist/cli/main.js odds fight --kind hand --hero 1..40/1..40 --foe 1..20/5 --csv";
  const first = execFileSync("bash", ["-o", "pipefail", "-c", `${sweep} | head -1`], { encoding: "utf8" });
  expect(first).toBe("hero_skill,hero_points,luck,foe_skill,foe_points,win\n");
});

test("the range of a roll is its true one, even where a chance is too small to hold", async () => {
  expect((await mitraille("odds dice 100d100")).out).toMatch(/from 100 to 10,?000/);
  expect((await mitraille("odds dice 1d6!")).out).toMatch(/^Mean 4.2$/m);
});

test("help lists only the flags that a command takes, with French blanks in French", async () => {
  expect((await mitraille("roll fight --help")).out).not.toMatch(/--csv|--results/);
  expect((await mitraille("roll shot --help --lang fr")).out).toMatch(/--pack <FICHIER>.*--results/s);
});
