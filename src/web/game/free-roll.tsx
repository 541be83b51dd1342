import { Dices } from "lucide-react";
import { type ReactNode, useState } from "react";
import { diceSetUp } from "../../games/lab-set-up.ts";
import type { FreeRoll as Command } from "../../stored/fields.ts";
import { Button } from "../parts/button.tsx";
import { Segments } from "../parts/choices.tsx";
import { NotationField, notationError } from "../parts/fields.tsx";
import { Histogram } from "../parts/odds.tsx";
import { useRemembered } from "../remembered.ts";
import { useWords } from "../settings.ts";
import { useSolved } from "../solver/solver.ts";
import { CommandDialog } from "./command-dialog.tsx";
import { LabLink } from "./lab-link.tsx";

const USUAL = ["1d6", "2d6", "1d20", "1d100"];

function FreeRollDialog({ onClose }: { onClose(): void }): ReactNode {
  const t = useWords();
  const [{ notation }, remember] = useRemembered("free-roll", { notation: "2d6" });
  const odds = useSolved("notation", notation.trim() && !notationError(notation) ? [notation] : undefined);
  const choose = (chosen: string): void => remember({ notation: chosen });
  return (
    <CommandDialog<Command>
      title={t("play.free-roll")}
      label={t("play.roll")}
      command={{ type: "free-roll", notation }}
      onClose={onClose}
    >
      <Segments label={t("app.dice")} hideLabel value={notation} options={USUAL} nameOf={String} onChange={choose} />
      <NotationField label={t("play.notation")} required value={notation} onChange={choose} />
      {odds.error ? (
        <p className="hint">{t.title(odds.error)}</p>
      ) : (
        <Histogram title={t("play.chances")} outcomes={odds.value} />
      )}
      <LabLink setUp={odds.value && diceSetUp(notation)} />
    </CommandDialog>
  );
}

export function FreeRoll(): ReactNode {
  const t = useWords();
  const [open, setOpen] = useState(false);
  return (
    <>
      <Button look="quiet" icon={Dices} onClick={() => setOpen(true)}>
        {t("play.free-roll")}
      </Button>
      {open && <FreeRollDialog onClose={() => setOpen(false)} />}
    </>
  );
}
