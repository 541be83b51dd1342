import { EyeOff } from "lucide-react";
import { type ReactNode, useState } from "react";
import type { Fact } from "../../dice/fact.ts";
import type { Account } from "../../engine/entry.ts";
import { Button } from "../parts/button.tsx";
import { Dialog } from "../parts/dialog.tsx";
import { Faces } from "../parts/die.tsx";
import { Notice, placed } from "../parts/layout.tsx";
import { useWords } from "../settings.ts";
import { usePlay } from "./play.ts";
import { Story } from "./story.tsx";
import { Tray } from "./tray.tsx";

/** Why the last command did not happen, and the table's last word on it. */
export function Refusal({ onOverridden }: { onOverridden?: () => void }): ReactNode {
  const t = useWords();
  const { refused, run, session } = usePlay();
  const [peeked, setPeeked] = useState<Fact>();
  if (!refused) return null;
  const keeper = peeked === refused.reason ? undefined : refused.keeper;
  const actions = (
    <>
      {keeper && (
        <Button icon={EyeOff} onClick={() => setPeeked(refused.reason)}>
          {t("play.peek-reason", { player: keeper })}
        </Button>
      )}
      {refused.overridable && !keeper && (
        <Button onClick={async () => (await run(refused.command, true)) && onOverridden?.()}>
          {t("play.override")}
        </Button>
      )}
      <Button onClick={() => session.cancel()}>{t("play.understood")}</Button>
    </>
  );
  return (
    <Notice alarm actions={actions}>
      {keeper ? t("refusal.secret") : t.title(refused.reason)}
    </Notice>
  );
}

/** The last result shows its dice only when they leave room for its words. */
const [FEW_DICE, FEW_LETTERS] = [12, 44];

function LastResult({ step }: { step: Account }): ReactNode {
  const t = useWords();
  const [open, setOpen] = useState(false);
  const throws = step.story.filter((line) => line.kind === "throw");
  const result = t.title(step.outcome ?? step.title);
  const few = result.length <= FEW_LETTERS && throws.flatMap(({ faces }) => faces).length <= FEW_DICE;
  const drawn = few ? throws.filter(({ typed }) => !typed) : [];
  return (
    <>
      <button type="button" className="last-result" onClick={() => setOpen(true)}>
        <span>
          {step.outcome && <span className="hint">{t.title(step.title)}</span>}
          <strong>{result}</strong>
        </span>
        <span className="throws">
          {placed(drawn).map(({ item, key }) => (
            <Faces key={key} {...item} />
          ))}
        </span>
      </button>
      {open && (
        <Dialog title={t.title(step.title)} onClose={() => setOpen(false)}>
          {step.outcome && <strong>{t.title(step.outcome)}</strong>}
          <Story account={step} />
        </Dialog>
      )}
    </>
  );
}

/** Under the thumb: the roll that is waiting, or else the last result. */
export function Dock({ question, quiet }: { question: ReactNode; quiet: boolean }): ReactNode {
  const { waiting, refused, session, length, table } = usePlay();
  const { last } = session.journal;
  return (
    <div className="dock">
      {table?.notices}
      <Refusal />
      {waiting && <Tray waiting={waiting} question={question} />}
      <div aria-live="polite">{last && !waiting && !refused && !quiet && <LastResult key={length} step={last} />}</div>
    </div>
  );
}
