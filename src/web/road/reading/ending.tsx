import type { ReactNode } from "react";
import { fateOf, paragraphOf } from "../../../games/road/index.ts";
import { Button } from "../../parts/button.tsx";
import { Notice } from "../../parts/layout.tsx";
import { href } from "../../router.ts";
import { useWords } from "../../settings.ts";
import { useRoad } from "../use-road.ts";

/** The end of the adventure, and the ways on from it. */
export function Fate(): ReactNode {
  const t = useWords();
  const { sheet, state, run } = useRoad();
  const fate = fateOf(sheet);
  const marked = state.bookmarks.at(-1);
  const actions = (
    <>
      {marked && (
        <Button onClick={() => run({ type: "go-back", index: state.bookmarks.length - 1 })}>
          {t("road.go-back", { paragraph: paragraphOf(marked) })}
        </Button>
      )}
      <a className="button" href={href()}>
        {t("home.new-road")}
      </a>
    </>
  );
  return (
    fate && (
      <Notice alarm actions={actions}>
        {t.title(fate)}
      </Notice>
    )
  );
}
