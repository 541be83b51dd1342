import type { ReactNode } from "react";
import { FIREARM_LIMITS } from "../../rules/firearms/armoury.ts";
import type { StandIn } from "../../rules/firearms/stand-in.ts";
import { Button } from "../parts/button.tsx";
import { Segments } from "../parts/choices.tsx";
import { Stepper } from "../parts/fields.tsx";
import { Form } from "../parts/layout.tsx";
import { useDraft } from "../parts/use-draft.ts";
import { useWords } from "../settings.ts";
import { useFirefight } from "./use-firefight.ts";

/** Each number is held between its neighbours, so that a wrong one is refused at its field. */
function boundsOf({
  sides,
  successOn,
  grazed,
  stunned,
  wounded,
  dying,
  dead,
}: StandIn): Record<keyof StandIn, readonly [number, number]> {
  const most = FIREARM_LIMITS.score;
  return {
    sides: [Math.max(2, successOn), most],
    successOn: [1, sides],
    usualScore: [0, most],
    painLimit: [1, most],
    grazed: [1, stunned],
    stunned: [grazed, wounded],
    wounded: [stunned, dying],
    dying: [wounded, dead],
    dead: [dying, most],
  };
}

function Numbers(): ReactNode {
  const t = useWords();
  const { state, run } = useFirefight();
  const [standIn, change] = useDraft(state.standIn);
  const bounds = boundsOf(standIn);
  return (
    <Form onSubmit={() => run({ type: "set", change: { standIn } })}>
      <div className="pair">
        {(Object.keys(bounds) as (keyof StandIn)[]).map((key) => (
          <Stepper
            key={key}
            label={t(`base.${key}`)}
            min={bounds[key][0]}
            max={bounds[key][1]}
            value={standIn[key]}
            onChange={(value) => change({ [key]: value })}
          />
        ))}
      </div>
      <Button type="submit">{t("app.save")}</Button>
    </Form>
  );
}

export function BaseGame(): ReactNode {
  const t = useWords();
  const { state, run } = useFirefight();
  return (
    <>
      <Segments
        label={t("entry.base")}
        hideLabel
        value={state.base}
        options={["stand-in", "own"]}
        nameOf={(id) => t(`base.${id}`)}
        onChange={(base) => run({ type: "set", change: { base } })}
      />
      <p className="hint">{t(`base.about-${state.base}`)}</p>
      {state.base === "stand-in" && <Numbers key={JSON.stringify(state.standIn)} />}
    </>
  );
}
