import { type ReactNode, useState } from "react";
import { tokenOf } from "../../../games/board.ts";
import type { Trooper } from "../../../games/campaign/index.ts";
import {
  allowsDeploymentSkills,
  choosesEdgeAhead,
  edgeChosenBy,
  hasSpecialDeployment,
  infiltratedBy,
  infiltrates,
  infiltrationOdds,
  isAirborne,
  isAloft,
  isMechanised,
  mayHide,
  minelayersDue,
  troopersOf,
  unplacedOf,
} from "../../../games/campaign/index.ts";
import { ZONE } from "../../../rules/infinity/modifiers.ts";
import { hasAny } from "../../../rules/infinity/profiles.ts";
import { INFINITY_LIMITS } from "../../../rules/infinity/rulings.ts";
import { EDGES, type Player } from "../../../stored/campaign/kinds.ts";
import { Button } from "../../parts/button.tsx";
import { Check, Select } from "../../parts/choices.tsx";
import { More } from "../../parts/layout.tsx";
import { LengthStepper } from "../../parts/length-field.tsx";
import { Option } from "../../parts/odds.tsx";
import { useWords } from "../../settings.ts";
import { Secret } from "../secret.tsx";
import { useCampaign } from "../use-campaign.ts";

/** With no map, the player says how far it goes, and rolls at once. */
function Infiltrate({ piece }: { piece: Trooper }): ReactNode {
  const t = useWords();
  const { state, run } = useCampaign();
  const [beyond, setBeyond] = useState(5);
  const { roll, chance } = infiltrationOdds(state, piece, beyond);
  return (
    <>
      <LengthStepper
        label={t("deployment.beyond")}
        decimal
        max={INFINITY_LIMITS.range}
        value={beyond}
        onChange={setBeyond}
      />
      <Option
        title={t("deployment.infiltrate")}
        hint={roll && t.title(roll)}
        chance={chance}
        onClick={() => run({ type: "infiltrate", id: piece.id, beyond })}
      />
    </>
  );
}

/** The rolls that the map calls for, which are made as the game begins. */
export function Infiltrations({ player }: { player: Player }): ReactNode {
  const t = useWords();
  const { state } = useCampaign();
  return troopersOf(state, player).map((piece) => {
    const beyond = infiltratedBy(state, piece);
    const odds = beyond === undefined ? undefined : infiltrationOdds(state, piece, beyond);
    return (
      odds?.roll && (
        <p key={piece.id}>
          <strong>{t.percent(odds.chance)}</strong> {t.title(odds.roll)}
        </p>
      )
    );
  });
}

function Special({ piece }: { piece: Trooper }): ReactNode {
  const t = useWords();
  const { state, run } = useCampaign();
  const { id } = piece;
  const isAway = piece.condition === "away";
  const drops = isAirborne(piece) && allowsDeploymentSkills(state);
  const isPlaced = !!tokenOf(state.map, id);
  const rolls = infiltrates(state, piece) && !isAloft(piece);
  const lays = minelayersDue(state, piece.side).includes(piece) && unplacedOf(state, piece.side).length === 0;
  return (
    <fieldset className="stack tight">
      <legend>{piece.name}</legend>
      {(drops || mayHide(piece)) && (
        <Check
          label={t(drops ? "deployment.aloft" : "deployment.hidden")}
          value={isAway}
          onChange={(away) =>
            run({ type: "edit", id, change: { condition: away ? "away" : "up", ...(!drops && { marker: 1 }) } })
          }
        />
      )}
      {drops && isAway && choosesEdgeAhead(piece) && (
        <Select
          label={t("deployment.entry")}
          value={edgeChosenBy(state, piece)}
          options={EDGES}
          nameOf={(edge) => t(`edge.${edge}`)}
          onChange={(entry) => run({ type: "edit", id, change: { entry } })}
        />
      )}
      {rolls && (isPlaced ? <p className="hint">{t("deployment.hint-infiltration")}</p> : <Infiltrate piece={piece} />)}
      {isMechanised(state, piece) && <p className="hint">{t("deployment.hint-mechanised", { reach: ZONE })}</p>}
      {hasAny(piece, "minelayer") && <p className="hint">{t("deployment.hint-minelayer", { reach: ZONE })}</p>}
      {lays && <Button onClick={() => run({ type: "deploy", player: piece.side })}>{t("deployment.lay-mine")}</Button>}
    </fieldset>
  );
}

export function SpecialDeployments({ player }: { player: Player }): ReactNode {
  const t = useWords();
  const { state } = useCampaign();
  const force = troopersOf(state, player);
  const specials = force.filter((piece) => hasSpecialDeployment(state, piece));
  const isSecret = force.some((piece) => piece.marker || choosesEdgeAhead(piece));
  if (specials.length === 0 && !isSecret) return null;
  return (
    <More title={t("deployment.specials", { player: state.mission.players[player] })} quiet>
      <Secret of={isSecret ? player : undefined}>
        {specials.map((piece) => (
          <Special key={piece.id} piece={piece} />
        ))}
        {specials.length === 0 && <p className="hint">{t("deployment.no-specials")}</p>}
      </Secret>
    </More>
  );
}
