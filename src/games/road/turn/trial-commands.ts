import { rollNotation } from "../../../dice/notation.ts";
import { parseNotation } from "../../../dice/parse-notation.ts";
import { opposedRoll, runRace, testLuck, testSkill } from "../../../rules/freeway/trials.ts";
import type { FreeRoll } from "../../../stored/fields.ts";
import type { Outcome, Trial } from "../../../stored/road/notebook.ts";
import type { RoadCommand } from "../../../stored/road.ts";
import type { Of } from "../../common.ts";
import type { RoadFact } from "../model/facts.ts";
import { gaugeOf, livingSheet, type RoadReferee, setScore } from "../model/hero.ts";
import { note } from "../notebook/note.ts";

const skillOf = (referee: RoadReferee): number => gaugeOf(livingSheet(referee), "skill").current;

export function titleOf(trial: Trial): RoadFact {
  if (trial.of === "race") return { tag: "road.race-to", goal: trial.goal };
  return { tag: trial.of === "opposed" ? "road.opposed" : `road.test-${trial.of}` };
}

function tryLuck(referee: RoadReferee): Outcome {
  const { lucky, luck } = testLuck(gaugeOf(livingSheet(referee), "luck").current, referee.dice);
  setScore(referee, "luck", luck);
  referee.count("passed", Number(lucky));
  referee.conclude({ tag: lucky ? "road.lucky" : "road.unlucky" });
  return lucky ? "pass" : "fail";
}

function trySkill(referee: RoadReferee): Outcome {
  const passed = testSkill(skillOf(referee), referee.dice);
  referee.count("passed", Number(passed));
  referee.conclude({ tag: passed ? "answer.pass" : "answer.fail" });
  return passed ? "pass" : "fail";
}

export const OUTCOMES = { win: "pass", tie: "tie", lose: "fail" } as const;

function contest(trial: Extract<Trial, { of: "opposed" | "race" }>, referee: RoadReferee): Outcome {
  const skill = skillOf(referee);
  const raced = (isWon: boolean): "win" | "lose" => (isWon ? "win" : "lose");
  const verdict =
    trial.of === "race" ? raced(runRace(trial, referee.dice)) : opposedRoll(skill, trial.rival, referee.dice);
  referee.conclude({ tag: `verdict.${verdict}` });
  return OUTCOMES[verdict];
}

export function playTrial(trial: Trial, referee: RoadReferee): Outcome {
  referee.announce(titleOf(trial), trial.of === "luck" ? "luck" : "trials");
  if (trial.of === "opposed" || trial.of === "race") return contest(trial, referee);
  return trial.of === "luck" ? tryLuck(referee) : trySkill(referee);
}

export function playRoll(notation: string, referee: RoadReferee): number {
  referee.announce({ tag: "journal.free-roll", notation }, "notation");
  const total = rollNotation(parseNotation(notation), referee.dice);
  referee.conclude({ tag: "dice.total", total });
  return total;
}

function trialIn(command: Of<RoadCommand, "test-luck" | "test-skill" | "opposed" | "race">): Trial {
  if (command.type === "opposed") return { of: "opposed", rival: command.rival };
  if (command.type === "race") return { of: "race", goal: command.goal, heroFirst: command.heroFirst };
  return { of: command.type === "test-luck" ? "luck" : "skill" };
}

export function test(command: Parameters<typeof trialIn>[0], referee: RoadReferee): void {
  const trial = trialIn(command);
  note(referee, { type: "test", trial }, playTrial(trial, referee));
}

export function roll({ notation }: FreeRoll, referee: RoadReferee): void {
  note(referee, { type: "roll", dice: notation }, playRoll(notation, referee));
}
