import { History, Printer, X } from "lucide-react";
import { type ReactNode, useMemo } from "react";
import { item } from "../../dice/fact.ts";
import type { Step } from "../../engine/entry.ts";
import {
  type Camp,
  type Career,
  type Chronicler,
  rollOf,
  type Turn,
  turningPoints,
  turnsOf,
} from "../../engine/past/chronicle.ts";
import type { Mapped } from "../../games/board.ts";
import { usePlay } from "../game/play.ts";
import { Overrides } from "../game/story.tsx";
import { IconButton, IconLink } from "../parts/button.tsx";
import { placed, Section, TopBar } from "../parts/layout.tsx";
import { Table } from "../parts/table.tsx";
import { href } from "../router.ts";
import { useWords } from "../settings.ts";
import { LeadUp } from "./lead-up.tsx";
import { Luck } from "./luck.tsx";
import { Moment, MomentMap } from "./moment.tsx";
import type { Battle, Telling } from "./telling.ts";
import { useFortunes } from "./use-fortunes.ts";
import "../print/paper.css";
import "./report.css";

interface Props {
  readonly telling: Telling;
  readonly battle: Battle;
  /** Among the journal's battles. */
  readonly choice: ReactNode;
}

const turnAt = (turns: readonly Turn[], place: number): Turn["name"] | undefined =>
  turns.find(({ to }) => place < to)?.name;

function Still({ telling, battle, at, caption }: Omit<Props, "choice"> & { at: number; caption: string }): ReactNode {
  const { map } = item(battle.states, at) as Mapped;
  return (
    map && (
      <figure>
        <div className="still" inert style={{ aspectRatio: Math.max(0.75, Math.min(2, map.width / map.height)) }}>
          <Moment battle={battle} at={at}>
            <MomentMap telling={telling} battle={battle} />
          </Moment>
        </div>
        <figcaption className="hint">{caption}</figcaption>
      </figure>
    )
  );
}

function Careers({ camp: { name, pieces }, turns }: { camp: Camp<Career>; turns: readonly Turn[] }): ReactNode {
  const t = useWords();
  const rows = pieces.map(({ name: who, acts, attacks, felled, fate, fell }) => [
    t.title(who),
    acts,
    attacks,
    t.say(felled) || "–",
    t("report.fate-of", { fate, when: fell === undefined ? undefined : turnAt(turns, fell) }),
  ]);
  const head = ["report.acts", "report.attacks", "report.felled", "report.fate"].map((tag) => t(tag));
  return <Table label={t.title(name)} rows={[[t.title(name), ...head], ...rows]} />;
}

function Told({ chronicler, step }: { chronicler: Chronicler; step: Step<unknown> }): ReactNode {
  const t = useWords();
  return (
    <>
      {t.title(step.title)}
      {placed(chronicler.repliesIn?.(step) ?? []).map(({ item: reply, key }) => (
        <div key={key}>{t.title(reply)}</div>
      ))}
      {step.outcome && <strong className="told-outcome">{t.title(step.outcome)}</strong>} <Overrides account={step} />
    </>
  );
}

export function Report({ telling, battle, choice }: Props): ReactNode {
  const t = useWords();
  const { spine } = usePlay();
  const { chronicler, Score } = telling;
  const { steps } = battle;
  const { turns, roll, fighting, ids } = useMemo(() => {
    const roll = rollOf(chronicler, battle);
    const fighting = roll.camps.filter(({ fights }) => fights);
    const ids = fighting.map(({ pieces }) => pieces.map(({ id }) => id));
    return { turns: turnsOf(chronicler, battle), roll, fighting, ids };
  }, [chronicler, battle]);
  const weighing = useFortunes(spine.game, battle, ids);
  const replayAt = (at: number): string => href("game", spine.id, "replay", String(battle.number), String(at));
  const points = turningPoints(roll, weighing.fortunes?.sides ?? []);
  const { at: played } = item(steps, 0);
  // The library's games read no clock.
  const date = played > 0 && new Date(played).toLocaleDateString(t.language, { dateStyle: "long" });
  return (
    <div className="report on-paper">
      <TopBar title={t("play.report")}>
        <IconLink icon={History} label={t("play.replay")} to={replayAt(0)} />
        <IconButton icon={Printer} label={t("app.print")} onClick={() => print()} />
        <IconLink icon={X} label={t("replay.leave")} to={href("game", spine.id)} />
      </TopBar>
      <main className="page stack">
        {choice}
        <header>
          <p className="hint">{[t("play.report"), t(`game.${spine.game}`), date].filter(Boolean).join(" · ")}</p>
          <h2 className="report-title">{spine.name}</h2>
        </header>
        <ul className="fortunes">
          {placed(fighting).map(({ item: { name, pieces }, key }) => (
            <li key={key}>
              <h3>{t.title(name)}</h3>
              <p className="figure">
                {pieces.filter(({ isDown }) => !isDown).length}{" "}
                <small>{t.say({ tag: "report.left-of", count: pieces.length })}</small>
              </p>
            </li>
          ))}
        </ul>
        <Moment battle={battle} at={steps.length}>
          {Score && <Score />}
        </Moment>
        <div className="stills">
          <Still telling={telling} battle={battle} at={0} caption={t("report.at-start")} />
          <Still telling={telling} battle={battle} at={steps.length} caption={t("report.at-end")} />
        </div>
        <div className="whole">
          <Section title={t("report.luck")}>
            <Luck chronicler={chronicler} battle={battle} camps={fighting} turns={turns} weighing={weighing} />
          </Section>
        </div>
        {points.length > 0 && (
          <Section title={t("report.turning-points")}>
            <ol className="turning-points">
              {points.map(({ place, side, swing }) => (
                <li key={place}>
                  <a href={replayAt(place + 1)}>
                    <span className="hint">
                      {t("replay.place", { turn: turnAt(turns, place), at: place + 1, last: steps.length })}
                      {side !== undefined && ` · ${t.say({ tag: "luck.swing", side: fighting[side]?.name, swing })}`}
                    </span>
                    <LeadUp chronicler={chronicler} battle={battle} place={place} />
                    <Told chronicler={chronicler} step={item(steps, place)} />
                  </a>
                </li>
              ))}
            </ol>
          </Section>
        )}
        <Section title={t("report.roll-call")}>
          <div className="roll-call stack">
            {placed(roll.camps).map(({ item: camp, key }) => (
              <Careers key={key} camp={camp} turns={turns} />
            ))}
          </div>
        </Section>
        <Section title={t("report.story")}>
          <div className="chapters">
            {turns.map(({ name, from, to }) => (
              <section key={from}>
                <h3>{t.title(name)}</h3>
                <ol>
                  {placed(steps.slice(from, to))
                    .filter(({ item: step }) => !chronicler.isAside(step))
                    .map(({ item: step, place, key }) => (
                      <li key={key} value={from + place + 1}>
                        <Told chronicler={chronicler} step={step} />
                      </li>
                    ))}
                </ol>
              </section>
            ))}
          </div>
        </Section>
      </main>
    </div>
  );
}
