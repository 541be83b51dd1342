import { Plus, Swords, X } from "lucide-react";
import { type ReactNode, useState } from "react";
import { type Bout, dosesOf, fightSetUp, gaugeOf, scoresFor, setupOf } from "../../games/road/index.ts";
import { FIGHT_LIMITS, type FightKind } from "../../rules/freeway/fight.ts";
import { remedied } from "../../rules/freeway/sheet.ts";
import { LONGEST_LABEL } from "../../stored/fields.ts";
import type { Terms } from "../../stored/road/fight.ts";
import { LabLink } from "../game/lab-link.tsx";
import { Button, IconButton } from "../parts/button.tsx";
import { Check, Segments } from "../parts/choices.tsx";
import { NotationField, NumberField, notationError, Stepper, TextField } from "../parts/fields.tsx";
import { Form, More, placed, Section } from "../parts/layout.tsx";
import { useRemembered } from "../remembered.ts";
import { useWords } from "../settings.ts";
import { useSolved } from "../solver/solver.ts";
import { Losses, Prospects, Reserve } from "./outlook.tsx";
import { DoseButton } from "./scores.tsx";
import { useRoad } from "./use-road.ts";

type Conditions = NonNullable<Terms["hero"]>;
type FoeDraft = Partial<Terms["foes"][number]>;

interface Draft extends Omit<Terms, "foes"> {
  readonly foes: readonly FoeDraft[];
}

interface Typed extends Draft {
  /** The length of the journal when this fight was last asked for. */
  readonly askedAt?: number;
}

const ROAD_KINDS: readonly FightKind[] = ["hand", "shooting", "vehicle"];

/** The kind and the way to read the book are kept from one fight to the next. */
const CLEARED = {
  hero: {},
  foes: [{}],
  inTurn: false,
  rounds: undefined,
  toTheDeath: false,
  rocketsForbidden: false,
  lastingWound: false,
  askedAt: undefined,
};

/** What is typed stays until its fight has begun: through a roll that is given up, and back after an undo. */
function useTypedFight(): [Typed, (change: Partial<Typed>) => void] {
  const { spine, session } = useRoad();
  const { journal } = session;
  const [typed, remember] = useRemembered<Typed>(`${spine.id}.fight`, { kind: "shooting", ...CLEARED });
  const { askedAt = Number.POSITIVE_INFINITY } = typed;
  const began = journal.entries.findLastIndex(
    (entry, index) => entry.kind === "step" && entry.title.tag === "road.fight" && !journal.isUndone(index),
  );
  const spent = began >= askedAt && CLEARED;
  return [{ ...typed, ...spent }, (change) => remember({ ...spent, ...change })];
}

const SWITCHES = {
  inTurn: undefined,
  toTheDeath: "hand",
  rocketsForbidden: "vehicle",
  lastingWound: undefined,
  asPrinted: "shooting",
} as const;

function termsOf({ foes, ...rest }: Draft): Terms | undefined {
  const typed = foes.flatMap(({ skill, points, ...foe }) =>
    skill === undefined || !points ? [] : [{ ...foe, skill, points }],
  );
  const broken = [rest.hero, ...foes].some((side) => notationError(side?.damage) || notationError(side?.openingDamage));
  return typed.length < foes.length || broken ? undefined : { ...rest, foes: typed };
}

function SideConditions({
  title,
  value,
  onChange,
  children,
}: {
  title: string;
  value: Conditions;
  onChange(change: Conditions): void;
  children?: ReactNode;
}): ReactNode {
  const t = useWords();
  const dice = (key: "damage" | "openingDamage"): ReactNode => (
    <NotationField
      label={t(`bout.${key}`)}
      value={value[key] ?? ""}
      onChange={(text) => onChange({ [key]: text.trim() ? text : undefined })}
    />
  );
  return (
    <fieldset className="pair">
      <legend>{title}</legend>
      {children}
      <Stepper
        label={t("bout.modifier")}
        min={-FIGHT_LIMITS.skill}
        max={FIGHT_LIMITS.skill}
        value={value.modifier ?? 0}
        onChange={(modifier) => onChange({ modifier })}
      />
      {dice("damage")}
      {dice("openingDamage")}
    </fieldset>
  );
}

function Preview({ bout }: { bout: Bout }): ReactNode {
  const t = useWords();
  const { sheet } = useRoad();
  const counsel = useSolved("counsel", [bout]);
  const { current, initial } = gaugeOf(sheet, "stamina");
  const [dose] = dosesOf(sheet);
  const heals = dose && bout.setup.kind !== "vehicle" && current < initial;
  const hero = { ...bout.setup.hero, points: remedied({ current, initial }, dose?.remedy ?? {}).current };
  const healed = useSolved("counsel", heals ? [{ ...bout, setup: { ...bout.setup, hero } }] : undefined).value;
  const hint = healed && counsel.value && t("bout.dose", { before: counsel.value.success, after: healed.success });
  return (
    <>
      <Prospects bout={bout} counsel={counsel} />
      {heals && <DoseButton dose={dose} hint={hint} />}
      <Losses counsel={counsel} />
      <Reserve bout={bout} />
      <LabLink setUp={fightSetUp(bout)} />
    </>
  );
}

export function FightForm(): ReactNode {
  const t = useWords();
  const { sheet, state, length, waiting, run } = useRoad();
  const [{ askedAt: _, ...typed }, change] = useTypedFight();
  const draft: Draft = sheet.book === "classic" ? { ...typed, kind: "classic" } : typed;
  const { kind, foes } = draft;
  const terms = termsOf(draft);
  const [skill, points] = scoresFor(kind);
  const changeFoe = (place: number, foe: FoeDraft): void =>
    change({ foes: foes.with(place, { ...foes[place], ...foe }) });
  const [added, setAdded] = useState<number>();
  const addFoe = (): void => {
    setAdded(foes.length);
    change({ foes: [...foes, {}] });
  };
  const nameOf = (place: number): string => foes[place]?.name || t("who.nth-foe", { n: place + 1 });
  const start = (): void => {
    if (!terms) return;
    change({ askedAt: length });
    run({ type: "fight", terms });
  };
  const conditions = [draft.hero ?? {}, ...foes].flatMap((side) => [side.modifier, side.damage, side.openingDamage]);
  const set = [
    ...conditions,
    draft.rounds,
    draft.inTurn,
    draft.toTheDeath,
    draft.rocketsForbidden,
    draft.lastingWound,
    draft.asPrinted,
  ].filter(Boolean).length;
  return (
    <Form className="stack fill" onSubmit={start}>
      <Section title={t("bout.new")} rule={`fight-${kind}`}>
        {kind !== "classic" && (
          <Segments
            label={t("kind.fight")}
            hideLabel
            value={kind}
            options={ROAD_KINDS}
            nameOf={(id) => t(`bout.kind-${id}`)}
            onChange={(id) => change({ kind: id })}
          />
        )}
        {placed(foes).map(({ item: foe, place, key }) => (
          <fieldset key={key} className="foe-fields">
            <legend className={foes.length > 1 ? "" : "unseen"}>{nameOf(place)}</legend>
            <NumberField
              label={t(`score.${skill}`)}
              max={FIGHT_LIMITS.skill}
              autoFocus={place === added}
              enterKeyHint="next"
              value={foe.skill}
              onChange={(value) => changeFoe(place, { skill: value })}
            />
            <NumberField
              label={t(`score.${points}`)}
              min={1}
              max={FIGHT_LIMITS.points}
              value={foe.points}
              onChange={(value) => changeFoe(place, { points: value })}
            />
            {foes.length > 1 && (
              <IconButton
                icon={X}
                label={t("app.remove", { what: nameOf(place) })}
                onClick={() => change({ foes: foes.toSpliced(place, 1) })}
              />
            )}
          </fieldset>
        ))}
        <Button icon={Plus} disabled={foes.length >= FIGHT_LIMITS.foes} onClick={addFoe}>
          {t("bout.add-foe")}
        </Button>
        <More title={t("bout.conditions", { set: set || undefined })}>
          <div>
            {(Object.keys(SWITCHES) as (keyof typeof SWITCHES)[]).map(
              (key) =>
                (SWITCHES[key] ?? kind) === kind && (
                  <Check
                    key={key}
                    label={t(`bout.${key}`)}
                    value={draft[key]}
                    onChange={(on) => change({ [key]: on })}
                  />
                ),
            )}
          </div>
          <NumberField
            label={t("bout.rounds")}
            required={false}
            min={1}
            max={FIGHT_LIMITS.rounds}
            value={draft.rounds}
            onChange={(rounds) => change({ rounds })}
          />
          <SideConditions
            title={t("who.hero")}
            value={draft.hero ?? {}}
            onChange={(hero) => change({ hero: { ...draft.hero, ...hero } })}
          />
          {placed(foes).map(({ item: foe, place, key }) => (
            <SideConditions key={key} title={nameOf(place)} value={foe} onChange={(side) => changeFoe(place, side)}>
              <TextField
                label={t("app.name")}
                maxLength={LONGEST_LABEL}
                value={foe.name ?? ""}
                onChange={(name) => changeFoe(place, { name })}
              />
            </SideConditions>
          ))}
        </More>
        {terms ? (
          <Preview bout={{ setup: setupOf(sheet, terms), reserve: state.reserve }} />
        ) : (
          <p className="hint">{t("bout.type-it")}</p>
        )}
      </Section>
      {!waiting && (
        <div className="actions">
          <Button type="submit" look="primary" icon={Swords}>
            {t("bout.start")}
          </Button>
        </div>
      )}
    </Form>
  );
}
