import type { ReactNode } from "react";
import { type Point, toward } from "../../map/plane.ts";
import { Trace } from "../map/shapes.tsx";
import { Chips } from "../parts/choices.tsx";
import { useWords } from "../settings.ts";

/** Clockwise from the east, as facings are. */
const ARROWS = [..."→↘↓↙←↖↑↗"];
const TURN = 360 / ARROWS.length;
const FACINGS = ARROWS.map((_, place) => place * TURN);

/** Keeps a phone from drawing the arrow as an emoji. */
const AS_TEXT = "\uFE0E";

/** A second tap takes the choice back. */
export function Facing({ value, onChange }: { value: number | undefined; onChange(facing?: number): void }): ReactNode {
  const t = useWords();
  return (
    <Chips
      label={t("order.facing")}
      inLine
      steady
      options={FACINGS}
      chosen={[value]}
      nameOf={(facing) => `${ARROWS[facing / TURN]}${AS_TEXT}`}
      onTap={(facing) => onChange(facing === value ? undefined : facing)}
    />
  );
}

/** In centimetres. */
const POINTER = 4;

export const FacingMark = ({ at, facing }: { at: Point | undefined; facing: number | undefined }): ReactNode =>
  at && facing !== undefined && <Trace path={[at, toward(at, facing, POINTER)]} look="plan" />;
