import type { ReactNode } from "react";
import type { Trooper } from "../../../formats/roster/format.ts";
import { trooperEntry, withImplied } from "../../../formats/roster/from-game.ts";
import { MOST_ARMS, trooperSheet } from "../../../formats/roster/sheets.ts";
import { sheetOf } from "../../../games/campaign/index.ts";
import { USUAL_TABLES } from "../../../packs/tables.ts";
import { TRAITS } from "../../../rules/infinity/profiles.ts";
import { UNPLAYED } from "../../../rules/infinity/unplayed.ts";
import { LONGEST_TEXT } from "../../../stored/fields.ts";
import { Attributes, ListFields } from "../../campaign/profile-fields.tsx";
import { Check, Chips, toggled } from "../../parts/choices.tsx";
import { Collection } from "../../parts/collection.tsx";
import { TextArea } from "../../parts/fields.tsx";
import { useWords } from "../../settings.ts";
import type { EntryProps } from "./entry-dialog.tsx";

export const BLANK_TROOPER = trooperEntry(sheetOf("trooper", "", "a"));

const MAY_LACK = ["mov", "cc", "bs", "ph", "wip", "bts"] as const;

export function TrooperFields({ entry, change: set, weapons }: EntryProps<Trooper>): ReactNode {
  const t = useWords();
  const change = (changed: Partial<Trooper>): void => set(withImplied({ ...entry, ...changed }));
  const { sheet } = trooperSheet(entry, "a", USUAL_TABLES);
  const leads = entry.skills.includes("lieutenant");
  const others = (skills: readonly string[]): string[] => skills.filter((skill) => skill !== "lieutenant");
  return (
    <>
      <Attributes sheet={sheet} change={change} />
      <div className="pair">
        <ListFields sheet={sheet} change={change} />
      </div>
      <Collection
        label={t("forces.weapons")}
        family="arms"
        adding={t("forces.add-arms")}
        pairs
        most={MOST_ARMS}
        all={weapons}
        chosen={entry.weapons}
        onChange={(chosen) => change({ weapons: chosen })}
      />
      <Collection
        label={t("forces.traits")}
        family="trait"
        adding={t("forces.add-trait")}
        all={others(TRAITS)}
        chosen={others(entry.skills)}
        onChange={(skills) => change({ skills: leads ? [...skills, "lieutenant"] : skills })}
      />
      <Check
        label={t("trait.lieutenant")}
        value={leads}
        onChange={() => change({ skills: toggled(entry.skills, "lieutenant") })}
      />
      <Collection
        label={t("force.unplayed")}
        family="unplayed"
        adding={t("forces.add-unplayed")}
        all={UNPLAYED}
        chosen={entry.unplayed ?? []}
        onChange={(unplayed) => change({ unplayed })}
      />
      <Chips
        label={t("rosters.lacks")}
        options={MAY_LACK}
        chosen={MAY_LACK.filter((key) => entry[key] === null)}
        nameOf={(key) => t(`heading.${key}`)}
        onTap={(key) => change({ [key]: entry[key] === null ? BLANK_TROOPER[key] : null })}
      />
      <TextArea
        label={t("forces.notes")}
        maxLength={LONGEST_TEXT}
        value={entry.notes}
        onChange={(notes) => change({ notes })}
      />
    </>
  );
}
