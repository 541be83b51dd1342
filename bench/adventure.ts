import { adventureIn } from "../src/api/adventure.ts";
import { Typed } from "../src/api/subjects/flags.ts";
import { item } from "../src/dice/fact.ts";
import { guidanceFor, prospectsOf } from "../src/games/road/index.ts";
import { sweepOf } from "../src/questions/fight.ts";
import type { FightKind } from "../src/rules/freeway/fight.ts";
import type { Terms } from "../src/stored/road/fight.ts";
import type { Notebook, Page, Step } from "../src/stored/road/notebook.ts";
import type { Figure, Subject } from "./figure.ts";
import { bestTime, sideBySide } from "./timing.ts";

const PARAGRAPHS = 400;
const FIGHTS = 30;

const termsOf = (fight: number, kinds: readonly FightKind[]): Terms => ({
  kind: item(kinds, fight % kinds.length),
  foes: Array.from({ length: fight % 3 === 2 ? 2 : 1 }, (_, foe) => ({
    skill: 6 + ((fight + foe) % 4),
    points: 8 + ((fight * 3 + foe) % 9),
  })),
});

/** Thirty stretches, each closed by a fight that only some ways go round. A third of the paragraphs fork. */
function notebookOf(kinds: readonly FightKind[], wound: Step): Notebook {
  const pages: Record<number, Page> = { [PARAGRAPHS]: { end: "win" } };
  const stretch = Math.floor(PARAGRAPHS / FIGHTS);
  for (let at = 1; at < PARAGRAPHS; at++) {
    const steps: Step[] = [];
    if (at % stretch === 0) steps.push({ type: "fight", terms: termsOf(at / stretch, kinds) });
    if (at % 20 === 7) steps.push(wound);
    const leap = at % 3 === 0 && at + 2 <= PARAGRAPHS;
    pages[at] = { steps, ways: [{ to: at + 1 }, ...(leap ? [{ to: at + 2 }] : [])] };
  }
  return { start: 1, pages };
}

const wound = (what: string): Step => ({ type: "change", what, amount: "2", gain: false });

const BOOKS: readonly [string, FightKind[], Step, Record<string, string>][] = [
  ["Car and rockets", ["vehicle"], wound("armour"), { car: "11/32", rockets: "4" }],
  ["Luck", ["classic"], wound("stamina"), { hero: "11/22", luck: "11" }],
  ["Luck and 10 meals", ["classic"], wound("stamina"), { hero: "11/22", luck: "11", "med-kits": "10" }],
  [
    "Car, rockets and STAMINA",
    ["vehicle", "shooting"],
    wound("stamina"),
    { hero: "11/30", car: "11/32", rockets: "4" },
  ],
];

/** Each fight for every hero that can be rolled up, as `odds fight` sweeps it. */
function sweepFights(kinds: readonly FightKind[]): void {
  for (let fight = 1; fight <= FIGHTS; fight++) {
    const { kind, foes } = termsOf(fight, kinds);
    const isClassic = kind === "classic";
    const input = { kind, foes, hero: { skill: 7, points: 14 }, rockets: kind === "vehicle" ? 4 : 0 };
    sweepOf(input, {
      heroSkill: [7, 12],
      heroPoints: isClassic ? [14, 24] : [26, 36],
      ...(isClassic && { luck: [7, 12] }),
    });
  }
}

export const subject: Subject = {
  title: `A notebook of ${PARAGRAPHS} paragraphs and ${FIGHTS} fights`,
  against: "Fights swept",
  *measure(): Iterable<Figure> {
    for (const [name, kinds, step, flags] of BOOKS) {
      const typed = new Typed();
      for (const [flag, value] of Object.entries(flags)) typed.add(flag, value);
      const { quest, rows } = adventureIn(notebookOf(kinds, step), typed);
      const { sheet } = item(rows, 0);
      const times = sideBySide(
        () => prospectsOf(quest, [sheet], {}),
        () => sweepFights(kinds),
        2,
      );
      yield { name, unit: "ms", ...times, target: { within: 10 } };
      if (!flags["med-kits"]) continue;
      guidanceFor(quest, { place: { paragraph: 1 }, sheet });
      const lookUp = bestTime(() => guidanceFor(quest, { place: { paragraph: 3 }, sheet }), 3);
      yield { name: "  then advice, against the solving", unit: "ms", ours: lookUp, theirs: times.ours };
    }
  },
};
