import type { ReactNode } from "react";
import { effectsOf } from "../../../games/road/index.ts";
import { FIGHT_LIMITS } from "../../../rules/freeway/fight.ts";
import { helpsIn } from "../../../rules/freeway/sheet.ts";
import { LONGEST_LABEL } from "../../../stored/fields.ts";
import type { Terms } from "../../../stored/road/fight.ts";
import { Check } from "../../parts/choices.tsx";
import { NotationField, NumberField, Stepper, TextField } from "../../parts/fields.tsx";
import { More, placed } from "../../parts/layout.tsx";
import { useWords } from "../../settings.ts";
import { useRoad } from "../use-road.ts";
import type { Draft } from "./draft.ts";

type Side = NonNullable<Terms["hero"]>;

/** The kind of fight that each is for, if not all. */
const SWITCHES = {
  inTurn: undefined,
  firstBlood: undefined,
  toTheDeath: "hand",
  rocketsForbidden: "vehicle",
  lastingWound: undefined,
  asPrinted: "shooting",
} as const;
const SWITCH_KEYS = Object.keys(SWITCHES) as (keyof typeof SWITCHES)[];

const USUAL_ALLY = { skill: 7 };

export function DamageField({
  label,
  value,
  onChange,
}: {
  label: string;
  value?: string;
  onChange(damage?: string): void;
}): ReactNode {
  return (
    <NotationField label={label} value={value ?? ""} onChange={(text) => onChange(text.trim() ? text : undefined)} />
  );
}

/** A modifier and a damage, as a fighter or an item has them. */
export function BlowFields({ value, onChange }: { value: Side; onChange(change: Side): void }): ReactNode {
  const t = useWords();
  return (
    <>
      <Stepper
        label={t("bout.modifier")}
        min={-FIGHT_LIMITS.skill}
        max={FIGHT_LIMITS.skill}
        value={value.modifier ?? 0}
        onChange={(modifier) => onChange({ modifier: modifier || undefined })}
      />
      <DamageField label={t("bout.damage")} value={value.damage} onChange={(damage) => onChange({ damage })} />
    </>
  );
}

function SideFields({ value, onChange }: { value: Side; onChange(change: Side): void }): ReactNode {
  const t = useWords();
  return (
    <>
      <BlowFields value={value} onChange={onChange} />
      <DamageField
        label={t("bout.openingDamage")}
        value={value.openingDamage}
        onChange={(openingDamage) => onChange({ openingDamage })}
      />
    </>
  );
}

function NameField({ value, onChange }: { value?: string; onChange(change: { name?: string }): void }): ReactNode {
  const t = useWords();
  const rename = (name: string): void => onChange({ name: name || undefined });
  return <TextField label={t("app.name")} maxLength={LONGEST_LABEL} value={value ?? ""} onChange={rename} />;
}

interface Props {
  readonly draft: Draft;
  readonly change: (part: Partial<Draft>) => void;
}

function Escape({ draft: { escape: flight }, change }: Props): ReactNode {
  const t = useWords();
  return (
    <>
      <Check
        label={t("series.escape")}
        value={!!flight}
        onChange={(on) => change({ escape: on ? { damage: "2" } : undefined })}
      />
      {flight && (
        <div className="pair">
          <Stepper
            label={t("series.escape-after")}
            max={FIGHT_LIMITS.rounds}
            value={flight.after ?? 0}
            onChange={(after) => change({ escape: { ...flight, after } })}
          />
          <DamageField
            label={t("series.escape-damage")}
            value={flight.damage}
            onChange={(damage) => change({ escape: { ...flight, damage } })}
          />
        </div>
      )}
    </>
  );
}

function Ally({ draft: { ally }, change }: Props): ReactNode {
  const t = useWords();
  const edit = (part: Partial<NonNullable<Terms["ally"]>>): void =>
    change({ ally: { ...USUAL_ALLY, ...ally, ...part } });
  return (
    <>
      <Check label={t("series.ally")} value={!!ally} onChange={(on) => change({ ally: on ? USUAL_ALLY : undefined })} />
      {ally && (
        <fieldset className="pair">
          <legend className="unseen">{t("series.ally")}</legend>
          <NameField value={ally.name} onChange={edit} />
          <Stepper
            label={t("series.ally-skill")}
            max={FIGHT_LIMITS.skill}
            value={ally.skill}
            onChange={(skill) => edit({ skill })}
          />
          <BlowFields value={ally} onChange={edit} />
        </fieldset>
      )}
    </>
  );
}

export function Conditions({ draft, change }: Props): ReactNode {
  const t = useWords();
  const { kind, hero = {}, foes } = draft;
  const isArmed = effectsOf(useRoad().sheet).some((effect) => helpsIn(kind, effect));
  const switches = SWITCH_KEYS.filter((key) => (SWITCHES[key] ?? kind) === kind);
  const set = [
    ...[hero, ...foes].flatMap((side) => [side.modifier, side.damage, side.openingDamage]),
    ...[...switches, "rounds", "escape", "ally", "unarmed"].map((key) => draft[key as keyof Draft]),
  ].filter(Boolean).length;
  return (
    <More title={t("bout.conditions", { set: set || undefined })}>
      <div>
        {[...switches, ...(isArmed || draft.unarmed ? (["unarmed"] as const) : [])].map((key) => (
          <Check key={key} label={t(`bout.${key}`)} value={draft[key]} onChange={(on) => change({ [key]: on })} />
        ))}
        <Escape draft={draft} change={change} />
        <Ally draft={draft} change={change} />
      </div>
      <NumberField
        label={t("bout.rounds")}
        required={false}
        min={1}
        max={FIGHT_LIMITS.rounds}
        value={draft.rounds}
        onChange={(rounds) => change({ rounds })}
      />
      <fieldset className="pair">
        <legend>{t("who.hero")}</legend>
        <SideFields value={hero} onChange={(side) => change({ hero: { ...hero, ...side } })} />
      </fieldset>
      {placed(foes).map(({ item: foe, place, key }) => {
        const edit = (part: object): void => change({ foes: foes.with(place, { ...foe, ...part }) });
        return (
          <fieldset key={key} className="pair">
            <legend>{foe.name || t("who.nth-foe", { n: place + 1 })}</legend>
            <NameField value={foe.name} onChange={edit} />
            <SideFields value={foe} onChange={edit} />
          </fieldset>
        );
      })}
    </More>
  );
}
