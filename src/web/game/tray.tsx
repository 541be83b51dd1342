import { Delete, Dices, X } from "lucide-react";
import { type ReactNode, useEffect, useRef, useState } from "react";
import type { Question } from "../../dice/dice.ts";
import { type Need, possibleCounts } from "../../dice/table.ts";
import type { Waiting } from "../../engine/command.ts";
import { Button, IconButton } from "../parts/button.tsx";
import { Die, Faces } from "../parts/die.tsx";
import { NumberField } from "../parts/fields.tsx";
import { Form, placed } from "../parts/layout.tsx";
import { useSettings, useWords } from "../settings.ts";
import { usePlay } from "./play.ts";
import { StoryLine } from "./story.tsx";
import { useFaceKeys } from "./use-face-keys.ts";

/** Past this many, a number is typed rather than tapped. */
const MOST_KEYS = 20;
const USUAL_ANSWERS = 8;
const RECENT_LINES = 2;

const upTo = (low: number, high: number): number[] => Array.from({ length: high - low + 1 }, (_, step) => low + step);

function TypedNumber({ min, max, onEnter }: { min: number; max: number; onEnter(value: number): void }): ReactNode {
  const t = useWords();
  const [value, setValue] = useState<number>();
  const enter = (): void => {
    if (value !== undefined) onEnter(value);
    setValue(undefined);
  };
  return (
    <Form className="row end" onSubmit={enter}>
      <NumberField
        label={t("play.number")}
        hideLabel
        placeholder={t("app.span", { low: min, high: max })}
        value={value}
        onChange={setValue}
        min={min}
        max={max}
      />
      <Button type="submit">{t("app.ok")}</Button>
    </Form>
  );
}

type Roll = Extract<Need, { kind: "roll" }>;

/** The whole roll in one tap, until a face of it is given. */
function Counts({ need: { count, sides, faces, counts } }: { need: Roll }): ReactNode {
  const t = useWords();
  const { session } = usePlay();
  if (!counts) return null;
  const [min, max] = possibleCounts(count, sides, counts);
  const [low, high] = [Math.max(1, counts[0]), Math.min(sides, counts[1])];
  const asked = low > high ? "play.count-none" : low === high ? "play.count-one" : "play.count";
  return (
    // It stays on show, so that the faces' keys do not move under the finger.
    <fieldset disabled={faces.length > 0}>
      <legend className="hint">{t(asked, { low, high })}</legend>
      {max - min > MOST_KEYS ? (
        <TypedNumber min={min} max={max} onEnter={(successes) => session.giveCount(successes)} />
      ) : (
        <div className="count-keys">
          {upTo(min, max).map((successes) => (
            <Button
              key={successes}
              aria-label={t("play.successes", { count: successes })}
              onClick={() => session.giveCount(successes)}
            >
              {successes}
            </Button>
          ))}
        </div>
      )}
    </fieldset>
  );
}

function Keypad({ need }: { need: Roll }): ReactNode {
  const t = useWords();
  const { session } = usePlay();
  const { sides, count, faces } = need;
  const begun = useFaceKeys(sides);
  return (
    <>
      <Counts need={need} />
      <div className="row">
        <span className="faces grow">
          {need.counts && <span className="hint inline">{t("play.or-faces")}</span>}
          <Faces faces={faces} sides={sides} />
          {upTo(1, Math.min(MOST_KEYS, count - faces.length)).map((die) => (
            <Die key={die} sides={sides} face={die === 1 ? begun : undefined} />
          ))}
        </span>
        <IconButton
          data-repeats
          icon={Delete}
          label={t("play.take-back")}
          disabled={session.pending?.faces.at(-1)?.by !== "table"}
          onClick={() => session.takeBackFace()}
        />
        <Button icon={Dices} onClick={() => session.rollTheRest()}>
          {t("play.roll-rest")}
        </Button>
      </div>
      {sides > MOST_KEYS ? (
        <TypedNumber min={1} max={sides} onEnter={(face) => session.giveFace(face)} />
      ) : (
        <div className={sides > 6 ? "keypad many" : "keypad"}>
          {upTo(1, sides).map((face) => (
            <button key={face} type="button" onClick={() => session.giveFace(face)}>
              {sides === 6 ? <Die face={face} sides={sides} /> : face}
            </button>
          ))}
        </div>
      )}
    </>
  );
}

export function useAnswer(): (answer: number) => void {
  const { session } = usePlay();
  const { roller } = useSettings();
  return (answer) => session.giveAnswer(answer, roller);
}

function Answers({ question: { labels, max } }: { question: Question }): ReactNode {
  const t = useWords();
  const answer = useAnswer();
  const answers = upTo(0, labels || max <= MOST_KEYS ? max : USUAL_ANSWERS);
  return (
    <>
      <div className={labels ? "row spread" : "keypad many"}>
        {answers.map((value) => (
          <Button key={value} onClick={() => answer(value)}>
            {labels ? t.title(labels[value]) : value}
          </Button>
        ))}
      </div>
      {answers.length <= max && <TypedNumber min={0} max={max} onEnter={answer} />}
    </>
  );
}

/** Real dice, one tap each, and the questions that come in mid-rule. */
export function Tray({ waiting: { need, account }, question }: { waiting: Waiting; question: ReactNode }): ReactNode {
  const t = useWords();
  const { session } = usePlay();
  const tray = useRef<HTMLElement>(null);
  const sides = need.kind === "roll" ? need.sides : 0;
  // biome-ignore lint/correctness/useExhaustiveDependencies: the focused key goes away when the kind of need changes
  useEffect(() => tray.current?.focus(), [sides]);
  return (
    <section className="tray" ref={tray} tabIndex={-1} aria-label={t("play.tray")}>
      <ol className="story">
        {placed(account.story)
          .slice(-RECENT_LINES)
          .map(({ item, key }) => (
            <StoryLine key={key} line={item} />
          ))}
      </ol>
      <div className="row">
        <p className="grow" aria-live="polite">
          <span className="hint">{t.title(account.title)}</span>
          <strong>{t.title(need.kind === "roll" ? need.about : need.question.about)}</strong>
        </p>
        <IconButton icon={X} label={t("app.cancel")} onClick={() => session.cancel()} />
      </div>
      {need.kind === "roll" ? <Keypad need={need} /> : question || <Answers question={need.question} />}
    </section>
  );
}
