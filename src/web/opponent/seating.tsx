import type { ReactNode } from "react";
import "../../text/words/app/computer.ts";
import { usePlay } from "../game/play.ts";
import { Segments, Select } from "../parts/choices.tsx";
import { useWords } from "../settings.ts";
import { PACES, usePace } from "./pace.ts";
import { levelIn, OFFERED_LEVELS, useSeats } from "./seats.ts";

export function PaceChoice(): ReactNode {
  const t = useWords();
  const [pace, setPace] = usePace();
  return (
    <Segments
      label={t("computer.pace")}
      value={pace}
      options={PACES}
      nameOf={(id) => t(`computer.pace-${id}`)}
      onChange={setPace}
    />
  );
}

/** A side, or a group, which follows the side that it is `within` until it is given a seat of its own. */
export interface Seatable {
  readonly key: string;
  readonly name: string;
  readonly within?: string;
}

/** Who plays each side: a player, or the computer at some level. */
export function Seating({ parties }: { parties: readonly Seatable[] }): ReactNode {
  const t = useWords();
  const [seats, change] = useSeats();
  if (usePlay().table || parties.length === 0) return null;
  const give = (key: string, seat: (typeof seats)[string]): void => {
    const groups = parties.filter(({ within }) => within === key);
    change({ ...Object.fromEntries(groups.map((group) => [group.key, undefined])), [key]: seat });
  };
  return (
    <>
      <div className="pair bottom">
        {parties.map(({ key, name, within = key }) => (
          <Select
            key={key}
            label={t("computer.played-by", { name })}
            value={levelIn(seats[key] ?? seats[within]) ?? "player"}
            options={["player", ...OFFERED_LEVELS]}
            nameOf={(id) => t(`computer.seat-${id}`)}
            onChange={(seat) => give(key, seat)}
          />
        ))}
      </div>
      {parties.some(({ key }) => levelIn(seats[key])) && <PaceChoice />}
    </>
  );
}
