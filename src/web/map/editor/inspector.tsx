import { Copy, Move, RotateCcw, RotateCw, Trash2 } from "lucide-react";
import { type ReactNode, useState } from "react";
import type { Things } from "../../../games/board.ts";
import { type Point, rounded } from "../../../map/plane.ts";
import type { Token, Wall, Zone } from "../../../stored/board.ts";
import { MAP_LIMITS, WALL_KINDS, ZONE_KINDS } from "../../../stored/board.ts";
import { Button, IconButton } from "../../parts/button.tsx";
import { Check, Select } from "../../parts/choices.tsx";
import { Stepper } from "../../parts/fields.tsx";
import { Form, More } from "../../parts/layout.tsx";
import { LengthField, LengthStepper } from "../../parts/length-field.tsx";
import { useWords } from "../../settings.ts";
import { type Unit, unitName } from "../look.ts";
import { middleOf } from "./selection.ts";
import { type ToolProps, useMapPlay } from "./tool.ts";
import type { Selection } from "./use-selection.ts";

type Lone = { layer: "tokens"; item: Token } | { layer: "walls"; item: Wall } | { layer: "zones"; item: Zone };

function loneOf({ tokens: [token], walls: [wall], zones: [zone] }: Things): Lone | undefined {
  if (token) return { layer: "tokens", item: token };
  return wall ? { layer: "walls", item: wall } : zone && { layer: "zones", item: zone };
}

const ANY_FLOOR = -1;
const FLOORS = [ANY_FLOOR, 0, 1, 2, 3, 4, 5];

function Details({ scene, drafting, lone: { layer, item } }: ToolProps & { lone: Lone }): ReactNode {
  const t = useWords();
  const { run } = useMapPlay();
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

/** Moves or copies the selection by figures, for whoever does not see the map. */
function Position({ selection, middle, unit }: { selection: Selection; middle: Point; unit: Unit }): ReactNode {
  const t = useWords();
  const [x, setX] = useState<number | undefined>(rounded(middle)[0]);
  const [y, setY] = useState<number | undefined>(rounded(middle)[1]);
  const limits = { unit, decimal: true, max: MAP_LIMITS.size };
  return (
    <Form onSubmit={() => x !== undefined && y !== undefined && selection.drop(selection.things, middle, [x, y], 0)}>
      <div className="pair">
        <LengthField label={t("editor.from-left", { unit: unitName(unit) })} {...limits} value={x} onChange={setX} />
        <LengthField label={t("editor.from-top", { unit: unitName(unit) })} {...limits} value={y} onChange={setY} />
      </div>
      <Button type="submit">{t(selection.carrying === "copy" ? "editor.copy-there" : "editor.move-there")}</Button>
    </Form>
  );
}

export function Inspector({ selection, ...props }: ToolProps & { selection: Selection }): ReactNode {
  const t = useWords();
  const { run } = useMapPlay();
  const { things, count, carrying, carry, turn, erase } = selection;
  const lone = count === 1 ? loneOf(things) : undefined;
  const door = lone?.layer === "walls" && lone.item.kind === "door" && !lone.item.piece && lone.item;
  const middle = middleOf(things);
  const nameOf = ({ layer, item }: Lone): string | undefined =>
    layer === "tokens"
      ? props.scene.looks.find(({ id }) => id === item.id)?.name
      : t(layer === "walls" ? `wall.${item.kind}` : `zone.${item.kind}`);
  return (
    <div>
      <div className="inspector">
        <strong aria-live="polite">
          {carrying ? t(`editor.carrying-${carrying}`) : lone ? nameOf(lone) : t("editor.selected", { count })}
        </strong>
        <IconButton
          icon={Move}
          label={t("editor.carry")}
          aria-pressed={carrying === "move"}
          onClick={() => carry("move")}
        />
        {count > things.tokens.length && (
          <IconButton
            icon={Copy}
            label={t("editor.copy")}
            aria-pressed={carrying === "copy"}
            onClick={() => carry("copy")}
          />
        )}
        <IconButton icon={RotateCcw} data-repeats label={t("editor.turn-left")} onClick={() => turn(-1)} />
        <IconButton icon={RotateCw} data-repeats label={t("editor.turn-right")} onClick={() => turn(1)} />
        <IconButton icon={Trash2} label={t("editor.erase")} onClick={erase} />
      </div>
      {door && (
        <Check
          label={t("editor.is-open")}
          value={door.open}
          onChange={(open) => run({ type: "map-drawn", walls: [{ ...door, open }] })}
        />
      )}
      <More title={t("editor.details")} quiet>
        {lone && (
          <div className="pair">
            <Details {...props} lone={lone} />
          </div>
        )}
        <Position key={String(middle)} selection={selection} middle={middle} unit={props.scene.unit} />
      </More>
    </div>
  );
}
