import type { ReactNode } from "react";
import type { Fact } from "../../dice/fact.ts";
import { aftermathOf, type Casualty, copiesKeptBy, isStandIn } from "../../games/campaign/index.ts";
import { PLAYERS, type Player } from "../../stored/campaign/kinds.ts";
import "../../text/words/force.ts";
import { Section } from "../parts/layout.tsx";
import { useWords } from "../settings.ts";
import { Secret, Unpeek, Veiled } from "./secret.tsx";
import { useCampaign } from "./use-campaign.ts";

const casualtyTold = ({ name, feminine, cost, isDead }: Casualty): Fact => ({
  tag: cost > 0 ? "aftermath.priced" : "aftermath.casualty",
  name: name || { tag: "aftermath.marker" },
  state: { tag: isDead ? "condition.dead" : "condition.unconscious", feminine },
  cost,
});

function Side({ player }: { player: Player }): ReactNode {
  const t = useWords();
  const { state } = useCampaign();
  const { survivingPoints: points, casualties, carriedOff } = aftermathOf(state)[player];
  const isVeiled = state.pieces.some((piece) => piece.side === player && isStandIn(piece));
  const isPriced = isVeiled || points > 0 || casualties.some(({ cost }) => cost > 0);
  const copies = copiesKeptBy(state, player);
  const carried = [...carriedOff, ...(copies > 0 ? [{ tag: "aftermath.copies", count: copies }] : [])];
  const lines = [
    ...(isPriced ? [["surviving", t.say(isVeiled ? { tag: "aftermath.but-markers", points } : points)]] : []),
    ["casualties", t.say(casualties.length > 0 ? casualties.map(casualtyTold) : { tag: "aftermath.no-casualty" })],
    ["carried", t.say(carried.length > 0 ? carried : { tag: "aftermath.nothing" })],
  ];
  return (
    <div className="stack tight aftermath">
      <h3>{state.mission.players[player]}</h3>
      <dl>
        {lines.flatMap(([what, said]) => [
          <dt key={what} className="hint">
            {t(`aftermath.${what}`)}
          </dt>,
          <dd key={`${what} said`}>{said}</dd>,
        ])}
      </dl>
      {isVeiled && (
        <Secret of={player} label="aftermath.peek">
          {null}
        </Secret>
      )}
    </div>
  );
}

/** How each side comes out of a finished game. Markers keep their secrets, since the same forces may meet again. */
export function Aftermath(): ReactNode {
  const t = useWords();
  return (
    <Veiled>
      <Section title={t("aftermath.title")} tools={<Unpeek />}>
        {PLAYERS.map((player) => (
          <Side key={player} player={player} />
        ))}
      </Section>
    </Veiled>
  );
}
