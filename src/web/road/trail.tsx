import { ArrowRight, Bookmark, BookmarkPlus, X } from "lucide-react";
import { type ReactNode, useState } from "react";
import { paragraphOf } from "../../games/road/index.ts";
import { ROAD_LIMITS } from "../../stored/road/sheet.ts";
import { Button, IconButton } from "../parts/button.tsx";
import { NumberField } from "../parts/fields.tsx";
import { Form, placed } from "../parts/layout.tsx";
import { useWords } from "../settings.ts";
import { useRoad } from "./use-road.ts";

const RECENT = 6;

export function Trail(): ReactNode {
  const t = useWords();
  const { sheet, run } = useRoad();
  const [next, setNext] = useState<number>();
  const turn = async (): Promise<void> => {
    if (next !== undefined && (await run({ type: "visit", paragraph: next }))) setNext(undefined);
  };
  const before = sheet.trail.slice(0, -1).reverse();
  const told = (paragraphs: number[]): string => paragraphs.map((paragraph) => `← ${paragraph}`).join(" ");
  return (
    <section className="stack tight" aria-label={t("sheet.trail")}>
      <Form className="row top" onSubmit={turn}>
        <strong className="paragraph grow">§ {paragraphOf(sheet)}</strong>
        <NumberField
          label={t("sheet.turn-to")}
          hideLabel
          placeholder={t("sheet.turn-to")}
          min={1}
          max={ROAD_LIMITS.paragraph}
          value={next}
          onChange={setNext}
          after={<IconButton type="submit" look="primary" icon={ArrowRight} label={t("sheet.turn")} />}
        />
        <IconButton icon={BookmarkPlus} label={t("sheet.bookmark")} onClick={() => run({ type: "bookmark" })} />
      </Form>
      {before.length > RECENT ? (
        <details className="hint">
          <summary>{told(before.slice(0, RECENT))}</summary>
          {told(before.slice(RECENT))}
        </details>
      ) : (
        before.length > 0 && <p className="hint">{told(before)}</p>
      )}
    </section>
  );
}

export function Bookmarks(): ReactNode {
  const t = useWords();
  const { state, run } = useRoad();
  return (
    state.bookmarks.length > 0 && (
      <ul className="row">
        {placed(state.bookmarks.map(paragraphOf)).map(({ item: paragraph, place: index, key }) => (
          <li key={key} className="chip">
            <Button look="quiet" icon={Bookmark} onClick={() => run({ type: "go-back", index })}>
              {t("road.go-back", { paragraph })}
            </Button>
            <IconButton
              icon={X}
              label={t("road.drop-bookmark", { paragraph })}
              onClick={() => run({ type: "drop-bookmark", index })}
            />
          </li>
        ))}
      </ul>
    )
  );
}
