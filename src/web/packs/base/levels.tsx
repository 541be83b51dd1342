import { Plus, Trash2 } from "lucide-react";
import type { ReactNode } from "react";
import { PACK_LIMITS } from "../../../packs/pack.ts";
import { type Level, nameOfLevel, TRAIT_LIMITS } from "../../../rules/firearms/base-rules.ts";
import { Button, IconButton } from "../../parts/button.tsx";
import { Select } from "../../parts/choices.tsx";
import { TextField } from "../../parts/fields.tsx";
import { placed } from "../../parts/layout.tsx";
import { useWords } from "../../settings.ts";
import { FormulaField, Names, type StepProps } from "./formula-fields.tsx";

const EFFECTS = ["dead", "out", "stuns"] as const;

export function Levels({ rules, mistake, onChange }: StepProps): ReactNode {
  const t = useWords();
  const { levels } = rules.health;
  const set = (next: readonly Level[]): void => onChange({ ...rules, health: { ...rules.health, levels: next } });
  // Levels go from the lightest, and a new one is seldom worse than falling.
  const fall = levels.findIndex(({ out, dead }) => out || dead);
  const add = (): void =>
    set(
      levels.toSpliced(fall < 0 ? levels.length : fall, 0, {
        name: "crippled",
        from: levels.at(fall - 1)?.from ?? "1",
      }),
    );
  return (
    <>
      {placed(levels).map(({ item: level, place, key }) => {
        const n = place + 1;
        const { name, from } = level;
        return (
          <div key={key} className="builder-level">
            <TextField
              label={t("builder.level", { n })}
              maxLength={PACK_LIMITS.name}
              value={t.say(nameOfLevel(level))}
              error={mistake?.path === `health/levels/${place}/name` ? t.title(mistake.cause) : undefined}
              onChange={(text) => set(levels.with(place, { ...level, name: text }))}
            />
            <FormulaField
              {...{ rules, mistake }}
              label={t("builder.level-from", { n })}
              path={`health/levels/${place}/from`}
              onChange={(text) => set(levels.with(place, { ...level, from: text }))}
            />
            <Select
              label={t("builder.level-does", { n })}
              hideLabel
              value={EFFECTS.find((effect) => level[effect]) ?? "nothing"}
              options={["nothing", ...EFFECTS.toReversed()]}
              nameOf={(effect) => t(`builder.does-${effect}`)}
              onChange={(effect) =>
                set(levels.with(place, { name, from, ...(effect !== "nothing" && { [effect]: true }) }))
              }
            />
            <IconButton
              icon={Trash2}
              label={t("app.remove", { what: { tag: "builder.level", n } })}
              disabled={levels.length === 1}
              onClick={() => set(levels.toSpliced(place, 1))}
            />
          </div>
        );
      })}
      <Names rules={rules} path="health/levels" />
      <Button icon={Plus} disabled={levels.length >= TRAIT_LIMITS.levels} onClick={add}>
        {t("builder.add-level")}
      </Button>
    </>
  );
}
