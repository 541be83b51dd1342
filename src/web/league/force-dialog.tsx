import { Upload } from "lucide-react";
import { type ReactNode, useEffect, useState } from "react";
import type { Roster } from "../../formats/roster/format.ts";
import { trooperSheet } from "../../formats/roster/sheets.ts";
import { inGroups, START } from "../../games/campaign/index.ts";
import { USUAL_TABLES } from "../../packs/tables.ts";
import { PLAYERS, type Player } from "../../stored/campaign/kinds.ts";
import { CAMPAIGN_LIMITS, type Sheet } from "../../stored/campaign/schema.ts";
import { LONGEST_LABEL } from "../../stored/fields.ts";
import type { Member } from "../../stored/league.ts";
import "../../text/words/app/rosters.ts";
import { CommandDialog } from "../game/command-dialog.tsx";
import { Button } from "../parts/button.tsx";
import { Select } from "../parts/choices.tsx";
import { Dialog } from "../parts/dialog.tsx";
import { TextField } from "../parts/fields.tsx";
import { usePage } from "../parts/use-page.tsx";
import { Importer } from "../rosters/importer.tsx";
import { RecruitRow } from "../rosters/recruit.tsx";
import { ARMY, useSearch } from "../rosters/search.tsx";
import { toldApart } from "../rosters/told-apart.ts";
import { useWords } from "../settings.ts";
import { useSpines } from "../storage/browser-shelf.ts";
import { usePapers } from "../storage/papers.ts";
import { reportOn } from "./reporting.ts";

type Army = Extract<Roster, { game: "campaign" }>;

interface Props {
  readonly player: Member;
  readonly onClose: () => void;
}

interface FormProps extends Props {
  /** What the force is called unless it is renamed. */
  readonly name: string;
  readonly children: ReactNode;
}

function ForceForm({ player, name: usual, sheets, onClose, children }: FormProps & { sheets: Sheet[] }): ReactNode {
  const t = useWords();
  const [name, setName] = useState(usual.slice(0, LONGEST_LABEL));
  const cost = sheets.reduce((sum, sheet) => sum + sheet.cost, 0);
  const isEmpty = sheets.length === 0;
  return (
    <CommandDialog
      title={t("club.add-force", player)}
      label={t(isEmpty ? "app.close" : "app.add")}
      command={isEmpty ? undefined : { type: "add-force", player: player.id, name, sheets }}
      onClose={onClose}
      actions={<span>{t("club.strength", { count: sheets.length, cost })}</span>}
    >
      <TextField label={t("app.name")} value={name} onChange={setName} required maxLength={LONGEST_LABEL} />
      {children}
    </CommandDialog>
  );
}

function FromRoster({ roster, children, ...rest }: FormProps & { roster: Army }): ReactNode {
  const [counts, setCounts] = useState<number[]>(roster.entries.map(() => Number(roster.entries.length <= ARMY)));
  const [found, search] = useSearch(roster);
  const [shown, more] = usePage(found.length);
  const sheets = roster.entries
    .flatMap((entry, place) => Array.from({ length: counts[place] ?? 0 }, () => entry))
    .slice(0, CAMPAIGN_LIMITS.pieces)
    .map((entry) => trooperSheet(entry, "a", USUAL_TABLES).sheet);
  const row = (place: number): ReactNode => {
    const entry = roster.entries[place];
    return (
      entry && (
        <RecruitRow
          key={place}
          game="campaign"
          entry={entry}
          unused={trooperSheet(entry, "a", USUAL_TABLES).unused}
          count={counts[place] ?? 0}
          onChange={(count) => setCounts(counts.with(place, count))}
        />
      )
    );
  };
  return (
    <ForceForm {...rest} sheets={inGroups(START, "a", toldApart(sheets, []))}>
      {children}
      {search}
      <div>{found.slice(0, shown).map(row)}</div>
      {more}
    </ForceForm>
  );
}

function FromGame({ game, side, children, ...rest }: FormProps & { game: string; side: Player }): ReactNode {
  const t = useWords();
  const [sheets, setSheets] = useState<Sheet[]>();
  useEffect(() => void reportOn(game).then((report) => setSheets(report?.forces[side].sheets ?? [])), [game, side]);
  return (
    <ForceForm {...rest} sheets={sheets ?? []}>
      {children}
      {sheets && <p>{sheets.length > 0 ? t.say(sheets.map(({ name }) => name)) : t("club.no-troopers")}</p>}
    </ForceForm>
  );
}

/** Copies a force from a roster, or from one side of a game. */
export default function ForceDialog(props: Props): ReactNode {
  const t = useWords();
  const [papers, spines] = [usePapers<Roster>("roster"), useSpines()];
  const [wanted, setWanted] = useState<string>();
  const [importing, setImporting] = useState(false);
  if (!papers || !spines) return null;
  const rosters = papers.flatMap(({ id, name, value }) =>
    value.game === "campaign" ? { id, name, label: t("club.of-roster", { name }), roster: value } : [],
  );
  const sides = spines.flatMap(({ id: game, name: title, summary, deletedAt }) =>
    PLAYERS.flatMap((side) => {
      const name = deletedAt ? undefined : summary?.game?.players[side];
      const label = t("club.of-game", { name: title, player: name });
      return name === undefined ? [] : { id: `${game} ${side}`, name, label, game, side };
    }),
  );
  const sources = [...rosters, ...sides];
  const source = wanted ? sources.find(({ id }) => id === wanted) : sources[0];
  if (importing || !source) {
    const kept = (id: string): void => {
      setWanted(id);
      setImporting(false);
    };
    return (
      <Dialog
        title={t("rosters.import")}
        onClose={source ? () => setImporting(false) : props.onClose}
        onSubmit={() => {}}
      >
        <Importer game="campaign" onKept={kept} />
      </Dialog>
    );
  }
  const choice = (
    <>
      <Select
        label={t("club.source")}
        value={source.id}
        options={sources.map(({ id }) => id)}
        nameOf={(id) => sources.find((one) => one.id === id)?.label ?? ""}
        onChange={setWanted}
      />
      <Button icon={Upload} onClick={() => setImporting(true)}>
        {t("rosters.another")}
      </Button>
    </>
  );
  return "roster" in source ? (
    <FromRoster key={source.id} {...props} name={source.name} roster={source.roster}>
      {choice}
    </FromRoster>
  ) : (
    <FromGame key={source.id} {...props} name={source.name} game={source.game} side={source.side}>
      {choice}
    </FromGame>
  );
}
