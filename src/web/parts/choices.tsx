import { type ReactNode, useEffect, useId, useRef } from "react";
import { beforePaint } from "./before-paint.ts";

interface Props<Id> {
  readonly label: string;
  readonly hideLabel?: boolean;
  readonly value: Id | undefined;
  readonly options: readonly Id[];
  readonly nameOf: (id: Id) => string;
  readonly onChange: (id: Id) => void;
}

/** One of a few, all on show. */
export function Segments<Id extends string | number>({
  label,
  hideLabel,
  value,
  options,
  nameOf,
  onChange,
}: Props<Id>): ReactNode {
  const name = useId();
  return (
    <fieldset className="field">
      <legend className={hideLabel ? "unseen" : ""}>{label}</legend>
      <div className="segments">
        {options.map((id) => (
          <label key={id}>
            <input type="radio" name={name} checked={id === value} onChange={() => onChange(id)} />
            {nameOf(id)}
          </label>
        ))}
      </div>
    </fieldset>
  );
}

/** One of many. */
export function Select<Id extends string | number>({
  label,
  hideLabel,
  value,
  options,
  nameOf,
  onChange,
}: Props<Id>): ReactNode {
  const id = useId();
  const choose = (text: string): void => {
    const chosen = options.find((option) => String(option) === text);
    if (chosen !== undefined) onChange(chosen);
  };
  return (
    <div className="field">
      <label htmlFor={id} className={hideLabel ? "unseen" : ""}>
        {label}
      </label>
      <select id={id} value={value} onChange={({ target }) => choose(target.value)}>
        {options.map((option) => (
          <option key={option} value={option}>
            {nameOf(option)}
          </option>
        ))}
      </select>
    </div>
  );
}

export function Check({
  label,
  value,
  onChange,
}: {
  label: ReactNode;
  value: boolean | undefined;
  onChange(on: boolean): void;
}): ReactNode {
  return (
    <label className="check">
      <input type="checkbox" checked={!!value} onChange={({ target }) => onChange(target.checked)} />
      <span>{label}</span>
    </label>
  );
}

interface ChipsProps<Id> extends Omit<Props<Id>, "value" | "onChange"> {
  readonly chosen: readonly (Id | undefined)[];
  readonly onTap: (id: Id) => void;
  /** Numbers the chosen ones, when their order counts. */
  readonly ordered?: boolean;
  /** On one line that scrolls, for a choice that is seldom changed. */
  readonly inLine?: boolean;
  /** The line does not follow the choice. */
  readonly steady?: boolean;
}

/** A browser leaves a chip that is half out of its line where it is. Under a finger, it must not move. */
function showToKeyboard({ currentTarget: chip }: { currentTarget: HTMLElement }): void {
  if (chip.matches(":focus-visible")) chip.scrollIntoView({ block: "nearest", inline: "nearest" });
}

/** Any number of many, one tap each. */
export function Chips<Id extends string | number>({
  label,
  hideLabel,
  options,
  chosen,
  nameOf,
  onTap,
  ordered,
  inLine,
  steady,
}: ChipsProps<Id>): ReactNode {
  const list = useRef<HTMLDivElement>(null);
  const first = steady ? 0 : options.findIndex((id) => chosen.includes(id));
  useEffect(() => {
    const line = list.current;
    const chip = line?.children[first];
    if (!inLine || !line || !(chip instanceof HTMLElement)) return;
    return beforePaint(() => line.scrollTo({ left: chip.offsetLeft - (line.clientWidth - chip.offsetWidth) / 2 }));
  }, [inLine, first]);
  return (
    <fieldset className="field">
      <legend className={hideLabel ? "unseen" : ""}>{label}</legend>
      <div className={inLine ? "chips in-line" : "chips"} ref={list}>
        {options.map((id) => (
          <button
            key={id}
            type="button"
            className="button"
            aria-pressed={chosen.includes(id)}
            onClick={() => onTap(id)}
            onFocus={inLine ? showToKeyboard : undefined}
          >
            {ordered && chosen.includes(id) && <small aria-hidden>{chosen.indexOf(id) + 1}</small>}
            {nameOf(id)}
          </button>
        ))}
      </div>
    </fieldset>
  );
}

export const toggled = <Id,>(list: readonly Id[], id: Id): Id[] =>
  list.includes(id) ? list.filter((one) => one !== id) : [...list, id];
