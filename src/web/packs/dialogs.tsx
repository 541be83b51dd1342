import { type ReactNode, useDeferredValue, useMemo, useState } from "react";
import type { Fact } from "../../dice/fact.ts";
import { InputError } from "../../dice/input-error.ts";
import { ENTRY_KINDS, type EntrySection, fieldsOf, oursIn, type SectionId } from "../../formats/pack/format.ts";
import { meantBy } from "../../formats/pack/misspelt.ts";
import type { About } from "../../formats/pack/outline.ts";
import { printPack } from "../../formats/pack/print.ts";
import { entryId, parsePack } from "../../formats/pack/read.ts";
import { startsFromOurs } from "../../packs/first-arms.ts";
import { entryName, PACK_LIMITS, type Pack } from "../../packs/pack.ts";
import { tablesOf, USUAL_TABLES } from "../../packs/tables.ts";
import { findId } from "../../text/names.ts";
import { Button } from "../parts/button.tsx";
import { Check, Select } from "../parts/choices.tsx";
import { Dialog } from "../parts/dialog.tsx";
import { TextArea, TextField } from "../parts/fields.tsx";
import { Notice } from "../parts/layout.tsx";
import { useWords } from "../settings.ts";
import { differences, same, usualEntry, type Values, valuesOf, withSection } from "./changes.ts";
import { ValueFields } from "./value-fields.tsx";

interface Props {
  readonly pack: Pack;
  readonly onSave: (pack: Pack) => void;
  readonly onClose: () => void;
}

interface SavingProps extends Omit<Props, "pack"> {
  readonly title: string;
  readonly result: () => { pack?: Pack; mistake?: Fact };
  readonly extra?: ReactNode;
  readonly children: ReactNode;
}

/** Stays open, with the cause, while the pack makes no sense. */
function SavingDialog({ title, result, extra, onSave, onClose, children }: SavingProps): ReactNode {
  const t = useWords();
  const [mistake, setMistake] = useState<Fact>();
  const submit = (): void => {
    const made = result();
    setMistake(made.mistake);
    if (!made.pack) return;
    onSave(made.pack);
    onClose();
  };
  const actions = (
    <>
      {mistake && <Notice alarm>{t.say(mistake)}</Notice>}
      {extra}
      <Button type="submit" look="primary">
        {t("app.save")}
      </Button>
    </>
  );
  return (
    <Dialog title={title} onClose={onClose} onSubmit={submit} actions={actions}>
      {children}
    </Dialog>
  );
}

/** Changes the entry `id`, or else asks which of ours to change, or for the name of a new one. */
export function EntryDialog({ pack, section, id, ...rest }: Props & { section: EntrySection; id?: string }): ReactNode {
  const t = useWords();
  const tables = tablesOf(pack);
  const entries: Readonly<Record<string, About>> = pack[section] ?? {};
  const all = Object.keys(tables[section]);
  const nameOf = (one: string): string => (one ? t(`${ENTRY_KINDS[section]}.${one}`) : t("packs.new-entry"));
  const [{ chosen, model, values }, setDraft] = useState(() => {
    const start = id ?? all[0] ?? "";
    return { chosen: id ?? "", model: start, values: valuesOf(tables[section][start]) };
  });
  const [name, setName] = useState("");
  const [confirmed, confirm] = useState<string>();
  const start = (which: string, from: string): void =>
    setDraft({ chosen: which, model: from, values: valuesOf(tables[section][from]) });

  const key = chosen || name.trim();
  const likeItself = chosen && !entries[chosen] && !startsFromOurs(section, chosen) ? chosen : undefined;
  const like = chosen ? (entries[chosen]?.like ?? likeItself) : model;
  const usual = chosen ? usualEntry(pack, section, chosen, like) : valuesOf(tables[section][model]);
  const isTaken = key && (findId("", all, entryId(section, key)) || !entryName.safeParse(key).success);
  const meant = chosen || isTaken ? undefined : meantBy(section, key);
  const nearest = { tag: `${ENTRY_KINDS[section]}.${meant}` };
  const result = (): ReturnType<typeof withSection> => {
    if (meant && confirmed !== key) return { mistake: { tag: "packs.unsure", nearest } };
    const changes = differences(section, usual, values);
    const entry = { ...(like && { like }), ...((meant || entries[key]?.new) && { new: true }), ...changes };
    const isIdle =
      oursIn(section).includes(key) &&
      (like ? like === key : startsFromOurs(section, key)) &&
      Object.keys(changes).length === 0;
    const next = Object.entries({ ...entries, [key]: entry }).filter(([one]) => one !== key || !isIdle);
    return withSection(pack, section, Object.fromEntries(next));
  };
  return (
    <SavingDialog title={id ? nameOf(id) : t(`packsection.${section}`)} result={result} {...rest}>
      {!id && (
        <Select
          label={t("packs.which")}
          value={chosen}
          options={["", ...all]}
          nameOf={nameOf}
          onChange={(one) => start(one, one || model)}
        />
      )}
      {!chosen && (
        <div className="pair">
          <TextField
            label={t("app.name")}
            value={name}
            required
            maxLength={PACK_LIMITS.name}
            error={isTaken ? t("packs.taken") : undefined}
            onChange={setName}
          />
          <Select
            label={t("packs.like")}
            value={model}
            options={all}
            nameOf={nameOf}
            onChange={(one) => start("", one)}
          />
        </div>
      )}
      {meant && (
        <>
          <Notice actions={<Button onClick={() => start(meant, meant)}>{t("packs.change-meant")}</Button>}>
            {t("packs.did-you-mean", { nearest })}
          </Notice>
          <Check
            label={t("packs.really-new")}
            value={confirmed === key}
            onChange={(isNew) => confirm(isNew ? key : undefined)}
          />
        </>
      )}
      <ValueFields
        key={model}
        context={{ section, arms: Object.keys(tables.arms) }}
        fields={fieldsOf(section)}
        values={values}
        usual={usual}
        onChange={(next) => setDraft({ chosen, model, values: next })}
      />
    </SavingDialog>
  );
}

export function SectionDialog({ pack, section, ...rest }: Props & { section: SectionId }): ReactNode {
  const t = useWords();
  const usual = valuesOf(USUAL_TABLES[section]);
  const [values, setValues] = useState(valuesOf(tablesOf(pack)[section]));
  // The density table is replaced whole.
  const stated = (): Values =>
    section === "density" && !same(usual, values) ? values : differences(section, usual, values);
  return (
    <SavingDialog
      title={t(`packsection.${section}`)}
      result={() => withSection(pack, section, stated())}
      extra={<Button onClick={() => setValues(usual)}>{t("packs.reset")}</Button>}
      {...rest}
    >
      <ValueFields
        context={{ section, arms: [] }}
        fields={fieldsOf(section)}
        values={values}
        usual={usual}
        onChange={setValues}
      />
    </SavingDialog>
  );
}

function parsed(text: string): { pack?: Pack; mistake?: Fact } {
  try {
    return { pack: parsePack(text) };
  } catch (error) {
    if (error instanceof InputError) return { mistake: error.fact };
    throw error;
  }
}

export function TextDialog({ pack, ...rest }: Props): ReactNode {
  const t = useWords();
  const [text, setText] = useState(() => printPack(pack));
  const settled = useDeferredValue(text);
  const { mistake } = useMemo(() => parsed(settled), [settled]);
  return (
    <SavingDialog
      title={t("packs.text")}
      result={() => ({ pack: parsed(text).pack })}
      extra={<Notice alarm={!!mistake}>{t.title(mistake ?? { tag: "packs.sound" })}</Notice>}
      {...rest}
    >
      <div className="pack-text" spellCheck={false} autoCapitalize="off">
        <TextArea label={t("packs.yaml")} value={text} onChange={setText} />
      </div>
    </SavingDialog>
  );
}
