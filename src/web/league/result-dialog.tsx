import { Trash2 } from "lucide-react";
import { type ReactNode, useId, useState } from "react";
import { PLAYERS } from "../../stored/campaign/kinds.ts";
import { LONGEST_LABEL } from "../../stored/fields.ts";
import type { Entered, Result, Showing } from "../../stored/league.ts";
import { CommandDialog } from "../game/command-dialog.tsx";
import { Button } from "../parts/button.tsx";
import { TextField } from "../parts/fields.tsx";
import { useWords } from "../settings.ts";
import { usualEntrant } from "./entrant-fields.tsx";
import { ShowingFields, tiedTo } from "./showing-fields.tsx";
import { useLeague } from "./use-league.ts";

/** Types in a game that was played on paper, or corrects any result. */
export function ResultDialog({ result, onClose }: { result?: Result; onClose(): void }): ReactNode {
  const t = useWords();
  const { state, run } = useLeague();
  const titles = useId();
  const blank = (place: number): Showing => {
    const entrant = usualEntrant(state, state.players[place]?.id);
    return tiedTo(state, { player: entrant.player, points: 0, casualties: [], carriedOff: [] }, entrant);
  };
  const [draft, setDraft] = useState<Entered>(() => result ?? { title: "", isOver: true, a: blank(0), b: blank(1) });
  const remove = result && (
    <Button icon={Trash2} onClick={async () => (await run({ type: "remove-result", id: result.id })) && onClose()}>
      {t("app.delete")}
    </Button>
  );
  return (
    <CommandDialog
      title={t(result ? "club.correct" : "club.on-paper")}
      label={t("app.save")}
      command={
        draft === result
          ? undefined
          : { type: "record", results: [{ ...draft, title: draft.title.trim(), isOver: true }] }
      }
      onClose={onClose}
      actions={remove}
    >
      {result && !result.isOver && <p className="hint">{t("club.ends-by-hand")}</p>}
      <TextField
        label={t("club.scenario")}
        value={draft.title}
        list={titles}
        maxLength={LONGEST_LABEL}
        onChange={(title) => setDraft({ ...draft, title })}
      />
      <datalist id={titles}>
        {[...new Set(state.results.map(({ title }) => title))].map((title) => (
          <option key={title} value={title} />
        ))}
      </datalist>
      {PLAYERS.map((side) => (
        <ShowingFields
          key={side}
          label={t(`club.side-${side}`)}
          result={result?.id}
          value={draft[side]}
          onChange={(showing) => setDraft({ ...draft, [side]: showing })}
        />
      ))}
    </CommandDialog>
  );
}
