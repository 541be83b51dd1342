import type { ReactNode } from "react";
import type { Throw } from "../../dice/table.ts";
import { useWords } from "../settings.ts";
import { placed } from "./layout.tsx";

/** Places on a three-by-three grid. */
const PIPS = [[4], [2, 6], [2, 4, 6], [0, 2, 6, 8], [0, 2, 4, 6, 8], [0, 2, 3, 5, 6, 8]];

/** A face that does not count is drawn hollow and dashed. No face is a die still to be thrown. */
export function Die({ face, sides, idle }: { face?: number; sides: number; idle?: boolean }): ReactNode {
  return (
    <svg
      className={idle || !face ? "die idle" : "die"}
      viewBox="0 0 32 32"
      role="img"
      aria-label={String(face ?? `d${sides}`)}
    >
      {sides === 6 ? (
        <rect x="2" y="2" width="28" height="28" rx="6" />
      ) : (
        <path d="M16 1 30 8.5v15L16 31 2 23.5v-15z" />
      )}
      {face && sides === 6 ? (
        PIPS[face - 1]?.map((pip) => (
          <circle key={pip} cx={9 + 7 * (pip % 3)} cy={9 + 7 * Math.floor(pip / 3)} r="2.7" />
        ))
      ) : (
        <text x="16" y="21.5" fontSize={(face ?? 0) > 99 ? 10 : 16}>
          {face}
        </text>
      )}
    </svg>
  );
}

/** A count that was typed has no faces to draw. */
export function Faces({ faces, sides, counts, typed }: Pick<Throw, "faces" | "sides" | "counts" | "typed">): ReactNode {
  const t = useWords();
  if (typed) return <span>{t("story.count", { ...typed, sides })}</span>;
  return (
    <span className="faces">
      {placed(faces).map(({ item: face, key }) => (
        <Die key={key} face={face} sides={sides} idle={counts && (face < counts[0] || face > counts[1])} />
      ))}
    </span>
  );
}
