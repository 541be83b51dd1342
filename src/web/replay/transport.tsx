import { ChevronLeft, ChevronRight, Pause, Play, SkipBack, SkipForward } from "lucide-react";
import type { ReactNode } from "react";
import type { Turn } from "../../engine/past/chronicle.ts";
import { IconButton } from "../parts/button.tsx";
import { useWords } from "../settings.ts";
import type { Playhead } from "./use-playhead.ts";

/** As a share of the scrubber: a turn's number needs this much room. */
const NUMBERED = 0.05;

/** A mark where each turn opens, with its number if that is new and has room. */
function TurnMarks({ turns, last }: { turns: readonly Turn[]; last: number }): ReactNode {
  let written = { share: -1, number: "" };
  const marks = turns.map(({ name, from }) => {
    const next = { share: (from + 1) / last, number: String(name.turn ?? name.round ?? "") };
    const isWritten = next.number !== written.number && next.share - written.share >= NUMBERED;
    if (isWritten) written = next;
    return (
      <span key={from} style={{ left: `${100 * next.share}%` }}>
        {isWritten && next.number}
      </span>
    );
  });
  return (
    <div className="turn-marks" aria-hidden>
      {marks}
    </div>
  );
}

/** `place` says where the playhead is, in words. */
export function Transport({
  playhead,
  turns,
  place,
}: {
  playhead: Playhead;
  turns: readonly Turn[];
  place: string;
}): ReactNode {
  const t = useWords();
  const { at, last, isPlaying, goTo, byTurn, toggle } = playhead;
  const atStart = { "aria-disabled": at === 0, "data-repeats": true };
  const atEnd = { "aria-disabled": at === last, "data-repeats": true };
  return (
    <div className="transport">
      <div className="scrubber">
        <TurnMarks turns={turns} last={last} />
        <input
          type="range"
          min={0}
          max={last}
          value={at}
          aria-label={t("replay.scrubber")}
          aria-valuetext={place}
          aria-description={t("replay.keys")}
          onChange={({ target }) => goTo(target.valueAsNumber)}
        />
      </div>
      <div className="transport-buttons">
        <IconButton icon={SkipBack} label={t("replay.turn-back")} {...atStart} onClick={() => byTurn(-1)} />
        <IconButton icon={ChevronLeft} label={t("replay.step-back")} {...atStart} onClick={() => goTo(at - 1)} />
        <IconButton
          look="primary"
          icon={isPlaying ? Pause : Play}
          label={t(isPlaying ? "replay.pause" : "replay.play")}
          data-repeats
          onClick={toggle}
        />
        <IconButton icon={ChevronRight} label={t("replay.step-on")} {...atEnd} onClick={() => goTo(at + 1)} />
        <IconButton icon={SkipForward} label={t("replay.turn-on")} {...atEnd} onClick={() => byTurn(1)} />
      </div>
    </div>
  );
}
