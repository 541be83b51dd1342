import { memo, type ReactNode, useState } from "react";
import type { Dropped, Step } from "../../engine/entry.ts";
import { isGameId } from "../../games/catalogue.ts";
import { Button } from "../parts/button.tsx";
import { Section } from "../parts/layout.tsx";
import { PastLinks } from "../replay/links.tsx";
import { useWords } from "../settings.ts";
import { FreeRoll } from "./free-roll.tsx";
import { usePlay, watches } from "./play.ts";
import { Overrides, Story } from "./story.tsx";

const PAGE = 40;
/** The latest entry starts open, unless its story is longer than this. */
const SHORT_STORY = 30;

interface ItemProps {
  readonly entry: Step<unknown> | Dropped;
  readonly undone: boolean;
  readonly latest: boolean;
}

const Item = memo(function Item({ entry, undone, latest }: ItemProps): ReactNode {
  const t = useWords();
  const [opened, setOpened] = useState<boolean>();
  const open = opened ?? (latest && entry.story.length > 0 && entry.story.length <= SHORT_STORY);
  const struck = entry.kind === "dropped" ? "journal.dropped" : undone && "journal.undone";
  const head = (
    <>
      <span className="entry-text">
        <strong>{t.title(entry.title)}</strong>
        {entry.outcome && <span>{t.title(entry.outcome)}</span>}
        <Overrides account={entry} />
      </span>
      <span className="hint">
        {struck ? t(struck) : new Date(entry.at).toLocaleTimeString(t.language, { timeStyle: "short" })}
      </span>
    </>
  );
  return (
    <li className={struck ? "entry struck" : "entry"}>
      {entry.story.length > 0 || entry.rule ? (
        <button type="button" className="entry-head" aria-expanded={open} onClick={() => setOpened(!open)}>
          {head}
        </button>
      ) : (
        <div className="entry-head">{head}</div>
      )}
      {open && <Story account={entry} />}
    </li>
  );
});

/** The latest first. Only the page on show is read, so a long journal costs no more than a short one. */
export function JournalPanel({ children }: { children?: ReactNode }): ReactNode {
  const t = useWords();
  const { session, spine, table } = usePlay();
  const { journal } = session;
  const [wanted, setWanted] = useState(PAGE);
  const items: ReactNode[] = [];
  let index = journal.entries.length - 1;
  for (; index >= 0 && items.length < wanted; index--) {
    const entry = journal.entries[index];
    if (entry?.kind !== "step" && entry?.kind !== "dropped") continue;
    items.push(<Item key={index} entry={entry} undone={journal.isUndone(index)} latest={items.length === 0} />);
  }
  return (
    <Section title={t("tab.journal")} tools={!watches(table) && isGameId(spine.game) && <FreeRoll />}>
      {children}
      {items.length > 1 && <PastLinks />}
      {items.length > 0 ? <ol className="journal">{items}</ol> : <p className="hint">{t("play.empty-journal")}</p>}
      {index >= 0 && <Button onClick={() => setWanted(wanted * 2)}>{t("play.earlier")}</Button>}
    </Section>
  );
}
