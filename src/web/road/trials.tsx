import type { ReactNode } from "react";
import { gaugeOf, opposedSetUp, testSetUp } from "../../games/road/index.ts";
import { chanceOf } from "../../odds/enumerate.ts";
import { FIGHT_LIMITS } from "../../rules/freeway/fight.ts";
import { opposedRoll, testLuck, testSkill, type Verdict } from "../../rules/freeway/trials.ts";
import type { Trial } from "../../stored/road/notebook.ts";
import { ROAD_LIMITS } from "../../stored/road/sheet.ts";
import { FreeRoll } from "../game/free-roll.tsx";
import { LabLink } from "../game/lab-link.tsx";
import { Segments } from "../parts/choices.tsx";
import { Stepper } from "../parts/fields.tsx";
import { Form, Section } from "../parts/layout.tsx";
import { Option } from "../parts/odds.tsx";
import { useRemembered } from "../remembered.ts";
import { useWords } from "../settings.ts";
import { useSolved } from "../solver/solver.ts";
import { useRoad } from "./use-road.ts";

/** The chance of passing. Nothing while a race is worked out. */
export function useTrialOdds(trial: Trial): number | undefined {
  const { sheet } = useRoad();
  const skill = gaugeOf(sheet, "skill").current;
  const luck = gaugeOf(sheet, "luck").current;
  const race = useSolved(
    "raceOdds",
    trial.of === "race" ? [{ goal: trial.goal, heroFirst: trial.heroFirst }] : undefined,
  );
  if (trial.of === "race") return race.value;
  if (trial.of === "opposed") return chanceOf((dice) => opposedRoll(skill, trial.rival, dice) === "win");
  return chanceOf((dice) => (trial.of === "luck" ? testLuck(luck, dice).lucky : testSkill(skill, dice)));
}

export function OtherTrials(): ReactNode {
  const t = useWords();
  const { sheet, run } = useRoad();
  const [{ rival, goal, heroFirst }, remember] = useRemembered("road-trials", { rival: 8, goal: 24, heroFirst: false });
  const skill = gaugeOf(sheet, "skill").current;
  const luck = gaugeOf(sheet, "luck").current;
  const opposed = (verdict: Verdict): number => chanceOf((dice) => opposedRoll(skill, rival, dice) === verdict);
  const race = useTrialOdds({ of: "race", goal, heroFirst });
  return (
    <>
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
          <Option submits title={t("road.race-to", { goal })} chance={race} />
        </Form>
      </Section>
      <Section title={t("app.dice")} rule="luck" tools={<FreeRoll />}>
        <p className="hint">
          {t("road.test-luck")} · {t("trial.luck", { luck })}
        </p>
        <p className="hint">
          {t("road.test-skill")} · {t("trial.skill", { skill })}
        </p>
        <div className="row">
          <LabLink setUp={testSetUp(luck)} about={t("score.luck")} />
          <LabLink setUp={testSetUp(skill)} about={t("score.skill")} />
        </div>
      </Section>
    </>
  );
}
