import { type ReactNode, useState } from "react";
import {
  ableIn,
  type CampaignState,
  deciderIn,
  declarerIn,
  hasMarkers,
  pieceOf,
  scoresItself,
  sidestepDue,
  whoIs,
} from "../../games/campaign/index.ts";
import { referees } from "../game/play.ts";
import { ClubLinks } from "../league/club-links.tsx";
import { useCampaignSeats } from "../opponent/campaign-seats.tsx";
import { CampaignStep } from "../opponent/campaign-step.tsx";
import { HandOverButton, HintButton } from "../opponent/proposed-step.tsx";
import { Button } from "../parts/button.tsx";
import { Notice, Section } from "../parts/layout.tsx";
import { PastLinks } from "../replay/links.tsx";
import { useWords } from "../settings.ts";
import { Aftermath } from "./aftermath.tsx";
import { SoFar } from "./declare.tsx";
import { FirstSkill } from "./first-skill.tsx";
import { Series, StartGame } from "./mission.tsx";
import { Morale } from "./morale.tsx";
import { OrderMap } from "./order-map.tsx";
import { EditPool, OrderPool } from "./pool.tsx";
import { Reactions } from "./reactions.tsx";
import { Rescue } from "./rescue.tsx";
import { LiveScore, Objectives } from "./score/objectives.tsx";
import { SecondSkill } from "./second-skill.tsx";
import { PeekAtLieutenant, Secret, Unpeek, useIsShown, Veiled } from "./secret.tsx";
import { SidestepForm } from "./sidestep.tsx";
import { useCampaign } from "./use-campaign.ts";

interface HeadProps {
  readonly plays: boolean;
  /** The button that asks the computer. */
  readonly help?: ReactNode;
  /** The computer's, when it has the step. */
  readonly line?: ReactNode;
}

/** Where the game stands. Ending the turn is up here, away from the thumb, for as long as orders are left. */
function Head({ plays, help, line }: HeadProps): ReactNode {
  const t = useWords();
  const { state, length, run, table } = useCampaign();
  const { order, phase, turn, active, mission } = state;
  const player = mission.players[active];
  const title = order
    ? t(`order.stage-${order.stage}`, {
        player: mission.players[declarerIn(state)],
        who: order.actors.map((id) => whoIs(pieceOf(state, id))),
      })
    : phase === "closing"
      ? t("campaign.ends-turn", { player })
      : t(mission.turns ? "order.turn-of" : "campaign.turn-of", { turn, turns: mission.turns, player });
  const counts = !order && phase === "play";
  // The count of orders would tell a regular trooper from an irregular, and either from a mine.
  const keeper = !table && hasMarkers(state, active) ? active : undefined;
  const isOpen = useIsShown(keeper);
  const tools = (
    <>
      <LiveScore />
      {counts && !table && !keeper && state.pool.lieutenant && <PeekAtLieutenant of={active} />}
      <Unpeek />
      {counts && plays && isOpen && <EditPool />}
      {help}
    </>
  );
  return (
    <Section title={title} tools={tools} rule={order?.stage === "aros" ? "aro" : "orders"}>
      {line}
      {counts && (
        <div className="row pool-row">
          <Secret of={keeper} label="forces.peek-orders">
            <OrderPool />
          </Secret>
          {plays && ableIn(state).length > 0 && (
            <Button onClick={() => run({ type: "end-turn" })}>{t("order.end-turn")}</Button>
          )}
        </div>
      )}
      {counts && <Morale plays={plays} />}
      <Rescue key={length} isLeftToComputer={!!line} />
    </Section>
  );
}

export function OrderPanel(): ReactNode {
  const t = useWords();
  const { state } = useCampaign();
  const { phase, mission } = state;
  if (phase === "set-up") return <StartGame />;
  if (phase === "over") {
    return (
      <>
        <Notice>
          {t(mission.objectives.some((one) => !scoresItself(state, one)) ? "order.over-score" : "order.over")}
        </Notice>
        <ClubLinks />
        <PastLinks />
        <Objectives />
        <Aftermath />
        <Series />
      </>
    );
  }
  return (
    <Veiled>
      <Turn whole={state} />
    </Veiled>
  );
}

/** `whole` has the secrets that the screen is not handed. */
function Turn({ whole }: { whole: CampaignState }): ReactNode {
  const t = useWords();
  const { state, length, table } = useCampaign();
  const { order, mission } = state;
  const due = declarerIn(state);
  const decider = deciderIn(whole);
  const level = useCampaignSeats().levelOf(decider);
  // For one step, the computer's is overruled, or a player's is hinted at.
  const [swappedAt, setSwappedAt] = useState<number>();
  const isSwapped = swappedAt === length;
  const swap = (): void => setSwappedAt(isSwapped ? undefined : length);
  if (level ? !isSwapped : isSwapped)
    return (
      <CampaignStep whole={whole} level={level} head={(line) => <Head plays={false} line={line} />} onDecline={swap} />
    );
  if (!referees(table) && due !== table?.seat.side) {
    return (
      <div className="stack order">
        <Head plays={false} />
        <Notice>{t("table.waiting-for", { player: mission.players[due] })}</Notice>
        {order && <SoFar order={order} />}
        <OrderMap order={order} />
      </div>
    );
  }
  const mayAsk = referees(table) || decider === table?.seat.side;
  const help = level ? (
    <HandOverButton label={t("computer.give-back")} onClick={swap} />
  ) : (
    mayAsk && <HintButton onClick={swap} />
  );
  const head = <Head plays help={help} />;
  // Each step of the journal starts a fresh form.
  const dodge = !order && sidestepDue(state);
  if (dodge) return <SidestepForm key={length} dodge={dodge} head={<Head plays={false} help={help} />} />;
  if (!order) return <FirstSkill key={length} head={head} />;
  const Step = order.stage === "second" ? SecondSkill : Reactions;
  return <Step key={length} order={order} head={head} />;
}
