import { Plus, Trash2 } from "lucide-react";
import { type ReactNode, useState } from "react";
import { traitId } from "../../../packs/base-game.ts";
import { PACK_LIMITS } from "../../../packs/pack.ts";
import { nameOfTrait, TRAIT_LIMITS, USES } from "../../../rules/firearms/base-rules.ts";
import { Button, IconButton } from "../../parts/button.tsx";
import { Stepper, TextField } from "../../parts/fields.tsx";
import { useWords } from "../../settings.ts";
import { Formulas, type StepProps } from "./formula-fields.tsx";
import { mistakeIn } from "./mistakes.ts";

/** "Sang-froid" is `sangfroid` in a formula. */
const idFor = (name: string): string =>
  name
    .normalize("NFD")
    .toLowerCase()
    .replaceAll(/[^a-z]/g, "");

function NewTrait({ rules, onChange }: StepProps): ReactNode {
  const t = useWords();
  const [name, setName] = useState("");
  const id = idFor(name);
  const usual = Object.values(rules.traits)[0]?.usual ?? 0;
  const next = { ...rules, traits: { ...rules.traits, [id]: { usual, name: name.trim() } } };
  const isFree = traitId.safeParse(id).success && !(id in rules.traits) && mistakeIn(next)?.path !== `traits/${id}`;
  const add = (): void => {
    if (!isFree) return;
    onChange(next);
    setName("");
  };
  return (
    <div className="row end">
      <TextField
        label={t("builder.new-trait")}
        maxLength={PACK_LIMITS.name}
        value={name}
        error={name.trim() && !isFree ? t("builder.bad-trait") : undefined}
        onChange={setName}
        onKeyDown={(event) => {
          if (event.key !== "Enter") return;
          event.preventDefault();
          add();
        }}
      />
      <Button icon={Plus} disabled={!isFree} onClick={add}>
        {t("app.add")}
      </Button>
    </div>
  );
}

export function TraitsStep(props: StepProps): ReactNode {
  const t = useWords();
  const { rules, onChange } = props;
  const traits = Object.entries(rules.traits);
  return (
    <>
      <p>{t("builder.traits-about")}</p>
      <div className="builder-traits">
        {traits.map(([id, trait]) => {
          const what = t.title(nameOfTrait(rules, id));
          return (
            <div key={id} className="row end">
              <Stepper
                label={what.toLowerCase() === id ? what : `${what} (${id})`}
                min={TRAIT_LIMITS.least}
                max={TRAIT_LIMITS.most}
                value={trait.usual}
                onChange={(usual) => onChange({ ...rules, traits: { ...rules.traits, [id]: { ...trait, usual } } })}
              />
              <IconButton
                icon={Trash2}
                label={t("app.remove", { what })}
                onClick={() => onChange({ ...rules, traits: Object.fromEntries(traits.filter(([one]) => one !== id)) })}
              />
            </div>
          );
        })}
      </div>
      {traits.length < TRAIT_LIMITS.traits && <NewTrait {...props} />}
      <h2>{t("builder.scores")}</h2>
      <Formulas {...props} alike paths={USES.map((use) => `scores/${use}`)} />
    </>
  );
}
