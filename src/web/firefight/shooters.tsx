import { Plus, Trash2 } from "lucide-react";
import { type ReactNode, useState } from "react";
import { USUAL_MAGAZINE_ROUNDS, withGroup } from "../../games/firefight/index.ts";
import { tablesOf } from "../../packs/tables.ts";
import { MAX_MAGAZINE_ROUNDS } from "../../rules/barrage/density.ts";
import { LONGEST_LABEL } from "../../stored/fields.ts";
import { FIREFIGHT_LIMITS, type FirefightCommand, type ShooterGroup } from "../../stored/firefight.ts";
import { CommandDialog } from "../game/command-dialog.tsx";
import { Button } from "../parts/button.tsx";
import { Check, Select } from "../parts/choices.tsx";
import { NumberField, Stepper, TextField } from "../parts/fields.tsx";
import { placed } from "../parts/layout.tsx";
import { useDraft } from "../parts/use-draft.ts";
import { useWords } from "../settings.ts";
import { useFirefight } from "./use-firefight.ts";

export const USUAL_GROUP: ShooterGroup = {
  name: "",
  count: 20,
  automatic: false,
  untrained: false,
  magazineEvery: USUAL_MAGAZINE_ROUNDS,
  losses: 0,
  weapon: "assault-rifle",
};

export function GroupFields({
  group,
  change,
}: {
  group: ShooterGroup;
  change(change: Partial<ShooterGroup>): void;
}): ReactNode {
  const t = useWords();
  const { shooters, magazines } = FIREFIGHT_LIMITS;
  return (
    <div className="pair bottom">
      <Stepper label={t("entry.shooters")} max={shooters} value={group.count} onChange={(count) => change({ count })} />
      <Stepper
        label={t("run.magazine-every")}
        decimal
        min={0.01}
        max={MAX_MAGAZINE_ROUNDS}
        value={group.magazineEvery}
        onChange={(magazineEvery) => change({ magazineEvery })}
      />
      <Check label={t("run.automatic")} value={group.automatic} onChange={(automatic) => change({ automatic })} />
      <Check label={t("run.untrained")} value={group.untrained} onChange={(untrained) => change({ untrained })} />
      <NumberField
        label={t("run.magazines")}
        placeholder={t("run.unlimited")}
        required={false}
        decimal
        max={magazines}
        value={group.magazines}
        onChange={(left) => change({ magazines: left })}
      />
      <Stepper label={t("run.losses")} max={shooters} value={group.losses} onChange={(losses) => change({ losses })} />
    </div>
  );
}

function GroupDialog({ place, onClose }: { place: number; onClose(): void }): ReactNode {
  const t = useWords();
  const { state, run } = useFirefight();
  const [group, change] = useDraft(state.shooters[place] ?? USUAL_GROUP);
  const replaced = (by?: ShooterGroup): FirefightCommand => ({
    type: "set",
    change: { shooters: withGroup(state.shooters, place, by) },
  });
  const remove = place < state.shooters.length && (
    <Button icon={Trash2} onClick={async () => (await run(replaced())) && onClose()}>
      {t("app.delete")}
    </Button>
  );
  return (
    <CommandDialog
      title={t("entry.shooters")}
      label={t("app.save")}
      command={replaced(group)}
      onClose={onClose}
      actions={remove}
    >
      <GroupFields group={group} change={change} />
      <div className="pair">
        <TextField
          label={t("app.name")}
          maxLength={LONGEST_LABEL}
          value={group.name}
          onChange={(name) => change({ name })}
        />
        <Select
          label={t("run.usual-weapon")}
          value={group.weapon}
          options={Object.keys(tablesOf(state.pack).weapons)}
          nameOf={(id) => t(`weapon.${id}`)}
          onChange={(weapon) => change({ weapon })}
        />
      </div>
    </CommandDialog>
  );
}

export function Shooters(): ReactNode {
  const t = useWords();
  const { shooters } = useFirefight().state;
  const [open, setOpen] = useState<number>();
  const notesOn = ({ magazineEvery, automatic, untrained, magazines, losses, ids, weapon }: ShooterGroup): string => {
    const notes = [
      ids && { tag: `weapon.${weapon}` },
      { tag: "run.rate", rounds: magazineEvery },
      automatic && { tag: "run.automatic" },
      untrained && { tag: "run.untrained" },
      magazines !== undefined && { tag: magazines > 0 ? "run.left" : "run.dry", magazines },
      losses > 0 && { tag: "run.falling", losses },
    ];
    return t("journal.list", { items: notes.filter(Boolean) });
  };
  return (
    <>
      <ul className="lines">
        {placed(shooters).map(({ item: group, place, key }) => (
          <li key={key}>
            <button type="button" className="line-main meter" onClick={() => setOpen(place)}>
              <strong>{group.name || t("firefight.nth-group", { n: place + 1 })}</strong>
              <span className="figure">{group.count}</span>
              <span className="hint span-all">{notesOn(group)}</span>
            </button>
          </li>
        ))}
      </ul>
      <Button
        icon={Plus}
        disabled={shooters.length >= FIREFIGHT_LIMITS.groups}
        onClick={() => setOpen(shooters.length)}
      >
        {t("run.add-group")}
      </Button>
      {open !== undefined && <GroupDialog place={open} onClose={() => setOpen(undefined)} />}
    </>
  );
}
