import { Minus, Plus } from "lucide-react";
import type { ReactNode } from "react";
import { ABOUT_ENTRY, choiceKind, removableIn, type SectionId, type Shape, sideOf } from "../../formats/pack/format.ts";
import { keyName } from "../../formats/pack/outline.ts";
import { labelsLength } from "../../text/units.ts";
import { IconButton } from "../parts/button.tsx";
import { Check, Chips, Segments, Select, toggled } from "../parts/choices.tsx";
import { NumberField } from "../parts/fields.tsx";
import { placed } from "../parts/layout.tsx";
import { LengthField } from "../parts/length-field.tsx";
import { useWords } from "../settings.ts";
import { itemsOf, same, type Values, valuesOf } from "./changes.ts";

interface Context {
  readonly section: SectionId;
  /** The weapons that a profile may carry. */
  readonly arms: readonly string[];
}

interface Props<Is extends Shape["is"] = Shape["is"]> {
  readonly context: Context;
  readonly shape: Shape & { is: Is };
  /** The nearest key. */
  readonly name: string;
  readonly label: string;
  readonly value: unknown;
  readonly usual: unknown;
  /** It cannot be left empty. */
  readonly needed?: boolean;
  readonly isLength?: boolean;
  readonly onChange: (value: unknown) => void;
}

/** A first value for something just added. */
function blankOf(shape: Shape | undefined): unknown {
  switch (shape?.is) {
    case "number":
      return [0, 1].find((value) => shape.schema.safeParse(value).success);
    case "choice":
      return shape.ids[0];
    case "list":
      return Array.from({ length: shape.min }, () => blankOf(shape.of));
    case "tuple":
      return shape.items.map(blankOf);
    case "fields": {
      const fields = Object.entries(shape.fields).filter(([, { optional }]) => !optional);
      return Object.fromEntries(fields.map(([key, field]) => [key, blankOf(field)]));
    }
    default:
      return undefined;
  }
}

function Rows({ shape, label, value, usual, onChange, ...rest }: Props<"list">): ReactNode {
  const t = useWords();
  const items = itemsOf(value);
  return (
    <fieldset className="pack-group">
      <legend>{label}</legend>
      <div className={`pack-fields of-${shape.of.is}`}>
        {placed(items).map(({ item, place, key }) => (
          <Field
            key={key}
            {...rest}
            needed
            shape={shape.of}
            label={t("packs.nth", { n: place + 1 })}
            value={item}
            usual={itemsOf(usual)[place]}
            onChange={(next) => onChange(items.with(place, next))}
          />
        ))}
      </div>
      <div className="row">
        <IconButton
          icon={Minus}
          label={t("app.less", { what: label })}
          disabled={items.length <= shape.min}
          onClick={() => onChange(items.slice(0, -1))}
        />
        <IconButton
          icon={Plus}
          label={t("app.more", { what: label })}
          disabled={items.length >= shape.max}
          onClick={() => onChange([...items, items.at(-1) ?? blankOf(shape.of)])}
        />
      </div>
    </fieldset>
  );
}

function Field(props: Props): ReactNode {
  const t = useWords();
  const { context, shape, name, label, value, usual, needed, isLength, onChange } = props;
  const kind = name === "weapons" ? "arms" : choiceKind(context.section, name);
  const nameOf = (id: string): string => (id ? t(`${kind}.${id}`) : "—");
  const was = (shown: string): string =>
    usual === undefined || same(usual, value) ? label : t("packs.usual", { what: label, value: shown });

  if (shape.is === "flag") return <Check label={label} value={value === true} onChange={onChange} />;
  const Input = isLength ? LengthField : NumberField;
  if (shape.is === "number")
    return (
      <Input
        label={typeof usual === "number" ? was(isLength ? t.measure(usual) : t.say(usual)) : label}
        aria-label={label}
        value={typeof value === "number" ? value : undefined}
        min={shape.schema.minValue ?? 0}
        max={shape.schema.maxValue ?? 0}
        decimal={shape.schema.format !== "safeint"}
        required={!!needed}
        onChange={onChange}
      />
    );
  if (shape.is === "choice")
    return (
      <Select
        label={was(nameOf(String(usual)))}
        value={String(value ?? "")}
        options={needed ? shape.ids : ["", ...shape.ids]}
        nameOf={nameOf}
        onChange={(id) => onChange(id || undefined)}
      />
    );
  if (shape.is === "either") {
    const side = sideOf(shape.options, value);
    const usualSide = sideOf(shape.options, usual);
    const turn = (to: Shape | undefined): void => onChange(to === usualSide ? usual : blankOf(to));
    return (
      <div className="pack-wide stack">
        <Segments
          label={t("packs.way", { what: label })}
          value={side?.is}
          options={shape.options.map(({ is }) => is)}
          nameOf={(is) => t(`packs.as-${is}`)}
          onChange={(is) => turn(shape.options.find((option) => option.is === is))}
        />
        {side && <Field {...props} shape={side} usual={side === usualSide ? usual : undefined} />}
      </div>
    );
  }
  if (shape.is === "list") {
    // Only the cells of a row repeat their choices.
    if ((shape.of.is !== "choice" && shape.of.is !== "name") || name === "cells")
      return <Rows {...props} shape={shape} />;
    const chosen = itemsOf(value).map(String);
    const tap = (list: string[]): unknown => list.length >= shape.min && list.length <= shape.max && onChange(list);
    return (
      <div className="pack-wide">
        <Chips
          label={was(itemsOf(usual).map(String).map(nameOf).join(", ") || "—")}
          options={shape.of.is === "choice" ? shape.of.ids : context.arms}
          chosen={chosen}
          nameOf={nameOf}
          onTap={(id) => tap(toggled(chosen, id))}
        />
      </div>
    );
  }
  const toggle = !needed && (
    <Check label={label} value={value !== undefined} onChange={(on) => onChange(on ? blankOf(shape) : undefined)} />
  );
  if (value === undefined) return toggle;
  return (
    <fieldset className={shape.is === "tuple" && needed ? "pack-wide" : "pack-group"}>
      <legend className={shape.is === "tuple" && needed ? "unseen" : ""}>{toggle || label}</legend>
      {shape.is === "fields" && (
        <ValueFields
          context={context}
          fields={shape.fields}
          values={valuesOf(value)}
          usual={valuesOf(usual)}
          nested
          onChange={onChange}
        />
      )}
      {shape.is === "tuple" && (
        <div className="pair">
          {placed(shape.items).map(({ item, place, key }) => (
            <Field
              key={key}
              {...props}
              needed
              shape={item}
              label={t(`packkey.${name}-${place}`)}
              isLength={name === "mov" || labelsLength(`packkey.${name}-${place}`)}
              value={itemsOf(value)[place]}
              usual={itemsOf(usual)[place]}
              onChange={(next) => onChange(itemsOf(value).with(place, next))}
            />
          ))}
        </div>
      )}
    </fieldset>
  );
}

interface FieldsProps {
  readonly context: Context;
  readonly fields: Readonly<Record<string, Shape>>;
  readonly values: Values;
  readonly usual: Values;
  /** Inside a value that a pack replaces whole. */
  readonly nested?: boolean;
  readonly onChange: (values: Values) => void;
}

/** A form for whatever the validator describes. */
export function ValueFields({ context, fields, values, usual, nested, onChange }: FieldsProps): ReactNode {
  const t = useWords();
  const shown = Object.entries(fields).filter(([key]) => nested || (!ABOUT_ENTRY.includes(key) && key !== "burst"));
  const removable = removableIn(context.section);
  return (
    <div className="pack-fields">
      {shown.map(([key, shape]) => (
        <Field
          key={key}
          context={context}
          shape={shape.is === "list" && shape.optional && nested ? { ...shape, min: 0 } : shape}
          name={key}
          label={t.title(keyName(context.section, key))}
          value={values[key]}
          usual={usual[key]}
          needed={!shape.optional || (!nested && usual[key] !== undefined && !removable.includes(key))}
          onChange={(next) => {
            const emptied = nested && Array.isArray(next) && next.length === 0;
            onChange({ ...values, [key]: emptied ? undefined : next });
          }}
        />
      ))}
    </div>
  );
}
