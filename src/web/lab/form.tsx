import { Plus, X } from "lucide-react";
import type { ReactNode } from "react";
import { FIGHT_LIMITS } from "../../rules/freeway/fight.ts";
import { Button, IconButton } from "../parts/button.tsx";
import { Check, Chips, Select, toggled } from "../parts/choices.tsx";
import { TextField } from "../parts/fields.tsx";
import { More } from "../parts/layout.tsx";
import { useWords } from "../settings.ts";
import { type Field, valueIn, without, withValue } from "./field.ts";
import { optionLabel } from "./forms.ts";
import { LAB_LIMITS } from "./link.ts";
import { RangeField } from "./range-field.tsx";
import { allOf, type Setup, withFoes } from "./setup.ts";

interface Props {
  readonly setup: Setup;
  readonly fields: readonly Field[];
  readonly onChange: (setup: Setup) => void;
}

function Input({ setup, field, onChange }: Omit<Props, "fields"> & { field: Field }): ReactNode {
  const t = useWords();
  const { type, usual, options = [] } = field;
  const label = t.title(field.label);
  const value = valueIn(setup, field);
  const set = (text: string): void => onChange(withValue(text ? without(setup, field.clears) : setup, field, text));
  // A link may name what this list does not have, and the form must still show it.
  const nameOf = (id: string): string => (options.includes(id) ? t.title(optionLabel(field, id)) : id || "—");
  if (type === "switch")
    return <Check label={label} value={(value || usual) === "on"} onChange={(on) => set(on ? "on" : "off")} />;
  if (type === "many") {
    const chosen = value.split(",").filter(Boolean);
    const all = [...new Set([...options, ...chosen])];
    return <Chips {...{ label, chosen, nameOf }} options={all} onTap={(id) => set(toggled(chosen, id).join())} />;
  }
  if (type === "choice") {
    const shown = value || usual || "";
    const all = [...new Set([...(usual ? [] : [""]), ...options, shown])];
    return <Select {...{ label, nameOf }} value={shown} options={all} onChange={set} />;
  }
  if (field.isLength) return <RangeField {...{ label, value }} onChange={set} />;
  return (
    <TextField
      {...{ label, value }}
      placeholder={usual}
      inputMode={type === "number" ? "decimal" : "text"}
      signed={type === "number"}
      maxLength={LAB_LIMITS.value / 2}
      autoCapitalize="off"
      spellCheck={false}
      onChange={set}
    />
  );
}

function Inputs({ fields, ...rest }: Props): ReactNode {
  return (
    <div className="lab-fields">
      {fields.map((field) => (
        <Input key={field.id} field={field} {...rest} />
      ))}
    </div>
  );
}

function Folded({ title, fields, ...rest }: Props & { title: string }): ReactNode {
  return (
    fields.length > 0 && (
      <More quiet title={title} startsOpen={fields.some((field) => valueIn(rest.setup, field))}>
        <Inputs fields={fields} {...rest} />
      </More>
    )
  );
}

export function SetupForm({ fields, ...rest }: Props): ReactNode {
  const t = useWords();
  const { setup, onChange } = rest;
  const inGroup = (name: string, folded: boolean): Field[] =>
    fields.filter((field) => field.type !== "figure" && t.title(field.group) === name && !!field.folded === folded);
  const groups = [...new Set(fields.map(({ group }) => t.title(group)))].filter(Boolean);
  const foes = allOf(setup, "foe").length;
  return (
    <>
      <Inputs fields={inGroup("", false)} {...rest} />
      {groups.map((name) => {
        const shown = inGroup(name, false);
        return (
          <fieldset key={name} className="lab-group">
            <legend>{name}</legend>
            <div className="row end">
              <Inputs fields={shown} {...rest} />
              {shown[0]?.flag === "foe" && foes > 1 && (
                <IconButton
                  icon={X}
                  label={t("app.remove", { what: name })}
                  onClick={() => onChange(withFoes(setup, shown[0]?.place))}
                />
              )}
            </div>
            <Folded title={t("lab.numbers")} fields={inGroup(name, true)} {...rest} />
          </fieldset>
        );
      })}
      {setup.what === "fight" && (
        <Button icon={Plus} disabled={foes >= FIGHT_LIMITS.foes} onClick={() => onChange(withFoes(setup))}>
          {t("lab.add-foe")}
        </Button>
      )}
      <Folded title={t("lab.more")} fields={inGroup("", true)} {...rest} />
    </>
  );
}
