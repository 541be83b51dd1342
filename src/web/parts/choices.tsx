import { type ReactNode, useId } from "react";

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
