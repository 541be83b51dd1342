import { type ReactNode, useState } from "react";
import type { Fact } from "../../../dice/fact.ts";
import type { Things } from "../../../games/board.ts";
import { centreOf } from "../../../map/areas.ts";
import type { Point } from "../../../map/plane.ts";
import { Button } from "../../parts/button.tsx";
import { Check } from "../../parts/choices.tsx";
import { useWords } from "../../settings.ts";
import { lengthOnMap, type Scene } from "../look.ts";
import { holds, type Thing, toggled } from "./selection.ts";
import type { Selection } from "./use-selection.ts";

const PAGE = 40;

function rowsOf({ tokens, zones, walls }: Things, { looks, unit }: Scene): (Thing & { words: Fact })[] {
  const placeOf = ([x, y]: Point): Fact => ({ tag: "editor.place", x: lengthOnMap(x, unit), y: lengthOnMap(y, unit) });
  const onFloor = (words: Fact, floor: number | undefined): Fact =>
    floor ? { tag: "editor.upstairs", words, floor } : words;
  const nameOf = (id: number): string => looks.find((look) => look.id === id)?.name ?? "";
  return [
    ...tokens.map(({ id, at, floor }) => ({
      layer: "tokens" as const,
      id,
      words: onFloor({ tag: "editor.thing-at", what: nameOf(id), at: placeOf(at) }, floor),
    })),
    ...zones.map(({ id, kind, outline }) => ({
      layer: "zones" as const,
      id,
      words: { tag: "editor.thing-at", what: { tag: `zone.${kind}` }, at: placeOf(centreOf(outline)) },
    })),
    ...walls.map(({ id, kind, open, from, to, floor }) => {
      const what = { tag: open && kind === "door" ? "editor.open-door" : `wall.${kind}` };
      const words = onFloor({ tag: "editor.thing-along", what, from: placeOf(from), to: placeOf(to) }, floor);
      return { layer: "walls" as const, id, words };
    }),
  ];
}

/** The map in words. Ticking a line selects it, as a tap on the map does. */
export function ThingList({ scene, selection }: { scene: Scene; selection: Selection }): ReactNode {
  const t = useWords();
  const [shown, setShown] = useState(PAGE);
  const { all, ids, select } = selection;
  const rows = rowsOf(all, scene);
  if (rows.length === 0) return <p className="hint">{t("editor.empty")}</p>;
  return (
    <>
      <p className="hint">{t("editor.origin")}</p>
      <ul className="things">
        {rows.slice(0, shown).map((row) => (
          <li key={`${row.layer} ${row.id}`}>
            <Check label={t.title(row.words)} value={holds(ids, row)} onChange={() => select(toggled(ids, row))} />
          </li>
        ))}
      </ul>
      {rows.length > shown && (
        <Button onClick={() => setShown(shown + 5 * PAGE)}>{t("editor.more", { count: rows.length - shown })}</Button>
      )}
    </>
  );
}
