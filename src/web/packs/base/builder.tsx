import { ChevronRight } from "lucide-react";
import { type ReactNode, useState } from "react";
import { rulesOfBaseGame } from "../../../packs/base-game.ts";
import { PACK_LIMITS, type Pack } from "../../../packs/pack.ts";
import type { BaseRules } from "../../../rules/firearms/base-rules.ts";
import "../../../text/words/app/base-builder.ts";
import { Button } from "../../parts/button.tsx";
import { Segments } from "../../parts/choices.tsx";
import { TextField } from "../../parts/fields.tsx";
import { Form, Notice } from "../../parts/layout.tsx";
import { useWords } from "../../settings.ts";
import { Curves } from "./curves.tsx";
import { mistakeIn } from "./mistakes.ts";
import { STEPS } from "./steps.tsx";

/** Without a pack, saving makes one. */
export function Builder({ pack, onSave }: { pack?: Pack; onSave(pack: Pack): void }): ReactNode {
  const t = useWords();
  const [name, setName] = useState(t("builder.untitled"));
  const [rules, setRules] = useState<BaseRules>(() => rulesOfBaseGame(name, pack?.baseGame ?? { like: "d20" }));
  const [place, setPlace] = useState(0);
  const mistake = mistakeIn(rules);
  const faulty = STEPS.findIndex(({ parts }) => parts.some((part) => part === mistake?.path.split("/")[0]));
  const Step = STEPS[place]?.Step;
  const nameOf = (step: number): string => t(`builder.step-${STEPS[step]?.id}`);
  const save = (): void => {
    if (mistake) return;
    // It goes by its pack's name, unless a file gave it another. JSON drops what was switched off.
    const baseGame = JSON.parse(JSON.stringify({ ...rules, name: pack?.baseGame?.name }));
    onSave({ name: name.trim(), ...pack, baseGame });
  };
  return (
    <Form onSubmit={save}>
      {!pack && (
        <TextField
          label={t("app.name")}
          required
          pattern=".*\S.*"
          maxLength={PACK_LIMITS.name}
          value={name}
          onChange={setName}
        />
      )}
      <Segments
        label={t("builder.steps")}
        hideLabel
        value={place}
        options={[...STEPS.keys()]}
        nameOf={nameOf}
        onChange={setPlace}
      />
      <div className="builder">
        {/* Enter ends a formula, and must not leave the screen. */}
        <fieldset
          className="stack"
          aria-label={nameOf(place)}
          onKeyDown={(event) =>
            event.key === "Enter" && event.target instanceof HTMLInputElement && event.preventDefault()
          }
        >
          {Step && <Step {...{ rules, mistake }} onChange={setRules} />}
        </fieldset>
        <Curves rules={mistake ? undefined : rules} />
      </div>
      <div className="actions">
        {mistake && (faulty !== place || mistake.path === "health/levels") && (
          <Notice
            alarm
            actions={faulty !== place && <Button onClick={() => setPlace(faulty)}>{nameOf(faulty)}</Button>}
          >
            {t.title(mistake.cause)}
          </Notice>
        )}
        <Button type="submit" disabled={!!mistake} look={place === STEPS.length - 1 ? "primary" : undefined}>
          {t("app.save")}
        </Button>
        {place < STEPS.length - 1 && (
          <Button
            look="primary"
            icon={ChevronRight}
            onClick={() => {
              setPlace(place + 1);
              scrollTo(0, 0);
            }}
          >
            {t("builder.next", { step: { tag: `builder.step-${STEPS[place + 1]?.id}` } })}
          </Button>
        )}
      </div>
    </Form>
  );
}
