import type { ReactNode } from "react";
import type { Detail } from "../../dice/fact.ts";
import type { Crossing, FirefightState } from "../../games/firefight/index.ts";
import { tokenName } from "../../games/firefight/index.ts";
import "../../text/words/app/firefight-board.ts";
import { placed } from "../parts/layout.tsx";
import { useWords } from "../settings.ts";

/** More figures than this would push the button out of sight. */
export const READ_OUT = 2;

interface Props {
  readonly figures?: readonly Detail[];
  /** A short line under them. */
  readonly notes?: readonly Detail[];
}

/** The odds of the present choice, just above its button. */
export function Readout({ figures = [], notes = [] }: Props): ReactNode {
  const t = useWords();
  const more = figures.length - READ_OUT;
  return (
    <div className="readout" role="status">
      {placed(figures.slice(0, READ_OUT)).map(({ item, key }) => (
        <strong key={key}>{t.title(item)}</strong>
      ))}
      {more > 0 && <span>{t.say({ tag: "shoot.more-tolls", count: more })}</span>}
      <span className="hint">{notes.map((note) => t.title(note)).join(" ")}</span>
    </div>
  );
}

/** The covering fire on a way, and who sees its end. */
export function toldWay(
  state: FirefightState,
  { crossings, watchers }: { crossings: readonly Crossing[]; watchers: readonly number[] },
): Detail[] {
  return [
    ...crossings.map(({ shooter, dares }) => ({
      tag: dares === undefined ? "board.crosses" : "board.dares",
      who: tokenName(state, shooter),
      dares,
    })),
    { tag: watchers.length > 0 ? "board.seen-by" : "board.unseen", who: watchers.map((id) => tokenName(state, id)) },
  ];
}
