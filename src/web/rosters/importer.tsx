import { Upload } from "lucide-react";
import { type ReactNode, useRef, useState } from "react";
import type { Fact } from "../../dice/fact.ts";
import { InputError } from "../../dice/input-error.ts";
import type { ReadRoster, Roster, RosterGame } from "../../formats/roster/format.ts";
import { readRoster } from "../../formats/roster/read.ts";
import { LONGEST_NAME } from "../../formats/save/print.ts";
import type { Pack } from "../../packs/pack.ts";
import { tablesOf } from "../../packs/tables.ts";
import type { BaseRules } from "../../rules/firearms/base-rules.ts";
import "../../text/words/app/rosters.ts";
import { Button, FileButton } from "../parts/button.tsx";
import { TextArea, TextField } from "../parts/fields.tsx";
import { Notice } from "../parts/layout.tsx";
import { useHanded } from "../send/handed.ts";
import { useWords } from "../settings.ts";
import { keepPaper, usePapers } from "../storage/papers.ts";
import { bytesOf } from "../storage/transfer.ts";
import { Preview, Warnings } from "./preview.tsx";
import { UnknownNames, useAsMeant } from "./unknown-names.tsx";
import "./rosters.css";

interface Props {
  /** The only game whose rosters are wanted. */
  readonly game?: RosterGame;
  /** The open game's, whose pack may be gone. */
  readonly base?: BaseRules;
  readonly onKept?: (id: string) => void;
}

/** A file or pasted text, previewed, then kept. */
export function Importer({ game, base, onKept }: Props): ReactNode {
  const t = useWords();
  const [pasted, setPasted] = useState("");
  const [name, setName] = useState("");
  const [{ roster: written, error }, setRead] = useState<{ roster?: ReadRoster; error?: Fact }>({});
  const roster = useAsMeant(written);
  const papers = usePapers<Roster>("roster");
  const profiles = (papers ?? []).flatMap(({ value }) => (value.game === "campaign" ? value.entries : []));
  const packs = usePapers<Pack>("pack");
  // A roster may lean on the kept profiles and base games.
  const isReady = !!papers && !!packs;
  const bases = (): BaseRules[] =>
    [base, ...(packs ?? []).map(({ value }) => tablesOf(value).baseGame)].flatMap((one) => one ?? []);
  // A slow file must not replace what was chosen after it.
  const latest = useRef(0);
  const read = async (work: () => Promise<ReadRoster | undefined>, isPasted = false): Promise<void> => {
    const turn = ++latest.current;
    try {
      const found = await work();
      if (turn !== latest.current) return;
      const what = found && { tag: `muster.of-${found.game}`, count: found.entries.length };
      const fits = !found || !game || found.game === game;
      setRead(fits ? { roster: found } : { error: { tag: "rosters.other-game", roster: what } });
    } catch (failure) {
      const fact = failure instanceof InputError ? failure.fact : { tag: "error.unreadable", code: String(failure) };
      if (turn === latest.current) setRead({ error: isPasted ? ((fact.cause as Fact | undefined) ?? fact) : fact });
    }
  };
  const paste = (text: string): void => {
    if (!pasted) setName(t("rosters.pasted"));
    setPasted(text);
    read(
      async () => (text.trim() ? readRoster("", new TextEncoder().encode(text), profiles, bases()) : undefined),
      true,
    );
  };
  const open = (file: File): void => {
    setPasted("");
    setName(file.name.replace(/\.\w+$/, "").slice(0, LONGEST_NAME));
    read(async () => readRoster(file.name, await bytesOf(file), profiles, bases()));
  };
  useHanded("rosters", open, isReady);
  const keep = async ({ warnings: _, ...value }: ReadRoster): Promise<void> => {
    setRead({});
    const id = await keepPaper({ kind: "roster", name: name.trim(), value: value satisfies Roster });
    setPasted("");
    onKept?.(id);
  };
  return (
    <div className="stack">
      <p className="hint">{t("rosters.formats")}</p>
      <div className="row">
        <FileButton icon={Upload} onFile={open}>
          {t("rosters.file")}
        </FileButton>
        {!pasted &&
          !roster &&
          (game ? [game] : ["campaign", "firefight"]).map((one) => (
            <Button key={one} look="quiet" onClick={() => paste(t(`rosters.sample-${one}`))}>
              {t(`rosters.example-${one}`)}
            </Button>
          ))}
      </div>
      <TextArea label={t("rosters.paste")} value={pasted} onChange={paste} />
      {error && <Notice alarm>{t.title(error)}</Notice>}
      {roster && (
        <>
          <Preview roster={roster} />
          {written && <UnknownNames roster={written} />}
          <Warnings warnings={roster.warnings} />
          <TextField
            label={t("app.name")}
            value={name}
            onChange={setName}
            maxLength={LONGEST_NAME}
            onKeyDown={({ key }) => key === "Enter" && name.trim() && keep(roster)}
          />
          <div className="actions">
            <Button look="primary" disabled={!name.trim()} onClick={() => keep(roster)}>
              {t("rosters.keep")}
            </Button>
          </div>
        </>
      )}
    </div>
  );
}
