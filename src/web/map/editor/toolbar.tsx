import { BrickWall, DoorOpen, Hand, House, Ruler, SquareDashedMousePointer, Trees } from "lucide-react";
import { type ReactNode, useId } from "react";
import { useWords } from "../../settings.ts";

const ICONS = {
  move: Hand,
  ruler: Ruler,
  gather: SquareDashedMousePointer,
  room: House,
  wall: BrickWall,
  door: DoorOpen,
  zone: Trees,
};

export type ToolId = keyof typeof ICONS;

const ALL = Object.keys(ICONS) as ToolId[];

/** Whoever may not draw can still move their own tokens, and measure. */
export const toolsFor = (draws: boolean): ToolId[] => (draws ? ALL : ["move", "ruler"]);

interface Props {
  readonly tools: readonly ToolId[];
  readonly chosen: ToolId;
  readonly onChoose: (tool: ToolId) => void;
}

export function Toolbar({ tools, chosen, onChoose }: Props): ReactNode {
  const t = useWords();
  const name = useId();
  return (
    <fieldset>
      <legend className="unseen">{t("editor.tool")}</legend>
      <div className="segments editor-tools">
        {tools.map((id) => {
          const Icon = ICONS[id];
          return (
            <label key={id}>
              <input type="radio" name={name} checked={id === chosen} onChange={() => onChoose(id)} />
              <Icon aria-hidden />
              {t(`editor.${id}`)}
            </label>
          );
        })}
      </div>
    </fieldset>
  );
}
