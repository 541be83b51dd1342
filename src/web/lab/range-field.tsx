import type { ReactNode } from "react";
import { rangeIn } from "../../api/subjects/exchange.ts";
import { INFINITY_LIMITS } from "../../rules/infinity/rulings.ts";
import { LengthField } from "../parts/length-field.tsx";
import { attempt } from "./attempt.ts";

interface Props {
  readonly label: string;
  readonly value: string;
  readonly onChange: (text: string) => void;
}

/** A set-up holds its range as it would be typed in a command. */
export function RangeField({ label, value, onChange }: Props): ReactNode {
  return (
    <LengthField
      label={label}
      className=""
      decimal
      required={false}
      max={INFINITY_LIMITS.range}
      value={attempt(() => rangeIn(value)).value}
      onChange={(length) => onChange(String(length ?? ""))}
    />
  );
}
