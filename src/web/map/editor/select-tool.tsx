import { type ReactNode, useState } from "react";
import { thingsIn } from "../../../games/board.ts";
import { rectangle } from "../../../map/areas.ts";
import type { Point } from "../../../map/plane.ts";
import type { Token } from "../../../stored/board.ts";
import { Button } from "../../parts/button.tsx";
import { Chips } from "../../parts/choices.tsx";
import { useWords } from "../../settings.ts";
import { useSolved } from "../../solver/solver.ts";
import type { Scene } from "../look.ts";
import type { Spot } from "../map-view.tsx";
import { Area } from "../shapes.tsx";
import { Inspector } from "./inspector.tsx";
import { holds, idsOf, joined, middleOf, thingAt, thingsWithin, toggled } from "./selection.ts";
import { Measured, Outlines, Stroke } from "./strokes.tsx";
import type { Tool, ToolProps } from "./tool.ts";
import { useAdding } from "./use-adding.ts";
import { type Placing, usePlacing } from "./use-placing.ts";
import type { Selection } from "./use-selection.ts";

function Vision({ scene: { board, looks }, token }: { scene: Scene; token: Token | undefined }): ReactNode {
  const arc = looks.find(({ id }) => id === token?.id)?.arc;
  const { value } = useSolved("visionOf", token && arc ? [{ ...board, tokens: [] }, token, arc] : undefined);
  // An inner SVG clips it to the sheet.
  return (
    value && (
      <svg width={board.width} height={board.height} aria-hidden>
        <Area outline={value} look="vision" />
      </svg>
    )
  );
}

function Unplaced({ placing: { unplaced, next, begin, stop } }: { placing: Placing }): ReactNode {
  const t = useWords();
  return (
    <div className="row end unplaced">
      <Chips
        label={next ? t("editor.placing", { who: next.name }) : t("editor.unplaced")}
        inLine
        options={unplaced.map(({ id }) => id)}
        chosen={[next?.id]}
        nameOf={(id) => unplaced.find((look) => look.id === id)?.name ?? ""}
        onTap={begin}
      />
      {next && <Button onClick={stop}>{t("editor.finish")}</Button>}
      <p className="unseen" aria-live="polite">
        {next?.name}
      </p>
    </div>
  );
}

/** Picks things up and puts them down. When it `gathers`, each tap adds to the selection and a drag draws a box. */
export function useSelectTool(props: ToolProps, selection: Selection, gathers: boolean): Tool {
  const t = useWords();
  const { all, things, ids, count, carrying, select } = selection;
  const placing = usePlacing(props.scene);
  const isAdding = useAdding();
  const [corner, setCorner] = useState<Point>();
  const lone = count === 1 ? things.tokens[0] : undefined;
  const box = (one: Point, other: Point): void => {
    select(joined(ids, idsOf(thingsWithin(all, one, other))));
    setCorner(undefined);
    placing.stop();
  };
  /** What a drag from here takes along, and by which point. */
  const grip = (from: Spot): { held: typeof things; at: Point } | undefined => {
    const found = thingAt(all, from);
    const at = from.token?.at ?? from.at;
    if (!found || isAdding()) return undefined;
    if (holds(ids, found) || (thingAt(things, { ...from, token: undefined }) && !from.token))
      return { held: things, at };
    return from.token && !gathers ? { held: thingsIn(all, { tokens: [found.id] }), at } : undefined;
  };
  function pick(spot: Spot): void {
    const found = thingAt(all, spot);
    const adds = gathers || isAdding();
    placing.stop();
    if (corner) box(corner, spot.at);
    else if (carrying || (!adds && !spot.token && count > 0 && count === things.tokens.length))
      selection.drop(things, middleOf(carrying === "copy" ? { ...things, tokens: [] } : things), spot.at, spot.reach);
    else if (adds && found) select(toggled(ids, found));
    else if (adds) setCorner(spot.at);
    else select(found && !(count === 1 && holds(ids, found)) ? toggled({}, found) : {});
  }
  const selectAll = (): void => {
    placing.stop();
    select(idsOf(all));
  };
  const keys: Record<string, () => void> = {
    a: selectAll,
    c: () => selection.carry("copy"),
    m: () => selection.carry("move"),
    r: () => selection.turn(1),
    R: () => selection.turn(-1),
    Delete: selection.erase,
    Backspace: selection.erase,
  };
  return {
    onTap: (spot) => (placing.next ? placing.put(spot.at) : pick(spot)),
    drags: (from) => gathers || isAdding() || !!grip(from),
    onDrag(from, to) {
      const gripped = grip(from);
      if (!gripped) return box(from.at, to.at);
      // While tokens are being placed, one can be adjusted without losing the thread.
      if (!placing.next) {
        placing.stop();
        if (gripped.held !== things) select(idsOf(gripped.held));
      }
      selection.drop(gripped.held, gripped.at, to.at, to.reach);
    },
    preview(from, to) {
      const gripped = grip(from);
      if (gripped)
        return (
          <>
            <Outlines things={selection.landed(gripped.held, gripped.at, to.at, to.reach)} look="plan" />
            <Measured from={gripped.at} to={to.at} unit={props.scene.unit} />
          </>
        );
      return (
        <>
          <Outlines things={thingsWithin(all, from.at, to.at)} look="picked" />
          <Area outline={rectangle(from.at, to.at)} look="drawn" />
        </>
      );
    },
    onKey(key) {
      const action = keys[key] ?? keys[key.toLowerCase()];
      action?.();
      return !!action;
    },
    reset() {
      placing.stop();
      setCorner(undefined);
    },
    takeBack: corner && (() => setCorner(undefined)),
    onMap: (
      <>
        <Vision scene={props.scene} token={lone} />
        <Outlines things={{ ...things, tokens: [] }} look="picked" />
        {corner && <Stroke corners={[corner]} />}
      </>
    ),
    panel: (
      <>
        {count > 0 && <Inspector {...props} selection={selection} />}
        {gathers && (
          <div className="row">
            {count === 0 && <p className="hint grow">{t("editor.hint-gather")}</p>}
            <Button onClick={selectAll}>{t("editor.all")}</Button>
            {count > 0 && <Button onClick={() => select({})}>{t("editor.none")}</Button>}
          </div>
        )}
        {!gathers && placing.unplaced.length > 0 && (
          <Unplaced
            placing={{
              ...placing,
              begin(id) {
                select({});
                placing.begin(id);
              },
            }}
          />
        )}
        {!gathers && count + placing.unplaced.length === 0 && <p className="hint">{t("editor.hint-move")}</p>}
        {!gathers && props.drafting.tools}
      </>
    ),
  };
}
