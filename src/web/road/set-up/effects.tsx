import type { ReactNode } from "react";
import type { Fact } from "../../../dice/fact.ts";
import { type ItemList, rulesOf } from "../../../games/road/index.ts";
import { DOSE, nameOfScore } from "../../../rules/freeway/books.ts";
import { FIGHT_KINDS, FIGHT_LIMITS } from "../../../rules/freeway/fight.ts";
import type { Effect } from "../../../rules/freeway/sheet.ts";
import { Chips, Segments, Select, toggled } from "../../parts/choices.tsx";
import { NumberField } from "../../parts/fields.tsx";
import { useWords } from "../../settings.ts";
import { useRoad } from "../use-road.ts";
import { BlowFields } from "./conditions.tsx";

const SORTS = ["none", "weapon", "remedy"] as const;
const ANY = "any";

export const blowsOf = ({ damage, modifier }: Effect): Fact[] => [
  ...(damage === undefined ? [] : [{ tag: "series.damage", damage }]),
  ...(modifier ? [{ tag: "series.modifier", modifier }] : []),
];

/** In a few words. */
export function wordsFor(effect: Effect = {}): Fact[] {
  const { in: kind, restores = [], by, raises } = effect;
  const scores = restores.map(nameOfScore);
  return [
    ...blowsOf(effect),
    ...(kind ? [{ tag: `fight.${kind}` }] : []),
    ...(scores.length > 0 ? [{ tag: by === undefined ? "series.restores-all" : "series.restores", scores, by }] : []),
    ...(raises ? [{ tag: "series.raises", raises }] : []),
  ];
}

interface Props {
  readonly list: ItemList;
  readonly effect: Effect;
  readonly onChange: (effect: Effect) => void;
}

export function EffectFields({ list, effect, onChange }: Props): ReactNode {
  const t = useWords();
  const { sheet } = useRoad();
  const fought = Object.values(rulesOf(sheet).fights).map(({ kind }) => kind);
  const kinds = FIGHT_KINDS.filter((kind) => fought.includes(kind));
  const sort = effect.restores ? "remedy" : Object.keys(effect).length > 0 ? "weapon" : "none";
  const usualKind = list === "modifications" ? "vehicle" : kinds[0];
  const usual = {
    none: {},
    weapon: { in: kinds.length > 1 ? usualKind : undefined },
    remedy: { restores: ["stamina"].filter((score) => score in sheet.scores), by: DOSE },
  } as const;
  return (
    <>
      <Segments
        label={t("series.effect")}
        value={sort}
        options={SORTS}
        nameOf={(id) => t(`series.effect-${id}`)}
        onChange={(id) => onChange(usual[id])}
      />
      {sort === "weapon" && kinds.length > 1 && (
        <Select
          label={t("kind.fight")}
          value={effect.in ?? ANY}
          options={[...kinds, ANY]}
          nameOf={(id) => t(id === ANY ? "series.any-fight" : `fight.${id}`)}
          onChange={(id) => onChange({ ...effect, in: id === ANY ? undefined : id })}
        />
      )}
      {sort === "weapon" && (
        <div className="pair">
          <BlowFields value={effect} onChange={(part) => onChange({ ...effect, ...part })} />
        </div>
      )}
      {effect.restores && (
        <>
          <Chips
            label={t("series.restored")}
            options={Object.keys(sheet.scores)}
            chosen={effect.restores}
            nameOf={(id) => t.title(nameOfScore(id))}
            onTap={(id) => onChange({ ...effect, restores: toggled(effect.restores ?? [], id) })}
          />
          <div className="pair">
            {(["by", "raises"] as const).map((key) => (
              <NumberField
                key={key}
                label={t(`series.${key}-field`)}
                required={false}
                min={key === "by" ? -FIGHT_LIMITS.points : 0}
                max={FIGHT_LIMITS.points}
                value={effect[key]}
                onChange={(value) => onChange({ ...effect, [key]: value })}
              />
            ))}
          </div>
        </>
      )}
    </>
  );
}
