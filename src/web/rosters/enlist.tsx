import { Upload } from "lucide-react";
import { type ReactNode, useState } from "react";
import type { Roster, RosterGame } from "../../formats/roster/format.ts";
import { fighterSheet, type Recruit, trooperSheet } from "../../formats/roster/sheets.ts";
import type { CampaignState } from "../../games/campaign/index.ts";
import { inGroups } from "../../games/campaign/index.ts";
import type { Pack } from "../../packs/pack.ts";
import { tablesOf } from "../../packs/tables.ts";
import { CAMPAIGN_LIMITS, type Sheet } from "../../stored/campaign/schema.ts";
import { LONGEST_LABEL } from "../../stored/fields.ts";
import { plainName } from "../../text/names.ts";
import { ForceSummary } from "../campaign/force-summary.tsx";
import { CommandDialog } from "../game/command-dialog.tsx";
import { usePlay } from "../game/play.ts";
import { Button } from "../parts/button.tsx";
import { Check, Select, toggled } from "../parts/choices.tsx";
import { Dialog } from "../parts/dialog.tsx";
import { TextField } from "../parts/fields.tsx";
import { placed } from "../parts/layout.tsx";
import { useWords } from "../settings.ts";
import { usePapers } from "../storage/papers.ts";
import { Importer } from "./importer.tsx";
import { usePage } from "./preview.tsx";

interface Props {
  readonly game: RosterGame;
  /** The player's ID in a campaign; the side's name, which can be changed here, in a firefight. */
  readonly side: string;
  readonly onClose: () => void;
}

/** A roster this short is usually one squad: it comes whole, and needs no search. */
const SQUAD = 10;

function Picker({
  roster,
  side: usual,
  onClose,
  children,
}: Omit<Props, "game"> & { roster: Roster; children: ReactNode }): ReactNode {
  const t = useWords();
  const { state } = usePlay<{ pack?: Pack }>();
  const tables = tablesOf(state.pack);
  const player = usual === "b" ? "b" : "a";
  const all = placed<{ name: string }>(roster.entries);
  const [side, setSide] = useState(usual);
  const [search, setSearch] = useState("");
  const [chosen, setChosen] = useState(all.length <= SQUAD ? all.map(({ place }) => place) : []);
  const found = search ? all.filter(({ item }) => plainName(item.name).includes(plainName(search))) : all;
  const [shown, more] = usePage(found.length);
  const listed = found.slice(0, shown);
  const places = listed.map(({ place }) => place);
  const recruit = (place: number): Recruit<unknown>[] =>
    roster.game === "campaign"
      ? roster.entries.slice(place, place + 1).map((one) => trooperSheet(one, player, tables))
      : roster.entries.slice(place, place + 1).map((one) => fighterSheet(one, side.trim(), tables));
  const choose = (next: number[]): void => setChosen([...new Set(next)].slice(0, CAMPAIGN_LIMITS.pieces));
  const ticked = chosen
    .toSorted((a, b) => a - b)
    .flatMap(recruit)
    .map(({ sheet }) => sheet);
  // A game is only offered its own rosters.
  const troopers = roster.game === "campaign" && inGroups(state as CampaignState, player, ticked as Sheet[]);
  const sheets = troopers || ticked;
  return (
    <CommandDialog
      title={t("rosters.from")}
      label={sheets.length > 0 ? t("rosters.enlist", { count: sheets.length }) : t("app.close")}
      command={sheets.length > 0 ? { type: "add", sheets } : undefined}
      onClose={onClose}
      actions={troopers && <ForceSummary player={player} recruits={troopers} />}
    >
      {children}
      {roster.game === "firefight" && (
        <TextField label={t("rosters.side")} value={side} onChange={setSide} maxLength={LONGEST_LABEL} />
      )}
      {all.length > SQUAD && <TextField label={t("rosters.search")} value={search} onChange={setSearch} />}
      <div>
        <Check
          label={<strong>{t("rosters.everyone")}</strong>}
          value={places.length > 0 && places.every((place) => chosen.includes(place))}
          onChange={(on) => choose(on ? [...chosen, ...places] : chosen.filter((place) => !places.includes(place)))}
        />
        {listed.map(({ item: { name }, place, key }) => {
          const names = recruit(place).flatMap(({ unused }) => unused);
          const label = (
            <span className="recruit">
              {name}
              {names.length > 0 && <small className="hint">{t(`rosters.unused-${roster.game}`, { names })}</small>}
            </span>
          );
          return (
            <Check
              key={key}
              label={label}
              value={chosen.includes(place)}
              onChange={() => choose(toggled(chosen, place))}
            />
          );
        })}
      </div>
      {more}
    </CommandDialog>
  );
}

/** Brings entries of a kept or newly imported roster into the open game. */
export function Enlist({ game, side, onClose }: Props): ReactNode {
  const t = useWords();
  const papers = usePapers<Roster>("roster")?.filter(({ value }) => value.game === game);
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
        <Importer game={game} onKept={kept} />
      </Dialog>
    );
  }
  return (
    <Picker key={paper.id} roster={paper.value} side={side} onClose={onClose}>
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
