import type { ReactNode } from "react";
import type { Fighter, Roster, Trooper } from "../../../formats/roster/format.ts";
import { singleSpaced } from "../../../formats/roster/text.ts";
import { columnsIn } from "../../../formats/roster/trait-columns.ts";
import type { Pack } from "../../../packs/pack.ts";
import { tablesOf } from "../../../packs/tables.ts";
import { LONGEST_LABEL } from "../../../stored/fields.ts";
import { Button } from "../../parts/button.tsx";
import { Dialog } from "../../parts/dialog.tsx";
import { TextField } from "../../parts/fields.tsx";
import { Notice } from "../../parts/layout.tsx";
import { useDraft } from "../../parts/use-draft.ts";
import { useWords } from "../../settings.ts";
import { usePapers } from "../../storage/papers.ts";
import { FighterFields } from "./fighter-fields.tsx";
import { TrooperFields } from "./trooper-fields.tsx";

export type Entry = Trooper | Fighter;

export interface EntryProps<Some extends Entry> {
  readonly entry: Some;
  readonly change: (change: Partial<Some>) => void;
  /** Those that can be added. */
  readonly weapons: readonly string[];
}

interface Props {
  readonly roster: Roster;
  /** A new one has no name. */
  readonly before: Entry;
  readonly onSave: (entry: Entry) => void;
  readonly onClose: () => void;
}

/** As the reader of an export would find it. */
const tidied = (entry: Entry): Entry => ({
  ...entry,
  name: singleSpaced(entry.name),
  ...("notes" in entry && { notes: entry.notes.trim() }),
});

export function EntryDialog({ roster, before, onSave, onClose }: Props): ReactNode {
  const t = useWords();
  const [entry, change] = useDraft(before);
  const packs = [undefined, ...(usePapers<Pack>("pack") ?? []).map(({ value }) => value)];
  const table = roster.game === "campaign" ? "arms" : "weapons";
  const weapons = [...new Set(packs.flatMap((pack) => Object.keys(tablesOf(pack)[table])))];
  const isOffHalves = "skills" in entry && !Number.isInteger((entry.swc ?? 0) * 2);
  return (
    <Dialog
      title={before.name || t(`rosters.add-${roster.game}`)}
      onClose={onClose}
      onSubmit={() => !isOffHalves && onSave(tidied(entry))}
      actions={
        <>
          {isOffHalves && <Notice alarm>{t("rosters.halves")}</Notice>}
          <Button look="primary" type="submit">
            {t(before.name ? "app.save" : "app.add")}
          </Button>
        </>
      }
    >
      <TextField
        label={t("app.name")}
        required
        pattern=".*\S.*"
        maxLength={LONGEST_LABEL}
        value={entry.name}
        onChange={(name) => change({ name })}
      />
      {"skills" in entry && <TrooperFields entry={entry} change={change} weapons={weapons} />}
      {"war" in entry && roster.game === "firefight" && (
        <FighterFields entry={entry} change={change} weapons={weapons} columns={columnsIn(roster.entries)} />
      )}
    </Dialog>
  );
}
