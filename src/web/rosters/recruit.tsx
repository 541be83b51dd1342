import type { ReactNode } from "react";
import type { Fighter, RosterGame, Trooper } from "../../formats/roster/format.ts";
import { kitNames } from "../../formats/roster/print.ts";
import { CAMPAIGN_LIMITS } from "../../stored/campaign/schema.ts";
import { Check } from "../parts/choices.tsx";
import { Stepper } from "../parts/fields.tsx";
import { useWords } from "../settings.ts";

interface Props {
  readonly game: RosterGame;
  readonly entry: Trooper | Fighter;
  /** Names that the game has no rule for. */
  readonly unused: readonly string[];
  readonly count: number;
  readonly onChange: (count: number) => void;
}

/** What tells an entry from the other load-outs of its unit. */
export function detailsOf(entry: Trooper | Fighter, t: ReturnType<typeof useWords>): string {
  const price = "cost" in entry && entry.cost > 0 ? [t("rosters.points", { count: entry.cost })] : [];
  const swc = "swc" in entry && entry.swc ? [t("rosters.swc", { swc: entry.swc })] : [];
  return [...price, ...swc, kitNames(entry, t).join(", ")].filter(Boolean).join(" · ");
}

/** An entry, and how many of it are wanted. */
export function RecruitRow({ game, entry, unused, count, onChange }: Props): ReactNode {
  const t = useWords();
  const { name } = entry;
  const details = detailsOf(entry, t);
  const label = (
    <span className="recruit">
      {name}
      {details && <small className="hint">{details}</small>}
      {unused.length > 0 && <small className="hint">{t(`rosters.unused-${game}`, { names: unused })}</small>}
    </span>
  );
  return (
    <div className="recruit-row">
      <Check label={label} value={count > 0} onChange={(on) => onChange(Number(on))} />
      {count > 0 && (
        <Stepper
          hideLabel
          label={t("rosters.how-many", { name })}
          value={count}
          min={1}
          max={CAMPAIGN_LIMITS.pieces}
          onChange={onChange}
        />
      )}
    </div>
  );
}
