import { Hand } from "lucide-react";
import type { ReactNode } from "react";
import type { Fact } from "../../dice/fact.ts";
import type { Piece } from "../../games/campaign/index.ts";
import { isModel, whoIs } from "../../games/campaign/index.ts";
import { PLAYED_PART, type Unplayed } from "../../rules/infinity/unplayed.ts";
import "../../text/words/force.ts";
import { useWords } from "../settings.ts";

const unplayedNames = (ids: readonly Unplayed[]): Fact[] =>
  ids.map((id) => {
    const name = { tag: `unplayed.${id}` };
    return PLAYED_PART[id] ? { tag: "force.in-part", name } : name;
  });

/** The flag on a piece whose rules the table must apply. What a marker hides is for the caller to keep from it. */
export function ByHand({ piece, named }: { piece: Piece | undefined; named?: boolean }): ReactNode {
  const t = useWords();
  if (!piece || !isModel(piece) || !piece.unplayed?.length) return null;
  const names = unplayedNames(piece.unplayed);
  return (
    <span className="by-hand span-all">
      <Hand aria-hidden />
      {named ? t("force.by-hand-of", { who: whoIs(piece), names }) : t("force.by-hand", { names })}
    </span>
  );
}
