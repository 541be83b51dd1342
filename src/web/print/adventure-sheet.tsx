import type { ReactNode } from "react";
import type { Item, List } from "../../games/road/index.ts";
import { nameOfScore, nameOfStock } from "../../rules/freeway/books.ts";
import { placed } from "../parts/layout.tsx";
import { Table } from "../parts/table.tsx";
import { wordsFor } from "../road/set-up/effects.tsx";
import { useRoad } from "../road/use-road.ts";
import { useWords } from "../settings.ts";
import { type Closable, Printout } from "./printout.tsx";

/** For the pencil. */
const BLANK_LINES: readonly Item[] = Array(3).fill({ text: "", count: 1 });

export default function AdventureSheet({ lists, onClose }: Closable & { lists: readonly List[] }): ReactNode {
  const t = useWords();
  const { sheet, spine } = useRoad();
  const paragraph = sheet.trail.at(-1);
  const scores = Object.entries(sheet.scores).map(([id, { initial, current }]) => [
    ...[t.title(nameOfScore(id)), t.say(current), t.say(initial), ""],
  ]);
  const supplies = Object.entries(sheet.supplies).map(([id, count]) => [t.title(nameOfStock(id)), t.say(count), ""]);
  const table = (label: string, columns: readonly string[], rows: string[][]): ReactNode =>
    rows.length > 0 && (
      <div className="whole pencilled">
        <Table label={label} rows={[[label, ...columns.map((column) => t(`paper.${column}`))], ...rows]} />
      </div>
    );
  const linesOf = (list: List): readonly Item[] =>
    list === "notes" ? sheet.lists.notes.map((text) => ({ text, count: 1 })) : sheet.lists[list];
  return (
    <Printout kind={t("paper.adventure")} title={spine.name} onClose={onClose}>
      {paragraph !== undefined && <p>{t("road.paragraph", { paragraph })}</p>}
      {table(t("sheet.scores"), ["current", "initial", "changes"], scores)}
      {table(t("sheet.supplies"), ["current", "changes"], supplies)}
      {lists.map((list) => (
        <section key={list}>
          <h3>{t(`list.${list}`)}</h3>
          <ul className="ruled">
            {placed([...linesOf(list), ...BLANK_LINES]).map(({ item: { text, count, effect }, key }) => (
              <li key={key}>
                {count > 1 ? t.say({ tag: "road.several", text, count }) : text}
                {effect && <span className="hint">{t.say(wordsFor(effect))}</span>}
              </li>
            ))}
          </ul>
        </section>
      ))}
    </Printout>
  );
}
