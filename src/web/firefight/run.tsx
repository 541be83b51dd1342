import { Footprints } from "lucide-react";
import type { ReactNode } from "react";
import { CEASE_FIRE, densityUnder, hasBarrage, roundOf, runnersOf } from "../../games/firefight/index.ts";
import { GUN_RANGES } from "../../rules/barrage/blind-fire.ts";
import { referees } from "../game/play.ts";
import { Button } from "../parts/button.tsx";
import { Segments } from "../parts/choices.tsx";
import { More, Section } from "../parts/layout.tsx";
import { useWords } from "../settings.ts";
import { Crossing } from "./crossing.tsx";
import { DensityTable } from "./density-table.tsx";
import { Pace } from "./pace.tsx";
import { Routes } from "./route.tsx";
import { RouteBoard } from "./route-board.tsx";
import { RunStart } from "./run-start.tsx";
import { Runners } from "./runners.tsx";
import { Shooters } from "./shooters.tsx";
import { useFirefight } from "./use-firefight.ts";
import { useRoute } from "./use-route.ts";
import { useScene } from "./use-scene.ts";

interface Props {
  readonly notices: ReactNode;
  /** The list of those who could act instead. */
  readonly others: ReactNode;
}

/** The last turn of a round under fire, or else the form that opens fire. */
export function BarrageTurn({ notices, others }: Props): ReactNode {
  const t = useWords();
  const { state, run, table } = useFirefight();
  const plan = useRoute();
  const scene = useScene();
  const { shooters, machineGun, roundSeconds, clock } = state;
  const zone = { shooters, machineGun, roundSeconds, clock, pack: state.pack };
  const isReady = runnersOf(state).length > 0 && !!plan.routes;
  if (!hasBarrage(state)) return <RunStart others={others} />;
  const button = referees(table) ? (
    <Button look="primary" icon={Footprints} aria-disabled={!isReady} onClick={() => isReady && plan.runRound()}>
      {t(plan.moves ? "route.advance" : "run.next")}
    </Button>
  ) : (
    !!plan.routes?.length && (
      <Button look="primary" icon={Footprints} onClick={plan.keep}>
        {t("route.keep")}
      </Button>
    )
  );
  return (
    <>
      <Section
        title={t("run.heading", {
          round: roundOf(state),
          seconds: clock.seconds,
          fire: { tag: `run.fire-${densityUnder(shooters, state.pack)?.density ?? "none"}` },
        })}
        rule="blind-fire"
      >
        {notices}
        {!scene && others}
        <Routes plan={plan} />
        <Runners zone={zone} routes={plan.routes} />
        {scene && others}
        <More title={t("run.plan")}>
          <Crossing zone={zone} runners={Math.max(1, runnersOf(state).length)} />
        </More>
      </Section>
      <Section title={t("entry.shooters")} rule="density">
        <Shooters />
        <Segments
          label={t("entry.machineGun")}
          value={machineGun}
          options={["none", ...GUN_RANGES]}
          nameOf={(id) => t(`run.gun-${id}`)}
          onChange={(id) => run({ type: "set", change: { machineGun: id } })}
        />
        <p className="hint">{t("run.guns-hint")}</p>
        <DensityTable shooters={shooters} />
        <Pace />
        {referees(table) && <Button onClick={() => run(CEASE_FIRE)}>{t("run.stop")}</Button>}
      </Section>
      {scene ? (
        <RouteBoard scene={scene} plan={plan}>
          {button}
        </RouteBoard>
      ) : (
        button && <div className="actions">{button}</div>
      )}
    </>
  );
}
