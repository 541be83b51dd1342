import { type ComponentProps, type ReactNode, useState } from "react";
import { fromCentimetres, toCentimetres } from "../../text/units.ts";
import { useWords } from "../settings.ts";
import { NumberField } from "./fields.tsx";

interface Props extends ComponentProps<typeof NumberField> {
  /** What the value and its limits are in. Metres are shown as they are. */
  readonly unit?: "cm" | "m";
}

const hundredth = (value: number): number => Math.round(value * 100) / 100;

/** A length, shown and typed in the device's units. Without `decimal`, it is kept to the nearest centimetre. */
export function LengthField({ unit = "cm", ...props }: Props): ReactNode {
  const { units } = useWords();
  // What is kept may be rounded, which must not rewrite a figure that is half typed.
  const [typed, setTyped] = useState<{ shown: number; kept: number }>();
  if (unit === "m" || units === "cm") return <NumberField {...props} />;
  const { value, min = 0, max, decimal, onChange } = props;
  const shownOf = (length: number): number =>
    length === typed?.kept ? typed.shown : hundredth(fromCentimetres(length, units));
  const change = (shown: number | undefined): void => {
    if (shown === undefined) {
      onChange(undefined);
      return;
    }
    const exact = toCentimetres(shown, units);
    const kept = decimal ? exact : Math.round(exact);
    setTyped({ shown, kept });
    onChange(kept);
  };
  return (
    <NumberField
      {...props}
      decimal
      by={decimal ? 1 : fromCentimetres(1, units)}
      min={min && Math.max(0.01, fromCentimetres(min, units))}
      max={fromCentimetres(max, units)}
      value={value === undefined ? undefined : shownOf(value)}
      onChange={change}
      onBlur={() => decimal || setTyped(undefined)}
    />
  );
}

/** A length that always has a value, as a `Stepper` has. */
export function LengthStepper({
  onChange,
  ...rest
}: Omit<Props, "onChange"> & { onChange(value: number): void }): ReactNode {
  return <LengthField stepper onChange={(value) => value !== undefined && onChange(value)} {...rest} />;
}
