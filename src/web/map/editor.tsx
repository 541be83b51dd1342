import { type ReactNode, useState } from "react";
import type { Mapped } from "../../games/board.ts";
import { terrainAlong } from "../../games/survey.ts";
import { rectangle } from "../../map/areas.ts";
import { distance, type Point } from "../../map/plane.ts";
import type { Board, MapChange, Wall, Zone } from "../../stored/board.ts";
import { MAP_LIMITS, WALL_KINDS, ZONE_KINDS } from "../../stored/board.ts";
import { referees, usePlay } from "../game/play.ts";
import { Button } from "../parts/button.tsx";
import { Chips, Segments, Select } from "../parts/choices.tsx";
import { Form, More } from "../parts/layout.tsx";
import { LengthField } from "../parts/length-field.tsx";
import { useWords } from "../settings.ts";
import { useSolved } from "../solver/solver.ts";
import { Inspector, turnOf } from "./inspector.tsx";
import type { Drafting, Scene, Unit } from "./look.ts";
import { lengthOnMap, unitName } from "./look.ts";
import { MapView, type Spot } from "./map-view.tsx";
import { NewMap } from "./new-map.tsx";
import {
  centreOfSelection,
  nextId,
  refreshed,
  type Selected,
  selectionAt,
  shifted,
  snapped,
  turned,
} from "./selection.ts";
import { Area, Ring, Trace } from "./shapes.tsx";

const TOOLS = ["select", "ruler", "wall", "zone"] as const;

/** What was measured; and, from a length that is known, the map's scale. */
function Ruler({
  board,
  line: [from, to],
  unit,
  onScaled,
}: {
  board: Board;
  line: readonly Point[];
  unit: Unit;
  onScaled(line: Point[]): void;
}): ReactNode {
  const t = useWords();
  const { run } = usePlay<unknown, MapChange>();
  const [known, setKnown] = useState<number>();
  if (!from || !to || distance(from, to) === 0) return <p className="hint">{t("editor.hint-ruler")}</p>;
  const length = distance(from, to);
  const zones = terrainAlong(board, [from, to], length / 50).filter((id) => id !== "open");
  // The line is scaled with the map, or a second press would scale it again.
  const rescale = async (factor: number): Promise<unknown> =>
    (await run({ type: "map-scaled", factor })) && onScaled([from, to].map(([x, y]) => [x * factor, y * factor]));
  return (
    <Form className="row end" onSubmit={() => known && rescale(known / length)}>
      <output className="figure grow">
        {t.say(lengthOnMap(length, unit))}{" "}
        <span className="hint">{t.say(zones.map((id) => ({ tag: `zone.${id}` })))}</span>
      </output>
      <LengthField
        label={t("editor.known", { unit: unitName(unit) })}
        unit={unit}
        decimal
        min={0.01}
        max={MAP_LIMITS.size}
        value={known}
        onChange={setKnown}
      />
      <Button type="submit">{t("editor.rescale")}</Button>
    </Form>
  );
}

function Vision({ scene: { board, looks }, selected }: { scene: Scene; selected: Selected | undefined }): ReactNode {
  const look = selected?.layer === "tokens" ? looks.find(({ id }) => id === selected.item.id) : undefined;
  const { value } = useSolved(
    "visionOf",
    selected?.layer === "tokens" && look?.arc ? [{ ...board, tokens: [] }, selected.item, look.arc] : undefined,
  );
  // An inner SVG clips it to the sheet.
  return (
    value && (
      <svg width={board.width} height={board.height} aria-hidden>
        <Area outline={value} look="vision" />
      </svg>
    )
  );
}

function Highlight({ selected }: { selected: Selected | undefined }): ReactNode {
  if (selected?.layer === "walls") return <Trace path={[selected.item.from, selected.item.to]} look="picked" />;
  return selected?.layer === "zones" && <Area outline={selected.item.outline} look="picked" />;
}

function Editing({ scene, drafting }: { scene: Scene; drafting: Drafting }): ReactNode {
  const t = useWords();
  const { run, state } = usePlay<Mapped, MapChange>();
  const { board, looks, unit } = scene;
  const [tool, setTool] = useState<(typeof TOOLS)[number]>("select");
  const [wallKind, setWallKind] = useState<Wall["kind"]>("wall");
  const [zoneKind, setZoneKind] = useState<Zone["kind"]>("forest");
  const [points, setPoints] = useState<Point[]>([]);
  const [picked, setPicked] = useState<Selected>();
  const [carrying, setCarrying] = useState(false);
  const [placing, setPlacing] = useState<number>();
  const selected = refreshed(board, picked);
  const unplaced = looks.filter(({ id }) => !board.tokens.some((token) => token.id === id));
  const next = unplaced.find(({ id }) => id === placing);
  // A wall that a game has taken down is still stored, and keeps its ID.
  const stored = state.map ?? board;
  const drawWall = (from: Point, to: Point): unknown =>
    distance(from, to) > 0 &&
    run({ type: "map-drawn", walls: [{ id: nextId(stored.walls), kind: wallKind, from, to }] });
  const drawZone = (outline: Point[]): void => {
    run({ type: "map-drawn", zones: [{ id: nextId(stored.zones), kind: zoneKind, outline }] });
    setPoints([]);
  };
  const carry = (what: Selected, from: Point, to: Point): void => {
    if (what.layer === "tokens") drafting.onMoved?.(what.item, to);
    run(shifted(what, from, to));
    setCarrying(false);
  };
  const tapToSelect = (spot: Spot): void => {
    const found = selectionAt(board, spot);
    if (next) {
      run({
        type: "map-drawn",
        tokens: [
          { id: next.id, at: spot.at, facing: spot.at[1] > board.height / 2 ? 270 : 90, size: next.size, floor: 0 },
        ],
      });
      setPlacing(unplaced[unplaced.indexOf(next) + 1]?.id);
    } else if (selected && (carrying || (selected.layer === "tokens" && !spot.token))) {
      carry(selected, centreOfSelection(selected), spot.at);
    } else setPicked(found?.layer === selected?.layer && found?.item.id === selected?.item.id ? undefined : found);
  };
  const onTap = (spot: Spot): void => {
    const [first, last] = [points[0], points.at(-1)];
    if (tool === "select") tapToSelect(spot);
    else if (tool === "ruler") setPoints(points.length === 1 ? [...points, spot.at] : [spot.at]);
    else if (tool === "zone" && first && points.length > 2 && distance(first, spot.at) <= spot.reach) drawZone(points);
    else if (tool === "zone") setPoints([...points, spot.at]);
    else {
      const end = snapped(board, spot);
      if (last) drawWall(last, end);
      setPoints(last && distance(last, end) <= spot.reach ? [] : [end]);
    }
  };
  const grabbed = (from: Spot): Selected | undefined => {
    const found = selectionAt(board, from);
    return found?.layer === "tokens" || (found?.layer === selected?.layer && found?.item.id === selected?.item.id)
      ? found
      : undefined;
  };
  const onDrag = (from: Spot, to: Spot): void => {
    const what = grabbed(from);
    setPoints(tool === "ruler" ? [from.at, to.at] : []);
    if (tool === "wall") drawWall(snapped(board, from), snapped(board, to));
    if (tool === "zone") drawZone(rectangle(from.at, to.at));
    if (tool !== "select" || !what) return;
    setPicked(what);
    carry(what, what.layer === "tokens" ? what.item.at : from.at, to.at);
  };
  const onKey = (key: string): boolean => {
    if (key === "Escape") choose(tool);
    else if (selected && (key === "r" || key === "R"))
      run(turned(selected, key === "r" ? turnOf(selected) : -turnOf(selected)));
    else if (selected && key === "Delete") run({ type: "map-erased", layer: selected.layer, id: selected.item.id });
    else return false;
    return true;
  };
  const choose = (chosen: typeof tool): void => {
    setTool(chosen);
    setPoints([]);
    setPicked(undefined);
    setPlacing(undefined);
  };
  const { table } = usePlay();
  const draws = referees(table) || !!table?.seat.side;
  const finish = points.length > 0 && (
    <Button onClick={() => (tool === "zone" && points.length > 2 ? drawZone(points) : setPoints([]))}>
      {t("editor.finish")}
    </Button>
  );
  return (
    <>
      <Segments
        label={t("editor.tool")}
        hideLabel
        value={tool}
        options={draws ? TOOLS : TOOLS.slice(0, 2)}
        nameOf={(id) => t(`editor.${id}`)}
        onChange={choose}
      />
      <MapView
        scene={scene}
        selected={selected?.layer === "tokens" ? [selected.item.id] : []}
        onTap={onTap}
        drags={(from) => tool !== "select" || !!grabbed(from)}
        onDrag={onDrag}
        draws={tool !== "select"}
        onKey={onKey}
      >
        <Vision scene={scene} selected={selected} />
        {drafting.overlays}
        <Highlight selected={selected} />
        <Trace path={points} look="plan" />
        {points[0] && <Ring at={points[0]} radius={board.width / 150} look="plan" />}
      </MapView>
      <div className="map-tools stack tight">
        {tool === "ruler" && <Ruler board={board} line={points} unit={unit} onScaled={setPoints} />}
        {(tool === "wall" || tool === "zone") && (
          <div className="row end">
            {tool === "wall" ? (
              <Select
                label={t("editor.hint-wall")}
                value={wallKind}
                options={WALL_KINDS}
                nameOf={(kind) => t(`wall.${kind}`)}
                onChange={setWallKind}
              />
            ) : (
              <Select
                label={t("editor.hint-zone")}
                value={zoneKind}
                options={drafting.zoneKinds ?? ZONE_KINDS}
                nameOf={(kind) => t(`zone.${kind}`)}
                onChange={setZoneKind}
              />
            )}
            {finish}
          </div>
        )}
        {tool === "select" && selected && (
          <Inspector
            scene={scene}
            drafting={drafting}
            selected={selected}
            carrying={carrying}
            onCarry={() => setCarrying(!carrying)}
          />
        )}
        {tool === "select" && drafting.tools}
        {tool === "select" && !selected && (
          <>
            {unplaced.length > 0 ? (
              <Chips
                label={t("editor.unplaced")}
                inLine
                options={unplaced.map(({ id }) => id)}
                chosen={[placing]}
                nameOf={(id) => looks.find((look) => look.id === id)?.name ?? ""}
                onTap={(id) => setPlacing(id === placing ? undefined : id)}
              />
            ) : (
              <p className="hint">{t("editor.hint-select")}</p>
            )}
            <More title={t("editor.whole-map")} quiet>
              <p className="hint">{t("editor.keys")}</p>
              <Button onClick={() => run({ type: "map-laid" })}>{t("editor.put-away")}</Button>
            </More>
          </>
        )}
      </div>
    </>
  );
}

export function MapEditor({
  scene,
  unit,
  drafting,
}: {
  scene: Scene | undefined;
  unit: Scene["unit"];
  drafting: Drafting;
}): ReactNode {
  return scene ? <Editing scene={scene} drafting={drafting} /> : <NewMap drafting={drafting} unit={unit} />;
}
