import { opposedRoll, runRace, testLuck, testSkill } from "../../../rules/freeway/trials.ts";
import type { RoadCommand } from "../../../stored/road.ts";
import type { Of } from "../../common.ts";
import { gaugeOf, livingSheet, type RoadReferee, setScore } from "../model/hero.ts";

const skillOf = (referee: RoadReferee): number => gaugeOf(livingSheet(referee), "skill").current;

export function tryLuck(_: unknown, referee: RoadReferee): void {
  referee.announce({ tag: "road.test-luck" }, "luck");
  const { lucky, luck } = testLuck(gaugeOf(livingSheet(referee), "luck").current, referee.dice);
  setScore(referee, "luck", luck);
  referee.count("passed", Number(lucky));
  referee.conclude({ tag: lucky ? "road.lucky" : "road.unlucky" });
}

export function trySkill(_: unknown, referee: RoadReferee): void {
  referee.announce({ tag: "road.test-skill" }, "trials");
  const passed = testSkill(skillOf(referee), referee.dice);
  referee.count("passed", Number(passed));
  referee.conclude({ tag: passed ? "answer.pass" : "answer.fail" });
}

export function oppose({ rival }: Of<RoadCommand, "opposed">, referee: RoadReferee): void {
  referee.announce({ tag: "road.opposed" }, "trials");
  referee.conclude({ tag: `verdict.${opposedRoll(skillOf(referee), rival, referee.dice)}` });
}

export function race(command: Of<RoadCommand, "race">, referee: RoadReferee): void {
  referee.announce({ tag: "road.race-to", goal: command.goal }, "trials");
  livingSheet(referee);
  referee.conclude({ tag: runRace(command, referee.dice) ? "verdict.win" : "verdict.lose" });
}
