import { type ReactNode, useState } from "react";
import { baseRulesOf, traitsOf, withTraits } from "../../games/firefight/index.ts";
import { COVERS } from "../../rules/barrage/blind-fire.ts";
import { FIREARM_LIMITS } from "../../rules/firearms/armoury.ts";
import { nameOfTrait, TRAIT_LIMITS } from "../../rules/firearms/base-rules.ts";
import { LONGEST_LABEL } from "../../stored/fields.ts";
import { FIREFIGHT_LIMITS, type Sheet } from "../../stored/firefight.ts";
import { Check, Segments, Select } from "../parts/choices.tsx";
import { Stepper, TextField } from "../parts/fields.tsx";
import { useWords } from "../settings.ts";
import { useFirefight } from "./use-firefight.ts";
import { Weapons } from "./weapons.tsx";

interface Props {
  readonly sheet: Sheet;
  readonly change: (change: Partial<Sheet>) => void;
}

type Mark =
  "shield" | "nightVision" | "stunned" | "out" | "aiming" | "running" | "nameOnly" | "party" | "treated" | "feminine";

export function Marks({ sheet, change, marks }: Props & { marks: readonly Mark[] }): ReactNode {
  const t = useWords();
  return marks.map((key) => (
    <Check key={key} label={t(`entry.${key}`)} value={!!sheet[key]} onChange={(on) => change({ [key]: on })} />
  ));
}

const OTHER = -1;

function Side({ sheet: { side }, change }: Props): ReactNode {
  const t = useWords();
  const { characters } = useFirefight().state;
  const [naming, setNaming] = useState(false);
  const usual = [t("roster.players"), t("roster.foes")];
  const present = [...new Set(characters.map((one) => one.side))].filter(Boolean);
  const hasOwn = present.length > 1 && !usual.some((name) => present.includes(name));
  const sides = hasOwn ? present : [...new Set([...usual, ...present])];
  const chosen = naming ? OTHER : sides.indexOf(side);
  return (
    <>
      <Segments
        label={t("entry.side")}
        value={chosen}
        options={[...sides.keys(), OTHER]}
        nameOf={(place) => sides[place] ?? t("roster.other-side")}
        onChange={(place) => {
          setNaming(place === OTHER);
          change({ side: sides[place] ?? "" });
        }}
      />
      {chosen === OTHER && (
        <TextField
          label={t("roster.side-name")}
          maxLength={LONGEST_LABEL}
          value={side}
          onChange={(name) => {
            setNaming(true);
            change({ side: name });
          }}
        />
      )}
    </>
  );
}

function Traits({ sheet, change }: Props): ReactNode {
  const t = useWords();
  const { state } = useFirefight();
  const [min, max] = state.base === "pack" ? [TRAIT_LIMITS.least, TRAIT_LIMITS.most] : [0, FIREARM_LIMITS.score];
  return Object.entries(traitsOf(sheet, state)).map(([id, score]) => (
    <Stepper
      key={id}
      label={t.title(nameOfTrait(baseRulesOf(state), id))}
      {...{ min, max }}
      value={score}
      onChange={(value) => change(withTraits(sheet, { [id]: value }, state))}
    />
  ));
}

/** What a new character and an old one share. `children` are the two fields that name them. */
export function SheetFields({ sheet, change, children }: Props & { children: ReactNode }): ReactNode {
  const t = useWords();
  return (
    <>
      <div className="pair naming">{children}</div>
      <Side sheet={sheet} change={change} />
      <Weapons weapons={sheet.weapons} onChange={(weapons) => change({ weapons })} />
      <div className="pair">
        <Traits sheet={sheet} change={change} />
        {(["armour", "plating"] as const).map((key) => (
          <Stepper
            key={key}
            label={t(`entry.${key}`)}
            max={FIREARM_LIMITS.score}
            value={sheet[key]}
            onChange={(value) => change({ [key]: value })}
          />
        ))}
        <Stepper
          label={t("entry.grenades")}
          max={FIREFIGHT_LIMITS.grenades}
          value={sheet.grenades ?? 0}
          onChange={(grenades) => change({ grenades })}
        />
        <Select
          label={t("entry.cover")}
          value={sheet.cover}
          options={COVERS}
          nameOf={(id) => t(`cover.${id}`)}
          onChange={(cover) => change({ cover })}
        />
        <Marks sheet={sheet} change={change} marks={["shield", "nightVision", "feminine"]} />
      </div>
    </>
  );
}
