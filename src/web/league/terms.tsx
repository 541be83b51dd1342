import { type ReactNode, useState } from "react";
import { LASTING, LEAGUE_LIMITS } from "../../stored/league.ts";
import { Segments } from "../parts/choices.tsx";
import { Stepper } from "../parts/fields.tsx";
import { Form, Notice, Section } from "../parts/layout.tsx";
import { RenameField } from "../parts/rename-dialog.tsx";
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
      <RenameField value={typed} onChange={setTyped} />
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
