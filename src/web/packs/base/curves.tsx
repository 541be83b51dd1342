import { type ReactNode, useState } from "react";
import { WEAPONS, type WeaponId } from "../../../rules/firearms/armoury.ts";
import type { BaseRules } from "../../../rules/firearms/base-rules.ts";
import { Select } from "../../parts/choices.tsx";
import { Notice, Section } from "../../parts/layout.tsx";
import { Histogram, Trend } from "../../parts/odds.tsx";
import { useWords } from "../../settings.ts";
import { useSolved } from "../../solver/solver.ts";

/** Without `rules`, which have a mistake, it shows no figure. */
export function Curves({ rules }: { rules: BaseRules | undefined }): ReactNode {
  const t = useWords();
  const [weapon, setWeapon] = useState<WeaponId>("assault-rifle");
  const { value, error } = useSolved("baseCurves", rules && [rules, weapon]);
  return (
    <Section title={t("builder.curves")}>
      <Select
        label={t("builder.weapon")}
        value={weapon}
        options={Object.keys(WEAPONS) as WeaponId[]}
        nameOf={(id) => t(`weapon.${id}`)}
        onChange={setWeapon}
      />
      {error && <Notice alarm>{t.title(error)}</Notice>}
      <div className="builder-curves" aria-busy={!!rules && !value && !error}>
        <Trend title={t("builder.curve-hit")} steps={value?.skills} chances={value?.hits} />
        <Trend title={t("builder.curve-fell")} steps={value?.skills} chances={value?.fells} />
        <Histogram title={t("builder.curve-damage")} outcomes={value?.damage} />
        <Trend title={t("builder.curve-test")} steps={value?.scores} chances={value?.passes} />
      </div>
      <p className="hint">{t("builder.curves-about")}</p>
    </Section>
  );
}
