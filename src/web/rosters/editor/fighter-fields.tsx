import type { ReactNode } from "react";
import type { Fighter } from "../../../formats/roster/format.ts";
import type { columnsIn } from "../../../formats/roster/trait-columns.ts";
import { FIREARM_LIMITS } from "../../../rules/firearms/armoury.ts";
import { TRAIT_LIMITS } from "../../../rules/firearms/base-rules.ts";
import { FIREFIGHT_LIMITS } from "../../../stored/firefight.ts";
import { Collection } from "../../parts/collection.tsx";
import { NumberField, Stepper } from "../../parts/fields.tsx";
import { useWords } from "../../settings.ts";
import type { EntryProps } from "./entry-dialog.tsx";

/** `columns` are the roster's, which may be a base game's own. */
export function FighterFields({
  entry,
  change,
  weapons,
  columns,
}: EntryProps<Fighter> & { columns: ReturnType<typeof columnsIn> }): ReactNode {
  const t = useWords();
  return (
    <>
      <div className="pair">
        {columns.scores.map((key) => (
          <NumberField
            key={key}
            label={t(`heading.${key}`)}
            required={false}
            max={FIREARM_LIMITS.score}
            value={entry[key] ?? undefined}
            onChange={(value) => change({ [key]: value ?? null })}
          />
        ))}
        {columns.traits.map((heading) => (
          <NumberField
            key={heading}
            label={heading}
            required={false}
            min={TRAIT_LIMITS.least}
            max={TRAIT_LIMITS.most}
            value={entry.traits?.[heading] ?? undefined}
            onChange={(value) => change({ traits: { ...entry.traits, [heading]: value ?? null } })}
          />
        ))}
        {(["armour", "plating"] as const).map((key) => (
          <Stepper
            key={key}
            label={t(`heading.${key}`)}
            max={FIREARM_LIMITS.score}
            value={entry[key]}
            onChange={(value) => change({ [key]: value })}
          />
        ))}
      </div>
      <p className="hint">{t("rosters.usual")}</p>
      <Collection
        label={t("rosters.weapons")}
        family="weapon"
        adding={t("rosters.add-weapon")}
        pairs
        most={FIREFIGHT_LIMITS.weapons}
        all={weapons}
        chosen={entry.weapons}
        onChange={(chosen) => change({ weapons: chosen })}
      />
    </>
  );
}
