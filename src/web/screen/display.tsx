import { Play } from "lucide-react";
import type { ReactNode } from "react";
import type { Account } from "../../engine/entry.ts";
import { usePlay } from "../game/play.ts";
import type { Scene } from "../map/look.ts";
import { MapView } from "../map/map-view.tsx";
import { Faces } from "../parts/die.tsx";
import { placed } from "../parts/layout.tsx";
import { useWords } from "../settings.ts";

export interface Member {
  readonly id: number;
  readonly name: string;
  readonly notes: string;
  readonly fallen: boolean;
  readonly current?: boolean;
}

export interface Side {
  readonly name: string;
  readonly score: string;
  readonly members: readonly Member[];
}

/** More than these would be too small to read from a chair. */
const [MOST_THROWS, MOST_FACES, FEW_LETTERS, FEW_MEMBERS] = [4, 12, 70, 8];

function Result({ step }: { step: Account }): ReactNode {
  const t = useWords();
  const throws = step.story.filter((line) => line.kind === "throw");
  const shown = throws.slice(0, MOST_THROWS).map((one) => ({ ...one, faces: one.faces.slice(0, MOST_FACES) }));
  const left = throws.flatMap(({ faces }) => faces).length - shown.flatMap(({ faces }) => faces).length;
  const result = t.title(step.outcome ?? step.title);
  return (
    <>
      {step.outcome && <p className="deed">{t.title(step.title)}</p>}
      <p className={result.length > FEW_LETTERS ? "outcome long" : "outcome"}>{result}</p>
      <ul className="thrown">
        {placed(shown).map(({ item, key }) => (
          <li key={key}>
            <small>{t.title(item.about)}</small>
            <Faces {...item} />
          </li>
        ))}
        {left > 0 && <li>{t.say({ tag: "screen.more-dice", count: left })}</li>}
      </ul>
    </>
  );
}

function Sides({ sides }: { sides: readonly Side[] }): ReactNode {
  const t = useWords();
  const isCrowded = sides.some(({ members }) => members.length > FEW_MEMBERS);
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: a long list scrolls
    <section className={isCrowded ? "sides crowded" : "sides"} tabIndex={0} aria-label={t("screen.title")}>
      {placed(sides).map(({ item: side, key }) => (
        <div key={key}>
          <h2>{side.name}</h2>
          <ul>
            {side.members.map(({ id, name, notes, fallen, current }) => (
              <li key={id} className={fallen ? "down" : ""} aria-current={current || undefined}>
                {current && <Play aria-hidden />} <strong>{name}</strong> <small>{notes}</small>
              </li>
            ))}
          </ul>
        </div>
      ))}
    </section>
  );
}

interface Props {
  /** The round or the turn, then who plays it. */
  readonly moment: string;
  readonly player: string;
  readonly aside?: string;
  readonly sides: readonly Side[];
  readonly scene: Scene | undefined;
  /** Drawn on the map. */
  readonly children?: ReactNode;
}

/** The map, or else the sides, and beside it the turn, the last result and the score. */
export function Display({ moment, player, aside, sides, scene, children }: Props): ReactNode {
  const t = useWords();
  const { session, length } = usePlay();
  const { last } = session.journal;
  return (
    <main>
      <div className="whose-turn" aria-live="polite">
        <p>{moment}</p>
        <h2>{player}</h2>
        {aside && <p>{aside}</p>}
      </div>
      {scene ? (
        <div className="shown-map">
          <MapView scene={scene}>{children}</MapView>
        </div>
      ) : (
        <Sides sides={sides} />
      )}
      <div className="last-step" aria-live="polite">
        {last && <Result key={length} step={last} />}
      </div>
      <ul className="tally" aria-label={t("screen.score")}>
        {placed(sides).map(({ item: { name, score }, key }) => (
          <li key={key}>
            <span>{name}</span> <strong>{score}</strong>
          </li>
        ))}
      </ul>
    </main>
  );
}
