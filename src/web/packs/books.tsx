import { Pencil, Plus, Trash2 } from "lucide-react";
import { type ReactNode, useState } from "react";
import { outlineOfBook } from "../../formats/pack/outline.ts";
import type { PackBook } from "../../packs/books.ts";
import type { Pack } from "../../packs/pack.ts";
import { BOOKS, nameOfBook } from "../../rules/freeway/books.ts";
import { IconButton } from "../parts/button.tsx";
import { Section } from "../parts/layout.tsx";
import { useWords } from "../settings.ts";
import { withSection } from "./changes.ts";
import { TextDialog } from "./dialogs.tsx";
import type { EditorProps } from "./editor.tsx";

/** The classic rules spelt out, so that there is something to change. */
const STARTER: PackBook = {
  scores: BOOKS.classic.scores,
  stocks: BOOKS.classic.stocks,
  remedies: { provisions: { restores: ["stamina"], by: BOOKS.classic.remedies.provisions?.by } },
  fights: { classic: { hero: { modifier: 0 }, foe: { modifier: 0 } } },
};

/** A book is edited in the pack's text. */
export function Books({ pack, onSave, onRemove }: EditorProps): ReactNode {
  const t = useWords();
  const [edited, setEdited] = useState<Pack>();
  const books = Object.entries(pack.books ?? {});
  const title = t("packsection.books");
  const add = (): void => {
    let name = t("packs.my-book");
    for (let n = 2; pack.books?.[name]; n++) name = `${t("packs.my-book")} ${n}`;
    setEdited({ ...pack, books: { ...pack.books, [name]: STARTER } });
  };
  return (
    <Section title={t("packs.road")}>
      <ul className="lines">
        <li>
          <div className="line-main">
            <strong>{title}</strong>
          </div>
          <IconButton icon={Plus} label={t("packs.add", { what: title })} onClick={add} />
        </li>
        {books.map(([name, book]) => {
          const what = t.title(nameOfBook(name));
          const others = Object.fromEntries(books.filter(([one]) => one !== name));
          return (
            <li key={name} className="pack-entry">
              <div className="line-main">
                {what}
                <span className="hint">{t.say(outlineOfBook(name, book))}</span>
              </div>
              <IconButton icon={Pencil} label={t("app.edit", { what })} onClick={() => setEdited(pack)} />
              <IconButton
                icon={Trash2}
                label={t("app.remove", { what })}
                onClick={() => onRemove(what, withSection(pack, "books", others))}
              />
            </li>
          );
        })}
      </ul>
      {edited && <TextDialog pack={edited} onSave={onSave} onClose={() => setEdited(undefined)} />}
    </Section>
  );
}
