import { Swords } from "lucide-react";
import type { ReactNode } from "react";
import {
  type Bout,
  boutAhead,
  curesOf,
  type Dose,
  dosesOf,
  dueIn,
  fightSetUp,
  heldOf,
  helps,
  itemsOf,
  rulesOf,
} from "../../games/road/index.ts";
import { FIGHT_KINDS } from "../../rules/freeway/fight.ts";
import { helpsIn } from "../../rules/freeway/sheet.ts";
import type { Terms } from "../../stored/road/fight.ts";
import "../../text/words/app/books.ts";
import { LabLink } from "../game/lab-link.tsx";
import { Button } from "../parts/button.tsx";
import { Segments, Select } from "../parts/choices.tsx";
import { Form, placed, Section } from "../parts/layout.tsx";
import { useWords } from "../settings.ts";
import { useSolved } from "../solver/solver.ts";
import { Losses, Prospects } from "./outlook.tsx";
import { FightsAhead } from "./plan/fights-ahead.tsx";
import { DoseButton } from "./scores.tsx";
import { Conditions } from "./set-up/conditions.tsx";
import { asFight, type Draft, termsOf, useDraft } from "./set-up/draft.ts";
import { blowsOf } from "./set-up/effects.tsx";
import { FoeFields } from "./set-up/foe-fields.tsx";
import { useRoad } from "./use-road.ts";

const MOST_SEGMENTS = 3;

/** A remedy that would help in this fight, with the odds that it would give. */
function DoseOdds({ dose, terms, bout, before }: { dose: Dose; terms: Terms; bout: Bout; before?: number }): ReactNode {
  const t = useWords();
  const { sheet, state } = useRoad();
  const cures = curesOf(sheet, dose.remedy).filter(helps);
  const scores = { ...sheet.scores, ...Object.fromEntries(cures.map(({ score, after }) => [score, after])) };
  // The plan is not asked about a sheet that it has not foreseen.
  const after = boutAhead({ ...state, aim: { ahead: state.aim?.ahead } }, { ...sheet, scores }, terms);
  const matters = heldOf(sheet, dose.what) > 0 && JSON.stringify(after.setup) !== JSON.stringify(bout.setup);
  const healed = useSolved("counsel", matters ? [after] : undefined).value;
  const hint = healed && before !== undefined ? t("bout.dose", { before, after: healed.success }) : undefined;
  return matters && <DoseButton dose={dose} hint={hint} />;
}

function Preview({ terms }: { terms: Terms }): ReactNode {
  const { sheet, state } = useRoad();
  const bout = boutAhead(state, sheet, terms);
  const counsel = useSolved("counsel", [bout]);
  return (
    <>
      <Prospects bout={bout} counsel={counsel} />
      {placed(dosesOf(sheet)).map(({ item, key }) => (
        <DoseOdds key={key} dose={item} terms={terms} bout={bout} before={counsel.value?.success} />
      ))}
      <Losses counsel={counsel} />
      <FightsAhead bout={bout} counsel={counsel.value} />
      <LabLink setUp={fightSetUp(bout)} />
    </>
  );
}

/** What the hero's items bring to this kind of fight. */
function Arms({ draft: { kind, unarmed, hero } }: { draft: Draft }): ReactNode {
  const t = useWords();
  const items = itemsOf(useRoad().sheet).flatMap(({ text, effect }) => {
    // A damage that the fight gives the hero takes the place of any weapon's.
    const used = { ...effect, ...(hero?.damage !== undefined && { damage: undefined }) };
    return helpsIn(kind, used) ? [{ tag: "series.with-effect", text, effect: blowsOf(used) }] : [];
  });
  return items.length > 0 && <p className="hint">{t(unarmed ? "series.not-using" : "series.using", { items })}</p>;
}

/** It starts from the fight that the notebook says is due, if one is. */
export function FightForm(): ReactNode {
  const t = useWords();
  const { sheet, state, length, waiting, run } = useRoad();
  const due = dueIn(state);
  const offered = due.type === "step" && due.step.type === "fight" ? due.step.terms : undefined;
  const { fights } = rulesOf(sheet);
  const [draft, setDraft] = useDraft(offered);
  const terms = termsOf(draft);
  const start = (): void => {
    if (!terms) return;
    setDraft(draft, length);
    run({ type: "fight", terms });
  };
  const names = Object.keys(fights);
  const Choice = names.length > MOST_SEGMENTS ? Select : Segments;
  return (
    <Form className="stack fill" onSubmit={start}>
      <Section title={t("bout.new")} rule={`fight-${draft.kind}`}>
        {names.length > 1 && (
          <Choice
            label={t("kind.fight")}
            hideLabel
            value={draft.fight}
            options={names}
            nameOf={(name) => (FIGHT_KINDS.some((kind) => kind === name) ? t(`bout.kind-${name}`) : name)}
            onChange={(name) => setDraft(asFight(fights, name, draft))}
          />
        )}
        <FoeFields draft={draft} onChange={setDraft} />
        <Arms draft={draft} />
        <Conditions draft={draft} change={(part) => setDraft({ ...draft, ...part })} />
        {terms ? <Preview terms={terms} /> : <p className="hint">{t("bout.type-it")}</p>}
      </Section>
      {!waiting && (
        <div className="actions">
          <Button type="submit" look="primary" icon={Swords}>
            {t("bout.start")}
          </Button>
        </div>
      )}
    </Form>
  );
}
