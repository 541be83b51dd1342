import { type ReactNode, useEffect, useState } from "react";
import "../../../text/words/app/editor.ts";
import { useDraftUndo } from "../../game/draft.ts";
import { referees } from "../../game/play.ts";
import { More } from "../../parts/layout.tsx";
import { useWords } from "../../settings.ts";
import { Signal, useSignal } from "../../signal.ts";
import type { EditorProps } from "../editor.tsx";
import { MapView, type Spot } from "../map-view.tsx";
import { useDoorTool } from "./door-tool.tsx";
import "./editor.css";
import { NewMap, unscaled } from "./new-map.tsx";
import { useRoomTool } from "./room-tool.tsx";
import { useRulerTool } from "./ruler-tool.tsx";
import { useSelectTool } from "./select-tool.tsx";
import { ThingList } from "./thing-list.tsx";
import { type Tool, type ToolProps, useMapPlay } from "./tool.ts";
import { Toolbar, type ToolId, toolsFor } from "./toolbar.tsx";
import { useDraw } from "./use-draw.ts";
import { useSelection } from "./use-selection.ts";
import { useWallTool } from "./wall-tool.tsx";
import { WholeMap } from "./whole-map.tsx";
import { useZoneTool } from "./zone-tool.tsx";

type Drag = { from: Spot; to: Spot } | undefined;

/** It follows the drag by itself, so that nothing else is drawn again. */
function Preview({ drag, tool }: { drag: Signal<Drag>; tool: Tool }): ReactNode {
  const held = useSignal(drag);
  return held && tool.preview(held.from, held.to);
}

const picks = (id: ToolId): boolean => id === "move" || id === "gather";

function Editing(props: ToolProps): ReactNode {
  const t = useWords();
  const { scene, drafting } = props;
  const { table } = useMapPlay();
  const draws = referees(table) || !!table?.seat.side;
  const [chosen, setChosen] = useState<ToolId>("move");
  const isUnscaled = useSignal(unscaled);
  useEffect(() => {
    if (isUnscaled) setChosen("ruler");
    unscaled.set(false);
  }, [isUnscaled]);
  const draw = useDraw();
  const selection = useSelection(props, draw);
  const picking = useSelectTool(props, selection, chosen === "gather");
  const tools: Record<ToolId, Tool> = {
    move: picking,
    gather: picking,
    ruler: useRulerTool(props, draws),
    room: useRoomTool(props, draw),
    wall: useWallTool(props, draw),
    door: useDoorTool(props, draw),
    zone: useZoneTool(props, draw),
  };
  const tool = tools[chosen];
  const offered = toolsFor(draws);
  const [drag] = useState(() => new Signal<Drag>(undefined));
  useDraftUndo(tool.takeBack);
  const choose = (id: ToolId): void => {
    tool.reset();
    if (id === chosen || !picks(id)) selection.select({});
    setChosen(id);
  };
  const onKey = (key: string): boolean => {
    const wanted = key === "Escape" ? chosen : offered[Number(key) - 1];
    if (wanted) choose(wanted);
    return !!wanted || !!tool.onKey?.(key);
  };
  return (
    <>
      <Toolbar tools={offered} chosen={chosen} onChoose={choose} />
      <MapView
        scene={scene}
        selected={selection.ids.tokens}
        onTap={tool.onTap}
        drags={tool.drags ?? (() => true)}
        onDrag={tool.onDrag}
        onDragging={(from, to) => drag.set(to && { from, to })}
        inHand={<Preview drag={drag} tool={tool} />}
        draws={chosen !== "move"}
        onKey={onKey}
      >
        {drafting.overlays}
        {tool.onMap}
      </MapView>
      <div className="stack tight">
        {tool.panel}
        {picks(chosen) && (
          <div>
            <More title={t("editor.list")} quiet>
              <ThingList scene={scene} selection={selection} />
            </More>
            <WholeMap {...props} draws={draws} letGo={() => choose(chosen)} />
          </div>
        )}
      </div>
    </>
  );
}

export default function Editor({ scene, unit, drafting }: EditorProps): ReactNode {
  return scene ? <Editing scene={scene} drafting={drafting} /> : <NewMap drafting={drafting} unit={unit} />;
}
