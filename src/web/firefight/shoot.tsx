import { RotateCcw } from "lucide-react";
import { type ReactNode, useEffect, useRef, useState } from "react";
import {
  fightersIn,
  firingParties,
  hasBarrage,
  hasWon,
  idsOf,
  isBarrageTurn,
  isUnderFire,
  partyOn,
  whoseTurn,
} from "../../games/firefight/index.ts";
import type { Character } from "../../stored/firefight.ts";
import { referees } from "../game/play.ts";
import { useComputerTurn } from "../opponent/firefight-turn.tsx";
import { Button } from "../parts/button.tsx";
import { Chips } from "../parts/choices.tsx";
import { Notice } from "../parts/layout.tsx";
import { PastLinks } from "../replay/links.tsx";
import { useWords } from "../settings.ts";
import { AttackForm } from "./attack-form.tsx";
import { BlastPanel } from "./blast.tsx";
import { BarrageTurn } from "./run.tsx";
import { Ending, ScoreLine } from "./scenario/score.tsx";
import { among, holds, useFirefight } from "./use-firefight.ts";

/** In place of a party's key. */
const BARRAGE = "barrage";

function FightOver({ shooter }: { shooter: Character }): ReactNode {
  const t = useWords();
  const { state, run, table } = useFirefight();
  // A player may not see all the foes that are left.
  if (!referees(table) || !hasWon(shooter, state)) return null;
  const again = state.turn !== undefined && (
    <Button icon={RotateCcw} onClick={() => run({ type: "new-fight" })}>
      {t("roster.new-fight")}
    </Button>
  );
  return (
    <>
      <Notice actions={again}>{t("shoot.over", { side: shooter.side })}</Notice>
      <PastLinks />
    </>
  );
}

/** With the table's own base game, it is the GM who says whom wounds have felled. */
function WhoFalls(): ReactNode {
  const t = useWords();
  const { state, run, table } = useFirefight();
  const hurt = fightersIn(state).filter(({ wounds, pain }) => wounds + pain > 0);
  if (state.base !== "own" || !referees(table) || hurt.length === 0) return null;
  const nameOf = (id: number): string =>
    t.say(among(hurt, [id]).map(({ name, wounds, pain }) => ({ tag: "shoot.hurt", who: name, wounds, pain })));
  return (
    <div className="who-falls">
      <Chips
        label={t("shoot.who-falls")}
        inLine
        options={idsOf(hurt.toSorted((a, b) => b.wounds - a.wounds))}
        chosen={[]}
        nameOf={nameOf}
        onTap={(id) => run({ type: "edit", ids: [id], change: { out: true } })}
      />
    </div>
  );
}

export function ShootPanel(): ReactNode {
  const t = useWords();
  const { state, table, tab } = useFirefight();
  const current = whoseTurn(state);
  // A shooter picked by hand holds until the turn moves on.
  const turn = `${state.round} ${current?.id} ${hasBarrage(state)}`;
  const [picked, setPicked] = useState<{ turn: string; key: string }>();
  if (picked && picked.turn !== turn) setPicked(undefined);
  const top = useRef<HTMLDivElement>(null);
  const parties = firingParties(state).filter(({ members }) => members.every(({ id }) => holds(table, id)));
  const pickedParty = parties.find(({ key }) => key === picked?.key);
  const party = pickedParty ?? partyOn(current, parties) ?? (table && parties[0]);
  const offersBarrage = referees(table) || hasBarrage(state);
  // With nobody to shoot, or for a player whose characters all run, the crossing is all that there is.
  const onlyRuns =
    parties.length > 0
      ? !referees(table) &&
        isUnderFire(state) &&
        parties.every(({ members }) => members.every(({ running }) => running))
      : tab === "run" || hasBarrage(state) || state.characters.some(({ nameOnly }) => nameOnly);
  const showsBarrage = offersBarrage && !pickedParty && (picked?.key === BARRAGE || isBarrageTurn(state) || onlyRuns);
  // biome-ignore lint/correctness/useExhaustiveDependencies: each turn, and each shell to place, starts at the top
  useEffect(() => void top.current?.closest(".panel")?.scrollTo({ top: 0 }), [turn, !state.loose, showsBarrage]);
  const shooter = party?.members[0];
  // A player's screen says whose turn it is, whoever they hold.
  const outOfTurn = referees(table) && !party?.members.some((one) => one === current);
  const who = referees(table)
    ? party?.name
    : (current?.name ?? { tag: isBarrageTurn(state) ? "firefight.barrage" : "firefight.someone" });
  const pick = (id: number, alone: boolean): void => {
    // A group is listed before its members.
    const key = parties.filter(({ members }) => idsOf(members).includes(id)).at(alone ? -1 : 0)?.key;
    if (key) setPicked({ turn, key });
  };
  const notices = (
    <>
      <ScoreLine />
      <WhoFalls />
    </>
  );
  const { step, tools } = useComputerTurn(parties, notices);
  const barrage = offersBarrage ? [BARRAGE] : [];
  const keys = parties.map(({ key }) => key);
  const others = (
    <Chips
      label={t("shoot.shooter")}
      hideLabel={!state.map}
      inLine
      options={[...barrage, ...keys]}
      chosen={showsBarrage ? barrage : party ? [party.key] : []}
      nameOf={(id) =>
        parties.find(({ key }) => key === id)?.name ?? t(hasBarrage(state) ? "firefight.barrage" : "run.offer")
      }
      onTap={(key) => setPicked({ turn, key })}
    />
  );
  return (
    <div className="stack fill" ref={top}>
      {state.loose && referees(table) ? (
        <BlastPanel />
      ) : state.score?.end ? (
        <Ending />
      ) : showsBarrage ? (
        <BarrageTurn notices={notices} others={parties.length > 0 && others} />
      ) : step ? (
        step
      ) : !party || !shooter ? (
        <>
          <Notice>{t("shoot.empty")}</Notice>
          {offersBarrage && others}
        </>
      ) : (
        <AttackForm
          party={party}
          shooter={shooter}
          title={t(outOfTurn ? "shoot.out-of-turn" : "firefight.turn-of", { round: state.round, who })}
          tools={!outOfTurn && tools}
          notices={
            <>
              {state.loose && <Notice>{t("refusal.loose")}</Notice>}
              <ScoreLine />
              <FightOver shooter={shooter} />
              <WhoFalls />
            </>
          }
          others={others}
          onPick={pick}
        />
      )}
    </div>
  );
}
