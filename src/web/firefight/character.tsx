import { Trash2 } from "lucide-react";
import { type ReactNode, useId, useState } from "react";
import { LONGEST_LABEL } from "../../games/common.ts";
import { blankSheet, issue } from "../../games/firefight/kit.ts";
import {
  type Character,
  FIREFIGHT_LIMITS,
  type FirefightCommand,
  type Sheet,
  TRAITS,
} from "../../games/firefight/schema.ts";
import { tablesOf } from "../../packs/tables.ts";
import { COVERS } from "../../rules/barrage/blind-fire.ts";
import { FIREARM_LIMITS } from "../../rules/firearms/armoury.ts";
import { CommandDialog } from "../game/command-dialog.tsx";
import { Button } from "../parts/button.tsx";
import { Check, Select } from "../parts/choices.tsx";
import { Stepper, TextField } from "../parts/fields.tsx";
import { changesIn, useDraft } from "../parts/use-draft.ts";
import { useRemembered } from "../remembered.ts";
import { useWords } from "../settings.ts";
import { idsOf, useFirefight } from "./use-firefight.ts";
import { Weapons } from "./weapons.tsx";

interface Props {
  readonly sheet: Sheet;
  readonly change: (change: Partial<Sheet>) => void;
}

type Mark = "shield" | "nightVision" | "stunned" | "out" | "aiming" | "running" | "nameOnly";

/** Room for an extra's number. */
const LONGEST_NAME = LONGEST_LABEL - 4;

function Marks({ sheet, change, marks }: Props & { marks: readonly Mark[] }): ReactNode {
  const t = useWords();
  return marks.map((key) => (
    <Check key={key} label={t(`entry.${key}`)} value={sheet[key]} onChange={(on) => change({ [key]: on })} />
  ));
}

function SheetFields({ sheet, change, children }: Props & { children?: ReactNode }): ReactNode {
  const t = useWords();
  const sides = useId();
  const { characters } = useFirefight().state;
  return (
    <>
      <div className="pair">
        <TextField
          label={t("entry.name")}
          required
          pattern=".*\S.*"
          maxLength={LONGEST_NAME}
          value={sheet.name}
          onChange={(name) => change({ name })}
        />
        <TextField
          label={t("entry.side")}
          list={sides}
          maxLength={LONGEST_LABEL}
          value={sheet.side}
          onChange={(side) => change({ side })}
        />
        {children}
        <Select
          label={t("entry.cover")}
          value={sheet.cover}
          options={COVERS}
          nameOf={(id) => t(`cover.${id}`)}
          onChange={(cover) => change({ cover })}
        />
      </div>
      <datalist id={sides}>
        {[...new Set(characters.map(({ side }) => side))].map((side) => (
          <option key={side} value={side} />
        ))}
      </datalist>
      <Weapons weapons={sheet.weapons} onChange={(weapons) => change({ weapons })} />
      <div className="pair">
        {TRAITS.map((key) => (
          <Stepper
            key={key}
            label={t(`entry.${key}`)}
            max={FIREARM_LIMITS.score}
            value={sheet[key]}
            onChange={(value) => change({ [key]: value })}
          />
        ))}
      </div>
      <div className="pair">
        <Marks sheet={sheet} change={change} marks={["shield", "nightVision"]} />
      </div>
    </>
  );
}

export function AddDialog({ onClose }: { onClose(): void }): ReactNode {
  const t = useWords();
  const { state, spine } = useFirefight();
  const [last, remember] = useRemembered<Partial<Sheet>>(`${spine.id}.added`, {
    side: t("roster.players"),
    weapons: [issue("light-pistol", tablesOf(state.pack))],
  });
  const [sheet, edit] = useDraft({ ...blankSheet(state.standIn.usualScore), ...last });
  const [count, setCount] = useState(1);
  const change = (changed: Partial<Sheet>): void => {
    edit(changed);
    remember({ side: changed.side ?? sheet.side, weapons: changed.weapons ?? sheet.weapons });
  };
  const name = sheet.name.trim();
  const before = state.characters.filter(({ group }) => group === name).length;
  const extras = Array.from({ length: count }, (_, place) => ({
    ...sheet,
    name: `${name} ${before + place + 1}`,
    group: name,
  }));
  const command: FirefightCommand = { type: "add", sheets: count > 1 || before > 0 ? extras : [{ ...sheet, name }] };
  return (
    <CommandDialog title={t("roster.add")} label={t("app.add")} command={command} onClose={onClose}>
      <SheetFields sheet={sheet} change={change}>
        <Stepper
          label={t("roster.how-many")}
          min={1}
          max={FIREFIGHT_LIMITS.characters}
          value={count}
          onChange={setCount}
        />
      </SheetFields>
    </CommandDialog>
  );
}

export function EditDialog({ character, onClose }: { character: Character; onClose(): void }): ReactNode {
  const t = useWords();
  const { state, run } = useFirefight();
  const [before] = useState<Sheet>(character);
  const [sheet, change] = useDraft(before);
  const [together, setTogether] = useState(false);
  const [place, setPlace] = useState(state.characters.indexOf(character) + 1);
  const group = state.characters.filter((one) => one.group && one.group === character.group);
  const ids = together ? idsOf(group) : [character.id];
  const changes = changesIn(before, sheet);
  const remove = (
    <Button icon={Trash2} onClick={async () => (await run({ type: "remove", ids })) && onClose()}>
      {t("app.delete")}
    </Button>
  );
  const command: FirefightCommand = { type: "edit", ids, change: together ? { ...changes, name: undefined } : changes };
  return (
    <CommandDialog
      title={character.name}
      label={t("app.save")}
      command={Object.keys(changes).length > 0 ? command : undefined}
      onClose={onClose}
      actions={remove}
    >
      {group.length > 1 && (
        <Check label={t("roster.whole-group", { count: group.length })} value={together} onChange={setTogether} />
      )}
      <div className="pair">
        {(["wounds", "pain"] as const).map((key) => (
          <Stepper
            key={key}
            label={t(`entry.${key}`)}
            max={FIREFIGHT_LIMITS.harm}
            value={sheet[key]}
            onChange={(value) => change({ [key]: value })}
          />
        ))}
        <Marks sheet={sheet} change={change} marks={["stunned", "out"]} />
      </div>
      <SheetFields sheet={sheet} change={change}>
        <TextField
          label={t("entry.group")}
          maxLength={LONGEST_LABEL}
          value={sheet.group}
          onChange={(name) => change({ group: name })}
        />
      </SheetFields>
      <div className="pair">
        <Marks sheet={sheet} change={change} marks={["aiming", "running", "nameOnly"]} />
        <Check
          label={t("entry.covering")}
          value={sheet.covering !== false}
          onChange={(on) => change({ covering: on && 0 })}
        />
        <Stepper
          label={t("entry.impacts")}
          max={FIREFIGHT_LIMITS.harm}
          value={sheet.impacts}
          onChange={(impacts) => change({ impacts })}
        />
      </div>
      <div className="row end">
        <Stepper label={t("roster.place")} min={1} max={state.characters.length} value={place} onChange={setPlace} />
        <Button onClick={() => run({ type: "move", id: character.id, to: place - 1 })}>{t("roster.move")}</Button>
      </div>
    </CommandDialog>
  );
}
