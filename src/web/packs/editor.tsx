import { Code, FlaskConical, Pencil, Plus, Trash2 } from "lucide-react";
import { Fragment, type ReactNode, useState } from "react";
import type { Fact } from "../../dice/fact.ts";
import { ENTRY_KINDS, type EntrySection, hasEntries, type SectionId } from "../../formats/pack/format.ts";
import { changedKeys, keyName } from "../../formats/pack/outline.ts";
import { PACK_LIMITS, type Pack } from "../../packs/pack.ts";
import { queryOf } from "../game/lab-query.ts";
import { Button, IconButton, IconLink } from "../parts/button.tsx";
import { TextField } from "../parts/fields.tsx";
import { Section } from "../parts/layout.tsx";
import { href } from "../router.ts";
import { useWords } from "../settings.ts";
import { Books } from "./books.tsx";
import { withSection } from "./changes.ts";
import { EntryDialog, SectionDialog, TextDialog } from "./dialogs.tsx";

const GROUPS: Readonly<Record<string, readonly SectionId[]>> = {
  firefight: ["weapons", "explosives", "density", "standIn"],
  campaign: ["arms", "profiles", "terrain", "rulings"],
};

export interface EditorProps {
  readonly pack: Pack;
  readonly onSave: (pack: Pack) => void;
  /** For a removal, which can be undone or refused. */
  readonly onRemove: (name: string, result: { pack?: Pack; mistake?: Fact }) => void;
}

function BaseLine({ paper, pack, onRemove }: Omit<EditorProps, "onSave"> & { paper: string }): ReactNode {
  const t = useWords();
  const what = t("packsection.baseGame");
  const { baseGame, ...rest } = pack;
  const lab = `${href("lab", "shot")}?${queryOf({ what: "shot", flags: { weapon: "light-pistol" }, pack })}`;
  return (
    <li>
      <div className="line-main">
        <strong>{what}</strong>
        <span className="hint">{t.say({ tag: baseGame ? "packs.base-ready" : "packs.no-base" })}</span>
      </div>
      {baseGame && <IconLink icon={FlaskConical} label={t("packs.try-base")} to={lab} />}
      <IconLink
        icon={baseGame ? Pencil : Plus}
        label={t(baseGame ? "app.edit" : "packs.add", { what })}
        to={href("packs", paper, "base")}
      />
      {baseGame && (
        <IconButton icon={Trash2} label={t("app.remove", { what })} onClick={() => onRemove(what, { pack: rest })} />
      )}
    </li>
  );
}

export function Editor({ id: paper, pack, onSave, onRemove }: EditorProps & { id: string }): ReactNode {
  const t = useWords();
  const [open, setOpen] = useState<{ section?: SectionId; id?: string }>();
  const [typed, setTyped] = useState<string>();
  const dialog = { pack, onSave, onClose: () => setOpen(undefined) };

  const entriesOf = (section: EntrySection): ReactNode =>
    Object.entries(pack[section] ?? {}).map(([id, entry], _, all) => {
      const what = t(`${ENTRY_KINDS[section]}.${id}`);
      const remove = (): void =>
        onRemove(what, withSection(pack, section, Object.fromEntries(all.filter(([one]) => one !== id))));
      return (
        <li key={id} className="pack-entry">
          <div className="line-main">
            {what}
            <span className="hint">{t.say(changedKeys(section, id, entry))}</span>
          </div>
          <IconButton icon={Pencil} label={t("app.edit", { what })} onClick={() => setOpen({ section, id })} />
          <IconButton icon={Trash2} label={t("app.remove", { what })} onClick={remove} />
        </li>
      );
    });

  const linesOf = (section: SectionId): ReactNode => {
    const what = t(`packsection.${section}`);
    const keys = Object.keys(pack[section] ?? {}).map((key) => keyName(section, key));
    const changes =
      section === "density" && pack.density ? { tag: "packfile.table", count: pack.density.rows.length } : keys;
    return (
      <Fragment key={section}>
        <li>
          <div className="line-main">
            <strong>{what}</strong>
            {!hasEntries(section) && <span className="hint">{t.say(changes) || t.say({ tag: "packfile.same" })}</span>}
          </div>
          <IconButton
            icon={hasEntries(section) ? Plus : Pencil}
            label={t(hasEntries(section) ? "packs.add" : "app.edit", { what })}
            onClick={() => setOpen({ section })}
          />
        </li>
        {hasEntries(section) && entriesOf(section)}
      </Fragment>
    );
  };

  return (
    <>
      <div className="row end">
        <TextField
          label={t("app.name")}
          value={typed ?? pack.name}
          maxLength={PACK_LIMITS.name}
          onChange={(name) => {
            setTyped(name);
            if (name.trim()) onSave({ ...pack, name: name.trim() });
          }}
          onBlur={() => setTyped(undefined)}
        />
        <Button icon={Code} onClick={() => setOpen({})}>
          {t("packs.text")}
        </Button>
      </div>
      {Object.entries(GROUPS).map(([game, sections]) => (
        <Section key={game} title={t(`packs.${game}`)}>
          <ul className="lines">
            {game === "firefight" && <BaseLine {...{ paper, pack, onRemove }} />}
            {sections.map(linesOf)}
          </ul>
        </Section>
      ))}
      <Books {...{ pack, onSave, onRemove }} />
      <p className="hint">{t("packs.copies")}</p>
      {open && !open.section && <TextDialog {...dialog} />}
      {open?.section &&
        (hasEntries(open.section) ? (
          <EntryDialog {...dialog} section={open.section} id={open.id} />
        ) : (
          <SectionDialog {...dialog} section={open.section} />
        ))}
    </>
  );
}
