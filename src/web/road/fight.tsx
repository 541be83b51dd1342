import { FastForward, Flag } from "lucide-react";
import { type ReactNode, useState } from "react";
import type { Of } from "../../games/common.ts";
import type { Encounter } from "../../games/road/index.ts";
import {
  type BoutUnderWay,
  boutIn,
  boutOf,
  costOf,
  downfallOf,
  fateOf,
  fightSetUp,
  road,
  scoresFor,
} from "../../games/road/index.ts";
import { nameOfScore } from "../../rules/freeway/books.ts";
import { FIGHT_LIMITS, type Fight, type Fighter, type FightKind, prepareFight } from "../../rules/freeway/fight.ts";
import type { Blow, Choice } from "../../rules/freeway/round.ts";
import type { RoadCommand } from "../../stored/road.ts";
import { CommandDialog } from "../game/command-dialog.tsx";
import { LabLink } from "../game/lab-link.tsx";
import { useAnswer } from "../game/tray.tsx";
import { Button } from "../parts/button.tsx";
import { Stepper } from "../parts/fields.tsx";
import { Notice, placed, Section } from "../parts/layout.tsx";
import { Gauge, Option, Trend } from "../parts/odds.tsx";
import { useWords } from "../settings.ts";
import { useSolved } from "../solver/solver.ts";
import { Losses, outlookHint, Prospects } from "./outlook.tsx";
import { FightsAhead } from "./plan/fights-ahead.tsx";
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

function Combatants({ fight, bout: { setup, position } }: { fight: Fight; bout: BoutUnderWay }): ReactNode {
  const t = useWords();
  const [hero, setHero] = useState(false);
  const [edited, setEdited] = useState<{ foe: number; points: number }>();
  const [, score] = scoresFor(setup);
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
            label={t.title(nameOfScore(score))}
            max={FIGHT_LIMITS.points}
            value={edited.points}
            onChange={(points) => setEdited({ ...edited, points })}
          />
        </CommandDialog>
      )}
    </>
  );
}

type Attack = Of<RoadCommand, "round" | "escape">;

const isFor = (attack: Attack, { target, rocket, escapes }: Choice): boolean =>
  attack.type === "escape" ? !!escapes : !escapes && attack.target === target && attack.rocket === rocket;

function Round({ bout }: { bout: BoutUnderWay }): ReactNode {
  const t = useWords();
  const { run, state, waiting } = useRoad();
  const fight = prepareFight(bout.setup);
  const counsel = useSolved("counsel", [bout]);
  const { choices: advised = [], horizon, play } = counsel.value ?? {};
  const attacks = road.choices(state).filter((choice) => choice.type === "round" || choice.type === "escape");
  const best = attacks.find((attack) => advised[0] && isFor(attack, advised[0])) ?? attacks[0];
  const isPending = attacks.length > 1 && !counsel.value && !counsel.error;
  return (
    <>
      <Section
        title={t(fight.rounds ? "bout.round-of" : "road.round", {
          round: bout.position.round + 1,
          rounds: fight.rounds,
        })}
        rule={`fight-${fight.kind}`}
      >
        <Prospects bout={bout} counsel={counsel} />
        <Combatants fight={fight} bout={bout} />
        {attacks.length > 1 &&
          attacks.map((attack) => {
            const outlook = advised.find((choice) => isFor(attack, choice));
            const chance = outlook && (attack.type === "escape" ? outlook.escaped : outlook.success);
            return (
              <Option
                key={JSON.stringify(attack)}
                title={t.title(road.nameOf(state, attack))}
                hint={outlook ? outlookHint(t, bout, outlook, horizon) : isPending && "…"}
                chance={isPending ? undefined : (chance ?? false)}
                best={attack === best && play === "best"}
                onClick={() => run(attack)}
              />
            );
          })}
        <FightsAhead bout={bout} counsel={counsel.value} />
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
          <Button look="primary" aria-disabled={isPending} onClick={() => isPending || run(best)}>
            {isPending ? "…" : t.title(road.nameOf(state, best))}
          </Button>
        </div>
      )}
    </>
  );
}

function Aftermath({ encounter }: { encounter: Encounter }): ReactNode {
  const t = useWords();
  const { sheet, state } = useRoad();
  const odds = useSolved("oddsThrough", [boutOf(sheet, encounter, state.reserve), encounter.positions]);
  return (
    <Section title={t("bout.last")}>
      {!fateOf(sheet) && (
        <Notice>
          {t(`road.ended-${encounter.ending}`)} {t.title(costOf(encounter))}
        </Notice>
      )}
      {encounter.positions.length > 1 && <Trend title={t("bout.trend")} chances={odds.value} />}
    </Section>
  );
}

export function FightPanel(): ReactNode {
  const { sheet, state } = useRoad();
  const bout = boutIn(state);
  return bout ? <Round bout={bout} /> : sheet.encounter && <Aftermath encounter={sheet.encounter} />;
}

export function LuckQuestion({ blow }: { blow: Blow }): ReactNode {
  const t = useWords();
  const bout = boutIn(useRoad().state);
  const answer = useAnswer();
  const { value } = useSolved("weighLuck", bout && [bout, blow]);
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
      {value && value.horizon !== "fight" && <p className="hint">{t(`plan.luck-${value.horizon}`)}</p>}
    </div>
  );
}
