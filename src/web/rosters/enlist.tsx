import { Upload } from "lucide-react";
import { type ReactNode, useState } from "react";
import type { Fighter, Roster, RosterGame, Trooper } from "../../formats/roster/format.ts";
import { fighterSheet, type Recruit, trooperSheet } from "../../formats/roster/sheets.ts";
import { unfitColumns } from "../../formats/roster/trait-columns.ts";
import type { CampaignState } from "../../games/campaign/index.ts";
import { inGroups } from "../../games/campaign/index.ts";
import { type Base, baseRulesOf } from "../../games/firefight/index.ts";
import type { Pack } from "../../packs/pack.ts";
import { tablesOf } from "../../packs/tables.ts";
import { CAMPAIGN_LIMITS, type Sheet } from "../../stored/campaign/schema.ts";
import { LONGEST_LABEL } from "../../stored/fields.ts";
import { ForceSummary } from "../campaign/force-summary.tsx";
import { CommandDialog } from "../game/command-dialog.tsx";
import { usePlay } from "../game/play.ts";
import { Button } from "../parts/button.tsx";
import { Check, Select } from "../parts/choices.tsx";
import { Dialog } from "../parts/dialog.tsx";
import { TextField } from "../parts/fields.tsx";
import { Notice } from "../parts/layout.tsx";
import { usePage } from "../parts/use-page.tsx";
import { useWords } from "../settings.ts";
import { usePapers } from "../storage/papers.ts";
import { Importer } from "./importer.tsx";
import { RecruitRow } from "./recruit.tsx";
import { ARMY, SQUAD, useSearch } from "./search.tsx";
import { toldApart } from "./told-apart.ts";

interface Props {
  readonly game: RosterGame;
  /** The player's ID in a campaign; the side's name, which can be changed here, in a firefight. */
  readonly side: string;
  readonly onClose: () => void;
  /** What to do with a campaign's troopers, if not to add them. */
  readonly instead?: (sheets: Sheet[], name: string) => Enlisting;
}

export interface Enlisting {
  readonly title: string;
  readonly label: string;
  readonly command: unknown;
  readonly warning?: string;
}

type Present = readonly { readonly name: string; readonly side: string }[];

/** A squad comes whole, as does an army list with its combat groups. */
const comesWhole = ({ game, entries }: Roster): boolean =>
  entries.length <= SQUAD || (game === "campaign" && entries.length <= ARMY && entries.some(({ group }) => group));

function Picker({
  roster,
  name,
  instead,
  side: usual,
  onClose,
  children,
}: Omit<Props, "game"> & { roster: Roster; name: string; children: ReactNode }): ReactNode {
  const t = useWords();
  const { state } = usePlay<{ pack?: Pack; pieces?: Present; characters?: Present } & Base>();
  const unfit = roster.game === "firefight" ? unfitColumns(roster.entries, baseRulesOf(state)) : undefined;
  const tables = tablesOf(state.pack);
  const player = usual === "b" ? "b" : "a";
  const [side, setSide] = useState(usual);
  // A place is there once for each model that is wanted.
  const [chosen, setChosen] = useState(comesWhole(roster) ? [...roster.entries.keys()] : []);
  const [found, search] = useSearch(roster);
  const [shown, more] = usePage(found.length);
  const places = found.slice(0, shown);
  const recruit = (place: number): Recruit<{ name?: string }>[] =>
    roster.game === "campaign"
      ? roster.entries.slice(place, place + 1).map((one) => trooperSheet(one, player, tables))
      : roster.entries.slice(place, place + 1).map((one) => fighterSheet(one, side.trim(), tables, state));
  const choose = (next: number[]): void => setChosen(next.slice(0, CAMPAIGN_LIMITS.pieces));
  const recruits = chosen.toSorted((a, b) => a - b).flatMap(recruit);
  const ticked = toldApart(
    recruits.map(({ sheet }) => sheet),
    (state.pieces ?? state.characters ?? []).filter((piece) => piece.side === side).map(({ name }) => name),
  );
  // A game is only offered its own rosters.
  const troopers = roster.game === "campaign" && inGroups(state as object as CampaignState, player, ticked as Sheet[]);
  const sheets = troopers || ticked;
  const { title, label, command, warning }: Enlisting = (troopers && instead?.(troopers, name)) || {
    title: t("rosters.from"),
    label: t("rosters.enlist", { count: sheets.length }),
    command: { type: "add", sheets },
  };
  return (
    <CommandDialog
      title={title}
      label={sheets.length > 0 ? label : t("app.close")}
      command={sheets.length > 0 ? command : undefined}
      onClose={onClose}
      actions={troopers && <ForceSummary player={player} recruits={troopers} />}
    >
      {children}
      {warning && sheets.length > 0 && <Notice>{warning}</Notice>}
      {unfit && <Notice alarm>{t.title(unfit)}</Notice>}
      {roster.game === "firefight" && (
        <TextField label={t("rosters.side")} value={side} onChange={setSide} maxLength={LONGEST_LABEL} />
      )}
      {search}
      <div>
        <Check
          label={<strong>{t("rosters.everyone")}</strong>}
          value={places.length > 0 && places.every((place) => chosen.includes(place))}
          onChange={(on) =>
            choose(
              on
                ? [...chosen, ...places.filter((place) => !chosen.includes(place))]
                : chosen.filter((place) => !places.includes(place)),
            )
          }
        />
        {places.map((place) => (
          <RecruitRow
            key={place}
            game={roster.game}
            entry={roster.entries[place] as Trooper | Fighter}
            unused={recruit(place).flatMap(({ unused }) => unused)}
            count={chosen.filter((one) => one === place).length}
            onChange={(count) => choose([...chosen.filter((one) => one !== place), ...Array(count).fill(place)])}
          />
        ))}
      </div>
      {more}
    </CommandDialog>
  );
}

/** Brings entries of a kept or newly imported roster into the open game. */
export function Enlist({ game, side, instead, onClose }: Props): ReactNode {
  const t = useWords();
  const papers = usePapers<Roster>("roster")?.filter(({ value }) => value.game === game && value.entries.length > 0);
  const { rules } = usePlay<Partial<Base>>().state;
  const [wanted, setWanted] = useState<string>();
  const [importing, setImporting] = useState(false);
  if (!papers) return null;
  const paper = wanted ? papers.find(({ id }) => id === wanted) : papers[0];
  if (importing || !paper) {
    const kept = (id: string): void => {
      setWanted(id);
      setImporting(false);
    };
    return (
      <Dialog title={t("rosters.import")} onClose={paper ? () => setImporting(false) : onClose} onSubmit={() => {}}>
        <Importer game={game} base={rules} onKept={kept} />
      </Dialog>
    );
  }
  return (
    <Picker key={paper.id} roster={paper.value} name={paper.name} instead={instead} side={side} onClose={onClose}>
      <Select
        label={t("rosters.roster")}
        value={paper.id}
        options={papers.map(({ id }) => id)}
        nameOf={(id) => papers.find((one) => one.id === id)?.name ?? ""}
        onChange={setWanted}
      />
      <Button icon={Upload} onClick={() => setImporting(true)}>
        {t("rosters.another")}
      </Button>
    </Picker>
  );
}
