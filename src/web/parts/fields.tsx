import { Diff, Minus, Plus } from "lucide-react";
import { type ComponentProps, type ReactNode, useEffect, useId, useRef, useState } from "react";
import type { Fact } from "../../dice/fact.ts";
import { InputError } from "../../dice/input-error.ts";
import { readNotation } from "../../dice/parse-notation.ts";
import { useWords } from "../settings.ts";
import { IconButton } from "./button.tsx";

type InputProps = Omit<ComponentProps<"input">, "value" | "onChange" | "min" | "max">;

interface FieldProps extends InputProps {
  readonly label: string;
  readonly value: string;
  readonly onChange: (text: string) => void;
  /** Why the value is refused. It is shown at the field, and stops the form. */
  readonly error?: string;
  /** How the value is read, when that may surprise. */
  readonly hint?: string;
  readonly before?: ReactNode;
  readonly after?: ReactNode;
  readonly hideLabel?: boolean;
  /** It takes a number that may be negative. */
  readonly signed?: boolean;
}

const TOUCH = matchMedia("(any-pointer: coarse)");

const MINUS = /^\s*[-−–]/;

/** A minus in place of a lone 0, since the figures come next. */
const withOtherSign = (text: string): string =>
  MINUS.test(text) ? text.replace(MINUS, "") : `-${text.trim().replace(/^\+|^0$/, "")}`;

export function TextField({
  label,
  value,
  onChange,
  error,
  hint,
  before,
  after,
  hideLabel,
  signed,
  onFocus,
  onBlur,
  ...rest
}: FieldProps): ReactNode {
  const t = useWords();
  const id = useId();
  const input = useRef<HTMLInputElement>(null);
  useEffect(() => input.current?.setCustomValidity(error ?? ""), [error]);
  const [isTyping, setTyping] = useState(false);
  // An iPhone's number pad has no minus. This key leaves the focus in the field, so that the pad stays up.
  const signKey = isTyping && (
    <IconButton
      key="sign"
      icon={Diff}
      data-repeats
      tabIndex={-1}
      label={t("app.sign", { what: label })}
      onMouseDown={(event) => event.preventDefault()}
      onClick={() => onChange(withOtherSign(value))}
    />
  );
  return (
    <div className="field">
      <label htmlFor={id} className={hideLabel ? "unseen" : ""}>
        {label}
      </label>
      <div className="control">
        {signKey || before}
        <input
          id={id}
          ref={input}
          value={value}
          autoComplete="off"
          aria-invalid={!!error}
          aria-describedby={error ? `${id}-error` : hint && `${id}-hint`}
          onChange={({ target }) => onChange(target.value)}
          onFocus={(event) => {
            setTyping(!!signed && TOUCH.matches);
            onFocus?.(event);
          }}
          onBlur={(event) => {
            setTyping(false);
            onBlur?.(event);
          }}
          {...rest}
        />
        {after}
      </div>
      {error && (
        <p id={`${id}-error`} className="error" role="alert">
          {error}
        </p>
      )}
      {hint && (
        <p id={`${id}-hint`} className="hint">
          {hint}
        </p>
      )}
    </div>
  );
}

interface NumberProps extends InputProps, Pick<FieldProps, "label" | "hideLabel" | "after"> {
  readonly value: number | undefined;
  /** Nothing while the field is empty or wrong. */
  readonly onChange: (value: number | undefined) => void;
  readonly min?: number;
  readonly max: number;
  readonly decimal?: boolean;
  readonly stepper?: boolean;
  /** What one tap of the stepper adds. */
  readonly by?: number;
}

export function NumberField({
  value,
  onChange,
  min = 0,
  max,
  decimal,
  stepper,
  by: stride = 1,
  ...rest
}: NumberProps): ReactNode {
  const t = useWords();
  const read = (text: string): number | undefined => {
    const number = Number(text.replace(",", ".").replace(MINUS, "-").trim() || Number.NaN);
    return number >= min && number <= max && (decimal || Number.isInteger(number)) ? number : undefined;
  };
  // What was typed stays on show until the value changes by other means.
  const [typed, setTyped] = useState<{ text: string; over: number | undefined }>();
  const shown =
    typed &&
    (read(typed.text) ?? typed.over) === (value ?? typed.over) &&
    (value !== undefined || read(typed.text) === undefined);
  const text = shown ? typed.text : String(value ?? "");
  const step = (by: number): ReactNode => {
    // Rounded, since 2.4 and 0.4 do not quite make 2.8.
    const next = Math.min(max, Math.max(min, Number(((value ?? 0) + by).toFixed(6))));
    const nudge = (): void => {
      setTyped(undefined);
      onChange(next);
    };
    const label = t(by > 0 ? "app.more" : "app.less", { what: rest.label });
    return (
      stepper && (
        <IconButton icon={by > 0 ? Plus : Minus} data-repeats label={label} disabled={next === value} onClick={nudge} />
      )
    );
  };
  return (
    <TextField
      className="number"
      inputMode={decimal ? "decimal" : "numeric"}
      signed={min < 0}
      required
      value={text}
      error={
        text.trim() && read(text) === undefined ? t(decimal ? "app.number" : "app.whole", { min, max }) : undefined
      }
      onChange={(next) => {
        setTyped({ text: next, over: value });
        onChange(read(next));
      }}
      onFocus={({ target }) => target.select()}
      before={step(-stride)}
      after={step(stride)}
      {...rest}
    />
  );
}

/** A number that always has a value: an empty or wrong field leaves it as it was. */
export function Stepper({
  onChange,
  ...rest
}: Omit<NumberProps, "onChange"> & { onChange(value: number): void }): ReactNode {
  return <NumberField stepper onChange={(value) => value !== undefined && onChange(value)} {...rest} />;
}

function readingOf(text: string | undefined): { hints?: readonly Fact[]; error?: InputError } {
  try {
    return text?.trim() ? readNotation(text) : {};
  } catch (error) {
    if (error instanceof InputError) return { error };
    throw error;
  }
}

export const notationError = (text: string | undefined): InputError | undefined => readingOf(text).error;

export function NotationField(props: FieldProps): ReactNode {
  const t = useWords();
  const { error, hints } = readingOf(props.value);
  const hint = hints?.map((one) => t.title(one)).join(" ") || undefined;
  return (
    <TextField autoCapitalize="off" spellCheck={false} error={error && t.title(error.fact)} hint={hint} {...props} />
  );
}

export function TextArea({
  label,
  value,
  onChange,
  maxLength,
}: Pick<FieldProps, "label" | "value" | "onChange" | "maxLength">): ReactNode {
  const id = useId();
  return (
    <div className="field">
      <label htmlFor={id}>{label}</label>
      <textarea
        id={id}
        rows={5}
        maxLength={maxLength}
        value={value}
        onChange={({ target }) => onChange(target.value)}
      />
    </div>
  );
}
