import { FileText, X } from "lucide-react";
import { type ReactNode, useEffect, useMemo, useRef } from "react";
import { item } from "../../dice/fact.ts";
import { type Chronicler, turnsOf } from "../../engine/past/chronicle.ts";
import type { Mapped } from "../../games/board.ts";
import { usePlay } from "../game/play.ts";
import { Overrides, Story } from "../game/story.tsx";
import { IconLink } from "../parts/button.tsx";
import { More, placed, TopBar } from "../parts/layout.tsx";
import { href } from "../router.ts";
import { useWords } from "../settings.ts";
import { LeadUp } from "./lead-up.tsx";
import { Moment, MomentMap } from "./moment.tsx";
import type { Battle, Telling } from "./telling.ts";
import { Transport } from "./transport.tsx";
import { usePlayhead } from "./use-playhead.ts";
import "./replay.css";

/** How each piece is at this moment: the stage of a game with no map, and the list form of one that has. */
function Muster({ chronicler, battle, at }: { chronicler: Chronicler; battle: Battle; at: number }): ReactNode {
  const t = useWords();
  const { game } = chronicler;
  const state = item(battle.states, at);
  const before = battle.states[at - 1] ?? state;
  const fatesBefore = new Map(game.pieces(before).map((piece) => [piece.id, t.say(chronicler.fateOf(piece, before))]));
  return (
    <div className="muster">
      {placed(chronicler.campsOf(game.pieces(state), state)).map(({ item: { name, pieces }, key }) => (
        <section key={key}>
          <h3>{t.title(name)}</h3>
          <ul>
            {pieces.map((piece) => {
              const fate = t.say(chronicler.fateOf(piece, state));
              return (
                <li
                  key={piece.id}
                  data-down={game.standingOf(piece, state).down || undefined}
                  data-changed={fate !== fatesBefore.get(piece.id) || undefined}
                >
                  <strong>{t.title(game.labelOf(piece, state).name)}</strong> <span>{fate}</span>
                </li>
              );
            })}
          </ul>
        </section>
      ))}
    </div>
  );
}

/** In milliseconds. */
const SETTLED = 300;

interface Props {
  readonly telling: Telling;
  readonly battle: Battle;
  readonly from: number;
  /** Among the journal's battles. */
  readonly choice: ReactNode;
}

export function Replay({ telling, battle, from, choice }: Props): ReactNode {
  const t = useWords();
  const { spine } = usePlay();
  const { chronicler } = telling;
  const turns = useMemo(() => turnsOf(chronicler, battle), [chronicler, battle]);
  const playhead = usePlayhead(battle, turns, from);
  const { at, last, isPlaying } = playhead;
  const step = battle.steps[at - 1];
  const turn = turns.find(({ to }) => at <= to)?.name;
  const place = step ? t("replay.place", { turn, at, last }) : t("replay.steps", { count: last });
  const report = href("game", spine.id, "report", String(battle.number));
  const address = href("game", spine.id, "replay", String(battle.number), String(at));
  const told = useRef<HTMLElement>(null);
  // A reload, or a look at a rule, comes back to this step. Browsers limit how often an address may change.
  useEffect(() => {
    told.current?.scrollTo({ top: 0 });
    const { hash } = location;
    const timer = setTimeout(() => location.hash === hash && history.replaceState(null, "", address), SETTLED);
    return () => clearTimeout(timer);
  }, [address]);
  const muster = <Muster chronicler={chronicler} battle={battle} at={at} />;
  return (
    <div className="replay">
      <TopBar title={spine.name}>
        <IconLink icon={FileText} label={t("play.report")} to={report} />
        <IconLink icon={X} label={t("replay.leave")} to={href("game", spine.id)} />
      </TopBar>
      <main>
        <div className="replay-stage">
          <Moment battle={battle} at={at}>
            <MomentMap telling={telling} battle={battle}>
              {/* biome-ignore lint/a11y/noNoninteractiveTabindex: what scrolls must take the focus */}
              <section className="panel" tabIndex={0} aria-label={t("replay.pieces")}>
                {muster}
              </section>
            </MomentMap>
          </Moment>
        </div>
        {/* biome-ignore lint/a11y/noNoninteractiveTabindex: what scrolls must take the focus */}
        <section ref={told} className="replay-step panel" tabIndex={0} aria-label={t("journal.step")}>
          {choice}
          <div aria-live={isPlaying ? "off" : "polite"} aria-atomic>
            <p className="hint">{place}</p>
            {step && <LeadUp chronicler={chronicler} battle={battle} place={at - 1} />}
            <h2>{step ? t.title(step.title) : t("replay.start")}</h2>
            {step?.outcome && <p className="replay-outcome">{t.title(step.outcome)}</p>}
            {step && <Overrides account={step} />}
          </div>
          {step && step.story.length > 0 && <Story account={step} />}
          {at === 0 && <p className="hint replay-keys">{t("replay.keys")}</p>}
          {at === last && (
            <a className="button" href={report}>
              <FileText aria-hidden /> {t("play.report")}
            </a>
          )}
          {(item(battle.states, at) as Mapped).map && (
            <More title={t("replay.pieces")} quiet>
              {muster}
            </More>
          )}
        </section>
        <Transport playhead={playhead} turns={turns} place={place} />
      </main>
    </div>
  );
}
