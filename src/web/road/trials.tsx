import { type ReactNode, useState } from "react";
import { gaugeOf, opposedSetUp, testSetUp } from "../../games/road/index.ts";
import { chanceOf } from "../../odds/enumerate.ts";
import { nameOfScore } from "../../rules/freeway/books.ts";
import { FIGHT_LIMITS } from "../../rules/freeway/fight.ts";
import { opposedRoll, testLuck, testSkill, type Verdict } from "../../rules/freeway/trials.ts";
import { ROAD_LIMITS } from "../../stored/road/sheet.ts";
import { LabLink } from "../game/lab-link.tsx";
import { Button } from "../parts/button.tsx";
import { Segments } from "../parts/choices.tsx";
import { Stepper } from "../parts/fields.tsx";
import { Form, Section } from "../parts/layout.tsx";
import { Option } from "../parts/odds.tsx";
import { useRemembered } from "../remembered.ts";
import { useWords } from "../settings.ts";
import { useSolved } from "../solver/solver.ts";
import { ScoreDialog } from "./scores.tsx";
import { useRoad } from "./use-road.ts";

export function TrialsPanel(): ReactNode {
  const t = useWords();
  const { sheet, run } = useRoad();
  const [{ rival, goal, heroFirst }, remember] = useRemembered("road-trials", { rival: 8, goal: 24, heroFirst: false });
  const [hurt, setHurt] = useState<string>();
  const skill = gaugeOf(sheet, "skill").current;
  const luck = gaugeOf(sheet, "luck").current;
  const opposed = (verdict: Verdict): number => chanceOf((dice) => opposedRoll(skill, rival, dice) === verdict);
  const race = useSolved("raceOdds", [{ goal, heroFirst }]);
  return (
    <>
      <Section title={t("tab.trials")} rule="luck">
        <Option
          title={t("road.test-luck")}
          hint={t("trial.luck", { luck })}
          chance={chanceOf((dice) => testLuck(luck, dice).lucky)}
          onClick={() => run({ type: "test-luck" })}
        />
        <Option
          title={t("road.test-skill")}
          hint={t("trial.skill", { skill })}
          chance={chanceOf((dice) => testSkill(skill, dice))}
          onClick={() => run({ type: "test-skill" })}
        />
        <div className="row">
          <LabLink setUp={testSetUp(luck)} about={t("score.luck")} />
          <LabLink setUp={testSetUp(skill)} about={t("score.skill")} />
        </div>
      </Section>
      <Section title={t("trial.subtract")} rule="roll-and-subtract">
        <div className="row">
          {Object.keys(sheet.scores).map((score) => (
            <Button key={score} onClick={() => setHurt(score)}>
              {t.title(nameOfScore(score))}
            </Button>
          ))}
        </div>
        {hurt && <ScoreDialog score={hurt} onClose={() => setHurt(undefined)} />}
      </Section>
      <Section title={t("road.opposed")} rule="trials">
        <Form onSubmit={() => run({ type: "opposed", rival })}>
          <Stepper
            label={t("trial.rival")}
            max={FIGHT_LIMITS.skill}
            value={rival}
            onChange={(value) => remember({ rival: value })}
          />
          <Option
            submits
            title={t("trial.oppose", { skill, rival })}
            hint={t("trial.or-else", { tie: opposed("tie"), lose: opposed("lose") })}
            chance={opposed("win")}
          />
          <LabLink setUp={opposedSetUp(skill, rival)} />
        </Form>
      </Section>
      <Section title={t("trial.race")} rule="trials">
        <Form onSubmit={() => run({ type: "race", goal, heroFirst })}>
          <div className="pair">
            <Stepper
              label={t("trial.goal")}
              min={1}
              max={ROAD_LIMITS.goal}
              value={goal}
              onChange={(value) => remember({ goal: value })}
            />
            <Segments
              label={t("trial.first")}
              value={heroFirst ? "you" : "rival"}
              options={["you", "rival"]}
              nameOf={(id) => t(`trial.first-${id}`)}
              onChange={(id) => remember({ heroFirst: id === "you" })}
            />
          </div>
          <Option submits title={t("road.race-to", { goal })} chance={race.value} />
        </Form>
      </Section>
    </>
  );
}
