import { FastForward, Flag } from "lucide-react";
import { type ReactNode, useState } from "react";
import type { Fact } from "../../dice/fact.ts";
import type { Encounter } from "../../games/road/index.ts";
import { type Bout, boutOf, downfallOf, fateOf, fightSetUp, road, scoresFor } from "../../games/road/index.ts";
import { FIGHT_LIMITS, type Fight, type Fighter, type FightKind, prepareFight } from "../../rules/freeway/fight.ts";
import type { Blow, Choice } from "../../rules/freeway/round.ts";
import { CommandDialog } from "../game/command-dialog.tsx";
import { LabLink } from "../game/lab-link.tsx";
import { useAnswer } from "../game/tray.tsx";
import { Button } from "../parts/button.tsx";
import { Stepper } from "../parts/fields.tsx";
import { Notice, placed, Section } from "../parts/layout.tsx";
import { Gauge, Option, Trend } from "../parts/odds.tsx";
import { useWords } from "../settings.ts";
import { useSolved } from "../solver/solver.ts";
import { Losses, outlookHint, Prospects, Reserve } from "./outlook.tsx";
import { ScoreDialog } from "./scores.tsx";
import { useRoad } from "./use-road.ts";

function Combatant({
  kind,
  fighter,
  points,
  start,
  onClick,
}: {
  kind: FightKind;
  fighter: Fighter;
  points: number;
  start: number;
  onClick(): void;
}): ReactNode {
  const t = useWords();
  const { who, skill, outAt } = fighter;
  const note = points <= outAt ? t.title(downfallOf(kind, points)) : outAt > 0 && t("bout.out-at", { outAt });
  return (
    <li>
      <button type="button" className="line-main meter" onClick={onClick}>
        <span>
          {t.title(who)}{" "}
          <small className="hint inline">
            {[`· 2d6+${skill + fighter.modifier}`, note].filter(Boolean).join(" · ")}
          </small>
        </span>
        <span className="figure">
          {points}
          <small>/{start}</small>
        </span>
        <Gauge value={points - outAt} max={start - outAt} />
      </button>
    </li>
  );
}

function Combatants({ fight, bout: { position } }: { fight: Fight; bout: Required<Bout> }): ReactNode {
  const t = useWords();
  const [hero, setHero] = useState(false);
  const [edited, setEdited] = useState<{ foe: number; points: number }>();
  const [, score] = scoresFor(fight.kind);
  return (
    <>
      <ul className="lines">
        <Combatant
          kind={fight.kind}
          fighter={fight.hero}
          points={position.hero}
          start={fight.start.hero}
          onClick={() => setHero(true)}
        />
        {placed(fight.foes).map(({ item, place: foe, key }) => {
          const points = position.foes[foe] ?? 0;
          return (
            <Combatant
              key={key}
              kind={fight.kind}
              fighter={item}
              points={points}
              start={fight.start.foes[foe] ?? 0}
              onClick={() => setEdited({ foe, points })}
            />
          );
        })}
      </ul>
      {hero && <ScoreDialog score={score} onClose={() => setHero(false)} />}
      {edited && (
        <CommandDialog
          title={t.title(fight.foes[edited.foe]?.who)}
          label={t("app.save")}
          command={{ type: "set-foe", ...edited }}
          onClose={() => setEdited(undefined)}
        >
          <Stepper
            label={t(`score.${score}`)}
            max={FIGHT_LIMITS.points}
            value={edited.points}
            onChange={(points) => setEdited({ ...edited, points })}
          />
        </CommandDialog>
      )}
    </>
  );
}

function Round({ bout }: { bout: Required<Bout> }): ReactNode {
  const t = useWords();
  const { run, state, waiting } = useRoad();
  const { position, reserve } = bout;
  const fight = prepareFight(bout.setup);
  const counsel = useSolved("counsel", [bout]);
  const advised = counsel.value?.choices ?? [];
  const choices = road.choices(state).filter((choice) => choice.type === "round");
  const nameOf = ({ target, rocket }: Choice): Fact => road.nameOf(state, { type: "round", target, rocket });
  const [best = choices[0]] = advised;
  const rocketInReserve = position.rockets <= reserve.rockets;
  const dipped = useSolved(
    "counsel",
    choices.some(({ rocket }) => rocket) && rocketInReserve
      ? [{ ...bout, reserve: { ...reserve, rockets: position.rockets - 1 } }]
      : undefined,
  );
  return (
    <>
      <Section
        title={t(fight.rounds ? "bout.round-of" : "road.round", { round: position.round + 1, rounds: fight.rounds })}
        rule={`fight-${fight.kind}`}
      >
        <Prospects bout={bout} counsel={counsel} />
        <Combatants fight={fight} bout={bout} />
        {choices.length > 1 &&
          choices.map((choice) => {
            const dips = choice.rocket && rocketInReserve;
            const outlook = (dips ? dipped.value?.choices : advised)?.find(
              ({ target, rocket }) => target === choice.target && rocket === choice.rocket,
            );
            return (
              <Option
                key={`${choice.target}${choice.rocket}`}
                title={t.title(nameOf(choice))}
                hint={[dips && t("bout.from-reserve"), outlook ? outlookHint(t, bout, outlook) : "…"]
                  .filter(Boolean)
                  .join(" ")}
                chance={outlook?.success}
                best={outlook && outlook === best && counsel.value?.play === "best"}
                onClick={() => run(choice)}
              />
            );
          })}
        <Reserve bout={bout} />
        <Losses counsel={counsel} />
        <LabLink setUp={fightSetUp(bout)} />
        <Button icon={Flag} onClick={() => run({ type: "break-off" })}>
          {t("road.break-off")}
        </Button>
      </Section>
      {best && !waiting && (
        <div className="actions">
          <Button icon={FastForward} onClick={() => run({ type: "finish" })}>
            {t("road.finish")}
          </Button>
          <Button
            look="primary"
            aria-disabled={choices.length > 1 && !counsel.value}
            onClick={() =>
              (choices.length === 1 || counsel.value) &&
              run({ type: "round", target: best.target, rocket: best.rocket })
            }
          >
            {choices.length > 1 && !counsel.value ? "…" : t.title(nameOf(best))}
          </Button>
        </div>
      )}
    </>
  );
}

function Aftermath({ bout, encounter }: { bout: Bout; encounter: Encounter }): ReactNode {
  const t = useWords();
  const { sheet } = useRoad();
  const odds = useSolved("oddsThrough", [bout, encounter.positions]);
  return (
    <Section title={t("bout.last")}>
      {!fateOf(sheet) && <Notice>{t(`road.ended-${encounter.ending}`)}</Notice>}
      {encounter.positions.length > 1 && <Trend title={t("bout.trend")} chances={odds.value} />}
    </Section>
  );
}

export function FightPanel(): ReactNode {
  const { sheet, state } = useRoad();
  const { encounter } = sheet;
  const bout = encounter && boutOf(sheet, encounter, state.reserve);
  if (bout && !encounter.ending) return <Round bout={bout} />;
  return bout && <Aftermath bout={bout} encounter={encounter} />;
}

export function LuckQuestion({ blow }: { blow: Blow }): ReactNode {
  const t = useWords();
  const { sheet, state } = useRoad();
  const answer = useAnswer();
  const { value } = useSolved("weighLuck", sheet.encounter && [boutOf(sheet, sheet.encounter, state.reserve), blow]);
  return (
    <div className="stack tight">
      <Option
        title={t("road.leave-luck")}
        chance={value?.leave}
        best={value?.best === "leave"}
        onClick={() => answer(0)}
      />
      <Option
        title={t("road.test-luck")}
        hint={t(blow.dealt ? "bout.luck-dealt" : "bout.luck-taken", { luck: blow.position.luck })}
        chance={value?.test}
        best={value?.best === "test"}
        onClick={() => answer(1)}
      />
    </div>
  );
}
