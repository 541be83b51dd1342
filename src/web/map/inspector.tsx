import { Move, RotateCcw, RotateCw, Trash2 } from "lucide-react";
import type { ReactNode } from "react";
import type { MapChange } from "../../stored/board.ts";
import { MAP_LIMITS, WALL_KINDS, ZONE_KINDS } from "../../stored/board.ts";
import { usePlay } from "../game/play.ts";
import { IconButton } from "../parts/button.tsx";
import { Check, Select } from "../parts/choices.tsx";
import { Stepper } from "../parts/fields.tsx";
import { More } from "../parts/layout.tsx";
import { LengthStepper } from "../parts/length-field.tsx";
import { useWords } from "../settings.ts";
import type { Drafting, Scene } from "./look.ts";
import { unitName } from "./look.ts";
import { type Selected, turned } from "./selection.ts";

interface Props {
  readonly scene: Scene;
  readonly drafting: Drafting;
  readonly selected: Selected;
  readonly carrying: boolean;
  readonly onCarry: () => void;
}

export const turnOf = ({ layer }: Selected): number => (layer === "tokens" ? 45 : 15);

const ANY_FLOOR = -1;
const FLOORS = [ANY_FLOOR, 0, 1, 2, 3, 4, 5];

function Details({
  scene,
  drafting,
  selected: { layer, item },
}: Pick<Props, "scene" | "drafting" | "selected">): ReactNode {
  const t = useWords();
  const { run } = usePlay<unknown, MapChange>();
  const change = (changed: object): unknown => run({ type: "map-drawn", [layer]: [{ ...item, ...changed }] });
  if (layer === "tokens") {
    return (
      <>
        <Stepper
          label={t("editor.floor")}
          max={MAP_LIMITS.floors}
          value={item.floor}
          onChange={(floor) => change({ floor })}
        />
        <LengthStepper
          label={t("editor.size", { unit: unitName(scene.unit) })}
          unit={scene.unit}
          decimal
          min={0.1}
          max={MAP_LIMITS.size}
          value={item.size}
          onChange={(size) => change({ size })}
        />
      </>
    );
  }
  const links = drafting.linksFor?.(item) ?? [];
  return (
    <>
      {layer === "zones" ? (
        <Select
          label={t("kind.zone")}
          value={item.kind}
          options={drafting.zoneKinds ?? ZONE_KINDS}
          nameOf={(kind) => t(`zone.${kind}`)}
          onChange={(kind) => change({ kind })}
        />
      ) : (
        <>
          <Select
            label={t("kind.wall")}
            value={item.kind}
            options={WALL_KINDS}
            nameOf={(kind) => t(`wall.${kind}`)}
            onChange={(kind) => change({ kind })}
          />
          <Select
            label={t("editor.floor")}
            value={item.floor ?? ANY_FLOOR}
            options={FLOORS}
            nameOf={(floor) => (floor < 0 ? t("editor.all-floors") : String(floor))}
            onChange={(floor) => change({ floor: floor < 0 ? undefined : floor })}
          />
        </>
      )}
      {links.length > 0 && (
        <Select
          label={t("editor.stands-for")}
          value={item.piece ?? 0}
          options={[0, ...links.map(({ id }) => id)]}
          nameOf={(id) => links.find((link) => link.id === id)?.name ?? t("app.none")}
          onChange={(piece) => change({ piece: piece || undefined })}
        />
      )}
    </>
  );
}

export function Inspector(props: Props): ReactNode {
  const t = useWords();
  const { run } = usePlay<unknown, MapChange>();
  const { scene, selected, carrying, onCarry } = props;
  const { layer, item } = selected;
  const name =
    layer === "tokens"
      ? scene.looks.find(({ id }) => id === item.id)?.name
      : t(layer === "walls" ? `wall.${item.kind}` : `zone.${item.kind}`);
  return (
    <div>
      <div className="row top">
        <strong className="grow inspected">{name}</strong>
        {layer === "walls" && item.kind === "door" && !item.piece && (
          <Check
            label={t("editor.is-open")}
            value={item.open}
            onChange={(open) => run({ type: "map-drawn", walls: [{ ...item, open }] })}
          />
        )}
        {layer !== "tokens" && (
          <IconButton icon={Move} label={t("editor.carry")} aria-pressed={carrying} onClick={onCarry} />
        )}
        <IconButton
          icon={RotateCcw}
          data-repeats
          label={t("editor.turn-left")}
          onClick={() => run(turned(selected, -turnOf(selected)))}
        />
        <IconButton
          icon={RotateCw}
          data-repeats
          label={t("editor.turn-right")}
          onClick={() => run(turned(selected, turnOf(selected)))}
        />
        <IconButton
          icon={Trash2}
          label={t("editor.erase")}
          onClick={() => run({ type: "map-erased", layer, id: item.id })}
        />
      </div>
      <More title={t("editor.details")} quiet>
        <div className="pair">
          <Details {...props} />
        </div>
      </More>
    </div>
  );
}
