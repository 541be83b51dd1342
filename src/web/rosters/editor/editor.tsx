import { Copy, Plus, Trash2 } from "lucide-react";
import { type ReactNode, useEffect, useEffectEvent, useState } from "react";
import type { Roster, Trooper } from "../../../formats/roster/format.ts";
import { BLANK_FIGHTER } from "../../../formats/roster/from-game.ts";
import { printRoster } from "../../../formats/roster/print.ts";
import { armyListOf } from "../../../formats/roster/sheets.ts";
import { columnsIn } from "../../../formats/roster/trait-columns.ts";
import { LONGEST_NAME } from "../../../formats/save/print.ts";
import { CAMPAIGN_LIMITS } from "../../../stored/campaign/schema.ts";
import { LONGEST_LABEL } from "../../../stored/fields.ts";
import { Faults, Totals } from "../../campaign/force-totals.tsx";
import { Button, IconButton } from "../../parts/button.tsx";
import { NumberField, TextField } from "../../parts/fields.tsx";
import { Notice, TopBar } from "../../parts/layout.tsx";
import { numbered } from "../../parts/numbered.ts";
import { usePage } from "../../parts/use-page.tsx";
import { useRemembered } from "../../remembered.ts";
import { useTitle } from "../../router.ts";
import { SendButton } from "../../send/send-button.tsx";
import { useWords } from "../../settings.ts";
import { onChangeElsewhere } from "../../storage/browser-shelf.ts";
import { keepPaper, papersOf } from "../../storage/papers.ts";
import type { Paper } from "../../storage/shelf.ts";
import { StorageNotice } from "../../storage/storage-notice.tsx";
import { detailsOf } from "../recruit.tsx";
import { useSearch } from "../search.tsx";
import { type Entry, EntryDialog } from "./entry-dialog.tsx";
import { BLANK_TROOPER } from "./trooper-fields.tsx";

export function SendRoster({ name, roster }: { name: string; roster: Roster }): ReactNode {
  const t = useWords();
  return (
    <SendButton
      shortcut={t("app.export")}
      disabled={roster.entries.length === 0}
      wrap={() => ({ name, extension: "csv", text: printRoster(roster, t) })}
    />
  );
}

function blankFor(roster: Roster): Entry {
  if (roster.game === "campaign") return BLANK_TROOPER;
  const { traits } = columnsIn(roster.entries);
  return {
    ...BLANK_FIGHTER,
    ...(traits.length > 0 && { traits: Object.fromEntries(traits.map((one) => [one, null])) }),
  };
}

/** "Guard" is followed by "Guard 2", and that by "Guard 3". */
function copyOf(entry: Entry, entries: readonly Entry[]): Entry {
  const stem = entry.name
    .replace(/ \d+$/, "")
    .slice(0, LONGEST_LABEL - 7)
    .trim();
  const [name = stem] = numbered(1, (n) => `${stem} ${n}`, [`${stem} 1`, ...entries.map((one) => one.name)]);
  return { ...entry, name };
}

function Legality({ troopers, forcePoints }: { troopers: readonly Trooper[]; forcePoints: number }): ReactNode {
  const t = useWords();
  // A longer one is a catalogue, which no game takes whole.
  if (troopers.length === 0 || troopers.length > CAMPAIGN_LIMITS.pieces) return null;
  const force = armyListOf(troopers, forcePoints);
  return (
    <div className="stack tight force-summary">
      <Totals force={force} forcePoints={forcePoints} />
      {force.lieutenants.length === 1 && (
        <p className="hint">{t("force.led-by", { who: force.lieutenants.map(({ name }) => name) })}</p>
      )}
      {force.faults.length > 0 && <Faults faults={force.faults} />}
    </div>
  );
}

const isSame = (one: unknown, other: unknown): boolean => JSON.stringify(one) === JSON.stringify(other);

/** Another window may have moved the entry since it was opened. If it changed it too, both versions are kept. */
function placeOf(entries: readonly Entry[], { place, before }: { place?: number; before: Entry }): number {
  if (place === undefined) return entries.length;
  const found = isSame(entries[place], before) ? place : entries.findIndex((one) => isSame(one, before));
  return found < 0 ? entries.length : found;
}

/** Each change is kept at once. */
export function RosterEditor({ paper: opened }: { paper: Paper<Roster> }): ReactNode {
  const t = useWords();
  const [paper, setPaper] = useState(opened);
  const [typedName, setTypedName] = useState(opened.name);
  const [wasChanged, setWasChanged] = useState(false);
  const [open, setOpen] = useState<{ place?: number; before: Entry }>();
  const [removals, setRemovals] = useState<{ entry: Entry; place: number }[]>([]);
  const [{ forcePoints }, remember] = useRemembered(`roster.${paper.id}`, { forcePoints: 0 });
  const roster = paper.value;
  const entries: readonly Entry[] = roster.entries;
  const [found, search] = useSearch(roster);
  const [shown, more] = usePage(found.length);
  useTitle(paper.name);
  const keep = (next: Paper<Roster>): void => {
    setPaper(next);
    setWasChanged(false);
    keepPaper(next);
  };
  const takeIn = useEffectEvent((papers: readonly Paper[]) => {
    const stored = papers.find(({ id }) => id === paper.id);
    if (!stored || isSame(stored, paper)) return;
    // Each kind is only ever written with its own type.
    setPaper(stored as Paper<Roster>);
    setTypedName(stored.name);
    setWasChanged(true);
  });
  useEffect(() => onChangeElsewhere(() => papersOf("roster").then(takeIn)), []);
  // Every entry is made from the roster's own, or from a blank of its game.
  const setEntries = (next: readonly Entry[]): void =>
    keep({ ...paper, value: { ...roster, entries: next } as Roster });
  const rename = (typed: string): void => {
    setTypedName(typed);
    if (typed.trim()) keep({ ...paper, name: typed.trim() });
  };
  const remove = (entry: Entry, place: number): void => {
    setRemovals([...removals, { entry, place }]);
    setEntries(entries.toSpliced(place, 1));
  };
  const removed = removals.at(-1);
  const restore = (): void => {
    setRemovals(removals.slice(0, -1));
    if (removed) setEntries(entries.toSpliced(removed.place, 0, removed.entry));
  };
  const rows = found
    .slice(0, shown)
    .flatMap((place) => entries.slice(place, place + 1).map((entry) => ({ entry, place })));
  return (
    <>
      <TopBar title={paper.name} back />
      <main className="page stack roster-editor">
        <div className="pair">
          <TextField
            label={t("rosters.name")}
            value={typedName}
            maxLength={LONGEST_NAME}
            onChange={rename}
            onBlur={() => setTypedName(paper.name)}
          />
          {roster.game === "campaign" && (
            <NumberField
              label={t("force.agreed")}
              max={CAMPAIGN_LIMITS.forcePoints}
              value={forcePoints}
              onChange={(points) => points !== undefined && remember({ forcePoints: points })}
            />
          )}
        </div>
        {search}
        <p className="hint">
          {entries.length === 0 ? t("rosters.empty") : t(`muster.of-${roster.game}`, { count: entries.length })}
        </p>
        <ul className="lines">
          {rows.map(({ entry, place }) => (
            <li key={place}>
              <button type="button" className="line-main recruit" onClick={() => setOpen({ place, before: entry })}>
                <strong>{entry.name}</strong> <small className="hint">{detailsOf(entry, t)}</small>
              </button>
              <IconButton
                icon={Copy}
                data-repeats
                label={t("rosters.copy", { name: entry.name })}
                onClick={() => setEntries(entries.toSpliced(place + 1, 0, copyOf(entry, entries)))}
              />
              <IconButton
                icon={Trash2}
                label={t("rosters.remove", { name: entry.name })}
                onClick={() => remove(entry, place)}
              />
            </li>
          ))}
        </ul>
        {more}
        <div className="actions">
          <StorageNotice />
          {wasChanged && <Notice>{t("rosters.changed-elsewhere")}</Notice>}
          {removed && (
            <Notice actions={<Button onClick={restore}>{t("app.undo")}</Button>}>
              {t("rosters.removed", { name: removed.entry.name })}
            </Notice>
          )}
          {roster.game === "campaign" && <Legality troopers={roster.entries} forcePoints={forcePoints} />}
          <SendRoster name={paper.name} roster={roster} />
          <Button look="primary" icon={Plus} onClick={() => setOpen({ before: blankFor(roster) })}>
            {t(`rosters.add-${roster.game}`)}
          </Button>
        </div>
      </main>
      {open !== undefined && (
        <EntryDialog
          roster={roster}
          before={open.before}
          onSave={(entry) => {
            setEntries(entries.toSpliced(placeOf(entries, open), 1, entry));
            setOpen(undefined);
          }}
          onClose={() => setOpen(undefined)}
        />
      )}
    </>
  );
}
