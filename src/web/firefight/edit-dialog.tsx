import { Trash2 } from "lucide-react";
import { lazy, type ReactNode, useState } from "react";
import { hasOdds, idsOf, traitsOf } from "../../games/firefight/index.ts";
import { TRAIT_LIMITS } from "../../rules/firearms/base-rules.ts";
import { LONGEST_LABEL } from "../../stored/fields.ts";
import { type Character, FIREFIGHT_LIMITS, type FirefightCommand, type Sheet } from "../../stored/firefight.ts";
import { CommandDialog } from "../game/command-dialog.tsx";
import { referees } from "../game/play.ts";
import { PortraitField } from "../map/portrait-field.tsx";
import { Button } from "../parts/button.tsx";
import { Check } from "../parts/choices.tsx";
import { Stepper, TextArea, TextField } from "../parts/fields.tsx";
import { changesIn, useDraft } from "../parts/use-draft.ts";
import { PrintButton } from "../print/print-button.tsx";
import { useWords } from "../settings.ts";
import { SheetRolls } from "./evening/sheet-rolls.tsx";
import { healthNotes, pointsLeft } from "./notes.ts";
import { Marks, SheetFields } from "./sheet-fields.tsx";
import { useFirefight } from "./use-firefight.ts";

const FirearmOdds = lazy(() => import("../print/firearm-odds.tsx"));

export function EditDialog({ character, onClose }: { character: Character; onClose(): void }): ReactNode {
  const t = useWords();
  const { state, run, table } = useFirefight();
  const [before] = useState<Sheet>(character);
  const [sheet, change] = useDraft(before);
  const noted = state.notes?.[character.id] ?? "";
  const [note, setNote] = useState(noted);
  const [together, setTogether] = useState(false);
  const [place, setPlace] = useState(state.characters.indexOf(character) + 1);
  const group = state.characters.filter((one) => one.group && one.group === character.group);
  const ids = together ? idsOf(group) : [character.id];
  const { traits, ...others } = changesIn(before, sheet);
  // The rest of a group take only the traits that were changed.
  const retraited = Object.entries(traitsOf(sheet, state)).filter(([id, to]) => to !== traitsOf(before, state)[id]);
  const changes = traits && retraited.length > 0 ? { ...others, traits: Object.fromEntries(retraited) } : others;
  const points = pointsLeft(sheet, state);
  const health = [...(points ? [{ tag: "roster.points-left", ...points }] : []), ...healthNotes(sheet, state)];
  const remove = (
    <Button icon={Trash2} onClick={async () => (await run({ type: "remove", ids })) && onClose()}>
      {t("app.delete")}
    </Button>
  );
  const edit: FirefightCommand = together
    ? { type: "edit", ids, change: { ...changes, name: undefined }, like: character.id }
    : { type: "edit", ids, change: changes };
  const command = note !== noted ? { ...edit, note } : Object.keys(changes).length > 0 ? edit : undefined;
  // What is typed is saved first, and the dice tray is under the dialog.
  const roll = async (rolled: FirefightCommand): Promise<void> => {
    if (command && !(await run(command))) return;
    onClose();
    run(rolled);
  };
  return (
    <CommandDialog title={character.name} label={t("app.save")} command={command} onClose={onClose} actions={remove}>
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
        {before.treated && <Marks sheet={sheet} change={change} marks={["treated"]} />}
        {sheet.stunned && hasOdds(state) && (
          <Stepper
            label={t("entry.stunnedFor")}
            min={1}
            max={TRAIT_LIMITS.stunTurns}
            value={sheet.stunnedFor ?? 1}
            onChange={(stunnedFor) => change({ stunnedFor })}
          />
        )}
      </div>
      {health.length > 0 && <p className="hint">{t("journal.list", { items: health })}</p>}
      {!sheet.nameOnly && <SheetRolls character={{ ...sheet, id: character.id }} onRoll={roll} />}
      <SheetFields sheet={sheet} change={change}>
        <TextField
          label={t("entry.name")}
          required
          pattern=".*\S.*"
          maxLength={LONGEST_LABEL}
          value={sheet.name}
          onChange={(name) => change({ name })}
        />
        <TextField
          label={t("entry.group")}
          maxLength={LONGEST_LABEL}
          value={sheet.group}
          onChange={(name) => change({ group: name })}
        />
      </SheetFields>
      {sheet.weapons.length > 0 && (
        <PrintButton label={t("app.print-odds")}>
          {(close) => <FirearmOdds sheet={sheet} onClose={close} />}
        </PrintButton>
      )}
      {referees(table) && (
        <TextArea label={t("scenes.notes")} maxLength={FIREFIGHT_LIMITS.notes} value={note} onChange={setNote} />
      )}
      <PortraitField id={character.id} />
      <div className="pair">
        <Marks sheet={sheet} change={change} marks={["aiming", "running", "nameOnly"]} />
        {state.evening && <Marks sheet={sheet} change={change} marks={["party"]} />}
        {sheet.fullGrenades !== undefined && (
          <Stepper
            label={t("entry.fullGrenades")}
            max={FIREFIGHT_LIMITS.grenades}
            value={sheet.fullGrenades}
            onChange={(fullGrenades) => change({ fullGrenades })}
          />
        )}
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
