import type { ReactNode } from "react";
import { BASE_GAMES } from "../../../rules/firearms/base-games.ts";
import { BASE_GAME_IDS, nameOfTrait, TRAIT_LIMITS } from "../../../rules/firearms/base-rules.ts";
import { Check, Segments, Select } from "../../parts/choices.tsx";
import { Stepper } from "../../parts/fields.tsx";
import { useWords } from "../../settings.ts";
import { same } from "../changes.ts";
import {
  type Answers,
  ARMOURS,
  answered,
  answersOf,
  DAMAGES,
  HEALTHS,
  type Roll,
  USUAL_ROLLS,
  WAYS,
  WOUND_COSTS,
} from "./answers.ts";
import { Formulas, type StepProps } from "./formula-fields.tsx";
import { Levels } from "./levels.tsx";
import { TraitsStep } from "./traits-step.tsx";

const MOST = { count: 10, sides: 100, number: 100 };

type KeyOf<Value> = { [Key in keyof Answers]-?: Answers[Key] extends Value ? Key : never }[keyof Answers];

function Choice({
  rules,
  onChange,
  of,
  options,
}: StepProps & { of: KeyOf<string>; options: readonly string[] }): ReactNode {
  const t = useWords();
  return (
    <Segments
      label={t(`builder.${of}`)}
      value={answersOf(rules)[of]}
      options={options}
      nameOf={(id) => t(`builder.${of}-${id}`)}
      onChange={(id) => onChange(answered(rules, { [of]: id }))}
    />
  );
}

function YesOrNo({ rules, onChange, of }: StepProps & { of: KeyOf<boolean> }): ReactNode {
  const t = useWords();
  return (
    <Check
      label={t(`builder.${of}`)}
      value={answersOf(rules)[of]}
      onChange={(on) => onChange(answered(rules, { [of]: on }))}
    />
  );
}

function Amount({ rules, onChange, of, min }: StepProps & { of: KeyOf<number>; min?: number }): ReactNode {
  const t = useWords();
  return (
    <Stepper
      label={t(`builder.${of}`)}
      min={min}
      max={MOST.number}
      value={answersOf(rules)[of]}
      onChange={(value) => onChange(answered(rules, { [of]: value }))}
    />
  );
}

function ByHand(props: StepProps & { paths: readonly string[] }): ReactNode {
  const t = useWords();
  return (
    <>
      <h2>{t("builder.formulas")}</h2>
      <Formulas {...props} />
    </>
  );
}

function StartStep({ rules, onChange }: StepProps): ReactNode {
  const t = useWords();
  const { name } = rules;
  return (
    <>
      <Segments
        label={t("builder.like")}
        value={BASE_GAME_IDS.find((id) => same({ ...BASE_GAMES[id], name }, rules))}
        options={BASE_GAME_IDS}
        nameOf={(id) => t(`base.${id}`)}
        onChange={(id) => onChange({ ...BASE_GAMES[id], name })}
      />
      <p className="hint">{t("builder.start-about")}</p>
    </>
  );
}

function RollNumbers({ roll, onChange }: { roll: Roll; onChange(roll: Roll): void }): ReactNode {
  const t = useWords();
  const { way, sides } = roll;
  const number = (key: Exclude<keyof Roll, "way">, min: number, max: number, label = `builder.${key}`): ReactNode => (
    <Stepper label={t(label)} {...{ min, max }} value={roll[key]} onChange={(to) => onChange({ ...roll, [key]: to })} />
  );
  return (
    <div className="pair bottom">
      {way !== "pool" && number("count", 1, MOST.count)}
      {number("sides", 2, MOST.sides)}
      {way === "pool" && number("target", 1, sides, "builder.success-on")}
      {way === "plus" && number("target", 0, MOST.number)}
      {number("step", 1, MOST.number)}
      {number("band", 1, MOST.number)}
    </div>
  );
}

function AttackStep(props: StepProps): ReactNode {
  const t = useWords();
  const { rules, onChange } = props;
  const { roll } = answersOf(rules);
  const set = (next: Roll): void => onChange(answered(rules, { roll: next }));
  return (
    <>
      <Segments
        label={t("builder.way")}
        value={roll?.way}
        options={WAYS}
        nameOf={(way) => t(`builder.way-${way}`)}
        onChange={(way) => set(USUAL_ROLLS[way])}
      />
      <p className="hint">{t(roll ? "builder.way-about" : "builder.by-hand")}</p>
      {roll && (
        <>
          <RollNumbers key={roll.way} roll={roll} onChange={set} />
          <YesOrNo {...props} of="criticals" />
          <YesOrNo {...props} of="fumbles" />
        </>
      )}
      <ByHand {...props} paths={["attack/dice", "attack/result", "attack/critical", "attack/fumble", "margin"]} />
    </>
  );
}

function DefenceStep(props: StepProps): ReactNode {
  return (
    <>
      {answersOf(props.rules).roll && (
        <>
          <Choice {...props} of="armour" options={ARMOURS} />
          <YesOrNo {...props} of="surprise" />
        </>
      )}
      <ByHand {...props} paths={["defence/aware", "defence/unaware"]} />
    </>
  );
}

function DamageStep(props: StepProps): ReactNode {
  const t = useWords();
  const { rules, onChange } = props;
  return (
    <>
      <Choice {...props} of="damage" options={DAMAGES} />
      <div className="pair bottom">
        {answersOf(rules).damage === "dice" && <Amount {...props} of="damageSides" min={2} />}
        <Stepper
          label={t("builder.perFailure")}
          min={1}
          max={MOST.number}
          value={rules.perFailure}
          onChange={(perFailure) => onChange({ ...rules, perFailure })}
        />
      </div>
      <ByHand {...props} paths={["damage", "pain"]} />
    </>
  );
}

function HealthStep(props: StepProps): ReactNode {
  const hasPoints = answersOf(props.rules).health === "points";
  return (
    <>
      <Choice {...props} of="health" options={HEALTHS} />
      {hasPoints && <Formulas {...props} paths={["health/points"]} />}
      <Levels {...props} />
      <ByHand {...props} paths={["health/painLimit", "care/firstAid", "care/rest"]} />
    </>
  );
}

function ConditionStep(props: StepProps): ReactNode {
  const t = useWords();
  const { rules, onChange } = props;
  return (
    <>
      <Choice {...props} of="woundCost" options={WOUND_COSTS} />
      <div className="pair bottom">
        <Amount {...props} of="stunCost" />
        <Stepper
          label={t("builder.stunTurns")}
          min={1}
          max={TRAIT_LIMITS.stunTurns}
          value={rules.stunTurns}
          onChange={(stunTurns) => onChange({ ...rules, stunTurns })}
        />
        <Amount {...props} of="painFrom" />
      </div>
      <ByHand {...props} paths={["condition"]} />
    </>
  );
}

const INITIATIVE_DICE = ["1d6", "2d6", "1d10", "1d20", "1d100"];

function TestsStep(props: StepProps): ReactNode {
  const t = useWords();
  const { rules, onChange } = props;
  const [dice = "", ...rest] = rules.initiative.split("+");
  const added = rest.join("+");
  const set = (...terms: string[]): void => onChange({ ...rules, initiative: terms.filter(Boolean).join("+") });
  return (
    <>
      <div className="pair bottom">
        <Select
          label={t("builder.initiative-dice")}
          value={dice}
          options={[...new Set([...INITIATIVE_DICE, dice])]}
          nameOf={String}
          onChange={(other) => set(other, added)}
        />
        <Select
          label={t("builder.initiative-trait")}
          value={added}
          options={[...new Set(["", ...Object.keys(rules.traits), added])]}
          nameOf={(id) => (id ? t.say(nameOfTrait(rules, id)) : "—")}
          onChange={(other) => set(dice, other)}
        />
      </div>
      <p className="hint">{t("builder.tests-about")}</p>
      <ByHand {...props} paths={["initiative", "test/dice", "test/result", "test/critical", "test/fumble"]} />
    </>
  );
}

/** In order, each with the parts of the rules whose mistakes it shows. */
export const STEPS = [
  { id: "start", Step: StartStep, parts: [] },
  { id: "attack", Step: AttackStep, parts: ["attack", "margin"] },
  { id: "traits", Step: TraitsStep, parts: ["traits", "scores"] },
  { id: "defence", Step: DefenceStep, parts: ["defence"] },
  { id: "damage", Step: DamageStep, parts: ["damage", "pain"] },
  { id: "health", Step: HealthStep, parts: ["health", "care"] },
  { id: "condition", Step: ConditionStep, parts: ["condition"] },
  { id: "tests", Step: TestsStep, parts: ["initiative", "test"] },
];
