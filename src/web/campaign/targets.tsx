import type { ReactNode } from "react";
import type { CampaignState, WholeOrder } from "../../games/campaign/index.ts";
import { deedName, pieceOf, tokenFor, whoIs } from "../../games/campaign/index.ts";
import { type Choice, ChoiceList } from "../map/choices.tsx";
import { placed } from "../parts/layout.tsx";
import { Option } from "../parts/odds.tsx";
import { useWords, type Words } from "../settings.ts";
import { useSolved } from "../solver/solver.ts";
import { lean, useCampaign } from "./use-campaign.ts";
import type { Aiming } from "./use-whole-order.ts";

/** Each piece with the chance of felling it. */
export const choicesOf = (
  t: Words,
  state: CampaignState,
  targets: readonly { id: number; falls: number }[],
  chosen: number | undefined,
): Choice[] =>
  targets.map(({ id, falls }) => ({
    id,
    label: t.percent(falls),
    name: t("toll.falls", { who: whoIs(pieceOf(state, id)), falls }),
    chosen: id === chosen,
  }));

/** A passenger has no token of its own to carry a badge. */
export const onTokens = (state: CampaignState, choices: readonly Choice[]): Choice[] =>
  choices.filter(({ id }) => tokenFor(state, pieceOf(state, id))?.id === id);

function Way({ way, chosen, onClick }: { way: WholeOrder; chosen: boolean; onClick(): void }): ReactNode {
  const t = useWords();
  const { state } = useCampaign();
  const { value } = useSolved("stakesOf", [lean(state), way.command]);
  return (
    <Option
      title={t.title(deedName(state, way.attack))}
      hint={value && t("campaign.all-news", { news: value.told })}
      chance={value && (value.tolls.get(way.attack.target ?? 0)?.falls ?? 0)}
      chosen={chosen}
      onClick={onClick}
    />
  );
}

/** Whom the move may be followed by an attack on, and with what. */
export function Targets({ aiming }: { aiming: Aiming }): ReactNode {
  const t = useWords();
  const { state } = useCampaign();
  const { openings, target, chosen, aimAt, chooseWay } = aiming;
  const choices = choicesOf(t, state, openings?.targets ?? [], target?.id);
  const ways = target && target.orders.length > 1 ? target.orders : [];
  return (
    <>
      <ChoiceList label={t("order.then-attack")} choices={choices} onChoose={aimAt} />
      {placed(ways).map(({ item, place, key }) => (
        <Way key={key} way={item} chosen={item === chosen} onClick={() => chooseWay(place)} />
      ))}
    </>
  );
}
