import { ChevronDown, ChevronUp, X } from "lucide-react";
import { type ReactNode, useMemo, useState } from "react";
import { IconButton, IconLink } from "../parts/button.tsx";
import { useWords } from "../settings.ts";
import { type Camera, StageContext } from "./stage.ts";

interface Props {
  /** The tab that plays on the board. */
  readonly hand: { readonly id: string; readonly content: ReactNode };
  /** Another, open over the board, and the address that closes it. */
  readonly drawer?: { readonly id: string; readonly content: ReactNode; readonly closedBy: string };
}

/** The map has the window. The present choice is beside it or under the thumb, and the rest is in drawers. */
export function BoardLayout({ hand, drawer }: Props): ReactNode {
  const t = useWords();
  const [board, setBoard] = useState<HTMLElement | null>(null);
  const [camera] = useState<Camera>({});
  const [isRaised, setRaised] = useState(false);
  const stage = useMemo(() => ({ board, camera }), [board, camera]);
  return (
    <>
      {drawer && (
        <aside className="drawer" aria-label={t(`tab.${drawer.id}`)}>
          <IconLink icon={X} label={t("play.close-drawer")} to={drawer.closedBy} />
          <div className="panel" key={drawer.id}>
            {drawer.content}
          </div>
        </aside>
      )}
      <div className="board" ref={setBoard} onPointerDown={() => setRaised(false)} />
      <div className={isRaised ? "hand raised" : "hand"}>
        <IconButton
          icon={isRaised ? ChevronDown : ChevronUp}
          label={t("play.raise-hand")}
          aria-expanded={isRaised}
          data-repeats
          onClick={() => setRaised(!isRaised)}
        />
        <div className="panel" key={hand.id}>
          <StageContext value={stage}>{hand.content}</StageContext>
        </div>
      </div>
    </>
  );
}
