import { Bot, Lightbulb, Pause, Play } from "lucide-react";
import { Fragment, type ReactNode, useState } from "react";
import "../../text/words/app/computer.ts";
import { usePlay } from "../game/play.ts";
import { Button, IconButton } from "../parts/button.tsx";
import { Form, placed } from "../parts/layout.tsx";
import { useRemembered } from "../remembered.ts";
import { useWords } from "../settings.ts";
import type { Answer } from "../solver/worker.ts";
import { useCountdown, usePace, waitAt } from "./pace.ts";
import type { Proposal } from "./proposal.ts";
import { PaceChoice } from "./seating.tsx";
import "./opponent.css";

/** The computer plays a side of its own, or a turn that is `lent` to it, or only gives a hint. */
export type Role = "seated" | "lent" | "hint";

type Thought = Answer<Proposal<unknown> | undefined>;

/** What it does, why, and the odds. */
function Line({ thought, role }: { thought: Thought; role: Role }): ReactNode {
  const t = useWords();
  const { value, error } = thought;
  const Icon = role === "hint" ? Lightbulb : Bot;
  const otherwise = error ?? { tag: "value" in thought ? "computer.no-idea" : "computer.thinks" };
  return (
    <p className="computer-line" role="status">
      <Icon role="img" aria-label={t(role === "hint" ? "computer.hint" : "computer.name")} />
      {value ? (
        <span>
          <strong>{value.deeds.map((deed, place) => (place > 0 ? t.say(deed) : t.title(deed))).join(", ")}</strong>
          {value.why && ` — ${t.title(value.why)}`}
          {placed(value.odds).map(({ item, place, key }) => (
            <Fragment key={key}>
              {place > 0 ? " · " : " "}
              <b>{t.title(item)}</b>
            </Fragment>
          ))}
        </span>
      ) : (
        <span className="hint">{t.title(otherwise)}</span>
      )}
    </p>
  );
}

interface Props {
  readonly thought: Thought;
  readonly role: Role;
  /** A miniature has to be moved, which takes longer than reading. */
  readonly moves: boolean;
  /** It waits for the measures to be confirmed. */
  readonly asks: boolean;
  /** Puts the line under the screen's own heading. */
  readonly head: (line: ReactNode) => ReactNode;
  /** The player chooses after all. */
  readonly onDecline: () => void;
  readonly onPlay?: () => void;
  /** The board, and any measures. */
  readonly children: ReactNode;
}

/** The computer's next step, and the player's say in it. */
export function ProposedStep({ thought, role, moves, asks, head, onDecline, onPlay, children }: Props): ReactNode {
  const t = useWords();
  const { run, session, spine, length, waiting, refused } = usePlay();
  const [pace] = usePace();
  const [{ isPaused }, remember] = useRemembered(`${spine.id}.computer`, { isPaused: false });
  const [lentAt] = useState(length);
  const [triedAt, setTriedAt] = useState<number>();
  if (waiting && triedAt !== length) setTriedAt(length);
  const proposal = thought.value;
  const play = (): void => {
    if (!proposal || waiting) return;
    const { command, why } = proposal;
    setTriedAt(length);
    onPlay?.();
    run(command, false, role !== "hint" && why ? { tag: "computer.reason", why } : undefined);
  };
  // After an undo, or a roll that was given up, playing again at once would take the game out of the player's hands.
  const isUndone = session.journal.entries.at(-1)?.kind !== "step" && !(role === "lent" && length === lentAt);
  const isTakenBack = triedAt === length || isUndone;
  const paced = role === "hint" ? undefined : waitAt(role === "lent" ? "quick" : pace, moves);
  const isHeld = !proposal || asks || (isPaused && role === "seated") || isTakenBack || !!waiting || !!refused;
  const wait = isHeld ? undefined : paced;
  useCountdown(wait, String(length), play);
  return (
    <Form plays className="stack fill proposed" onSubmit={play}>
      {head(<Line thought={thought} role={role} />)}
      {children}
      {role === "seated" && <PaceChoice />}
      <div className="actions">
        {role === "seated" && paced !== undefined && (
          <IconButton
            icon={Pause}
            label={t("computer.pause")}
            aria-pressed={isPaused}
            onClick={() => remember({ isPaused: !isPaused })}
          />
        )}
        <Button onClick={onDecline}>{t(role === "hint" ? "computer.decline" : "computer.overrule")}</Button>
        <Button type="submit" look="primary" icon={Play} aria-disabled={!proposal}>
          {t(asks ? "computer.confirm" : role === "hint" ? "computer.follow" : "computer.go")}
          {wait !== undefined && (
            <span key={`${length} ${wait}`} className="countdown" style={{ animationDuration: `${wait}ms` }} />
          )}
        </Button>
      </div>
    </Form>
  );
}

export function HintButton({ onClick }: { onClick(): void }): ReactNode {
  const t = useWords();
  return <IconButton icon={Lightbulb} label={t("computer.hint")} onClick={onClick} />;
}

export function HandOverButton({ label, onClick }: { label: string; onClick(): void }): ReactNode {
  return <IconButton icon={Bot} label={label} onClick={onClick} />;
}
