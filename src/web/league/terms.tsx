import { type ReactNode, useState } from "react";
import { LONGEST_NAME } from "../../formats/save/print.ts";
import { LASTING, LEAGUE_LIMITS } from "../../stored/league.ts";
import { Button } from "../parts/button.tsx";
import { Segments } from "../parts/choices.tsx";
import { Stepper, TextField } from "../parts/fields.tsx";
import { Form, Notice, Section } from "../parts/layout.tsx";
import { useWords } from "../settings.ts";
import { shelf } from "../storage/browser-shelf.ts";
import { useAttempt, useLeague } from "./use-league.ts";

const AWARDS = ["win", "draw", "loss"] as const;

function Name(): ReactNode {
  const t = useWords();
  const { spine } = useLeague();
  const [typed, setTyped] = useState(spine.name);
  const [failure, attempt] = useAttempt();
  return (
    <Form onSubmit={() => attempt(async () => (await shelf).change(spine.id, { name: typed.trim() }))}>
      <TextField
        label={t("app.name")}
        value={typed}
        onChange={setTyped}
        required
        pattern=".*\S.*"
        maxLength={LONGEST_NAME}
        after={<Button type="submit">{t("home.rename")}</Button>}
      />
      {failure && <Notice alarm>{t.title(failure)}</Notice>}
    </Form>
  );
}

export function TermsPanel(): ReactNode {
  const t = useWords();
  const { state, run } = useLeague();
  const { terms } = state;
  return (
    <>
      <Name />
      <Section title={t("club.lasts")}>
        <Segments
          hideLabel
          label={t("club.lasts")}
          value={terms.lasts}
          options={LASTING}
          nameOf={(lasts) => t(`league.lasts-${lasts}`)}
          onChange={(lasts) => run({ type: "terms", terms: { ...terms, lasts } })}
        />
        <p className="hint">{t(`club.about-${terms.lasts}`)}</p>
      </Section>
      <Section title={t("club.awards")}>
        {AWARDS.map((award) => (
          <Stepper
            key={award}
            label={t(`club.award-${award}`)}
            value={terms[award]}
            min={-LEAGUE_LIMITS.award}
            max={LEAGUE_LIMITS.award}
            onChange={(points) => run({ type: "terms", terms: { ...terms, [award]: points } })}
          />
        ))}
      </Section>
    </>
  );
}
