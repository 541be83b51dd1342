import { type MouseEvent, type ReactNode, useEffect, useRef, useState } from "react";
import { blankSheet, issue, namesOf, withLatecomers } from "../../games/firefight/index.ts";
import { tablesOf } from "../../packs/tables.ts";
import { type Character, FIREFIGHT_LIMITS, type FirefightCommand, type Sheet } from "../../stored/firefight.ts";
import { CommandDialog } from "../game/command-dialog.tsx";
import { Button } from "../parts/button.tsx";
import { Stepper, TextField } from "../parts/fields.tsx";
import { numbered } from "../parts/numbered.ts";
import { useDraft } from "../parts/use-draft.ts";
import { useRemembered } from "../remembered.ts";
import { useWords } from "../settings.ts";
import { type Arrival, ArrivalFields } from "./evening/arrivals.tsx";
import { namesIn } from "./names.ts";
import { SheetFields } from "./sheet-fields.tsx";
import { useFirefight } from "./use-firefight.ts";

/** Several of a name are a group, numbered after those of it already at the table. */
function sheetsFor(sheet: Sheet, count: number, present: readonly Character[]): Sheet[] {
  const taken = present.map(({ name }) => name);
  return namesIn(sheet.name).flatMap((group) => {
    const isAlone = count === 1 && !taken.includes(group) && !present.some((one) => one.group === group);
    const names = isAlone ? [group] : numbered(count, (n) => `${group} ${n}`, taken);
    taken.push(...names);
    return names.map((name) => (isAlone ? { ...sheet, name } : { ...sheet, name, group }));
  });
}

export function AddDialog({ onClose }: { onClose(): void }): ReactNode {
  const t = useWords();
  const { state, spine, run } = useFirefight();
  const [last, remember] = useRemembered<Partial<Sheet>>(`${spine.id}.added`, {
    side: state.characters[0]?.side || t("roster.players"),
    weapons: [issue("light-pistol", tablesOf(state.pack))],
  });
  const blank = { ...blankSheet(state.standIn.usualScore), ...last };
  const [sheet, edit] = useDraft(blank);
  const [count, setCount] = useState(1);
  const [arrival, setArrival] = useState<Arrival>();
  const [before] = useState(state.lastId);
  const { characters } = withLatecomers(state);
  const mayBeLate = !!state.evening && sheet.side !== state.evening.side;
  const name = useRef<HTMLInputElement>(null);
  useEffect(() => name.current?.focus(), []);
  const change = (changed: Partial<Sheet>): void => {
    edit(changed);
    remember({ side: changed.side ?? sheet.side, weapons: changed.weapons ?? sheet.weapons });
  };
  const command: FirefightCommand = {
    type: "add",
    sheets: sheetsFor(sheet, count, characters),
    ...(mayBeLate && arrival && { arrival }),
  };
  const addMore = async ({ currentTarget }: MouseEvent<HTMLButtonElement>): Promise<void> => {
    if (!currentTarget.form?.reportValidity()) return;
    // Within the tap itself, or a phone would not open its keyboard.
    name.current?.focus();
    if (!(await run(command))) return;
    edit(blank);
    setCount(1);
    setArrival(undefined);
  };
  const added = characters.filter(({ id }) => id > before).sort((one, other) => one.id - other.id);
  return (
    <CommandDialog
      title={t("roster.add")}
      label={t("app.add")}
      command={command}
      onClose={onClose}
      actions={
        <>
          <p className="hint added" role="status">
            {added.length > 0 && t("firefight.joined", { who: namesOf(added.toReversed()) })}
          </p>
          <Button onClick={addMore}>{t("roster.add-more")}</Button>
        </>
      }
    >
      <SheetFields sheet={sheet} change={change}>
        <TextField
          ref={name}
          label={t("entry.name")}
          placeholder={t("roster.names-hint")}
          required
          pattern=".*[^\s,;].*"
          value={sheet.name}
          onChange={(text) => edit({ name: text })}
        />
        <Stepper
          label={t("roster.how-many")}
          min={1}
          max={FIREFIGHT_LIMITS.characters}
          value={count}
          onChange={setCount}
        />
      </SheetFields>
      {mayBeLate && <ArrivalFields value={arrival} onChange={setArrival} />}
    </CommandDialog>
  );
}
