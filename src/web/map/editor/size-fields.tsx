import type { ReactNode } from "react";
import { type Board, MAP_LIMITS } from "../../../stored/board.ts";
import { LengthStepper } from "../../parts/length-field.tsx";
import { useWords } from "../../settings.ts";
import { type Unit, unitName } from "../look.ts";

export type Size = Pick<Board, "width" | "height">;

export const blank = ({ width, height }: Size): Board => ({ width, height, walls: [], zones: [], tokens: [] });

interface Props {
  readonly size: Size;
  readonly unit: Unit;
  readonly onChange: (change: Partial<Size>) => void;
}

export function SizeFields({ size, unit, onChange }: Props): ReactNode {
  const t = useWords();
  return (
    <div className="pair">
      {(["width", "height"] as const).map((side) => (
        <LengthStepper
          key={side}
          label={t(`editor.${side}`, { unit: unitName(unit) })}
          unit={unit}
          decimal
          min={1}
          max={MAP_LIMITS.size}
          value={size[side]}
          onChange={(value) => onChange({ [side]: value })}
        />
      ))}
    </div>
  );
}
