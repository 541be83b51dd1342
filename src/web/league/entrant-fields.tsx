import type { ReactNode } from "react";
import type { Entrant } from "../../formats/league/joining.ts";
import { forcesOf, type LeagueState, playerName, veteransOf, withId } from "../../games/league/index.ts";
import { Select } from "../parts/choices.tsx";
import { useWords } from "../settings.ts";

/** A player, with the force that they fielded last, or else their first. */
export function usualEntrant(state: LeagueState, player = 0): Entrant {
  const last = state.results.flatMap(({ a, b }) => [a, b]).findLast((one) => one.player === player && one.force);
  return { player, force: last?.force ?? forcesOf(state, player)[0]?.id };
}

interface Props {
  readonly state: LeagueState;
  readonly label: string;
  readonly value: Entrant;
  /** What having no force of one's own is called. */
  readonly noForce: string;
  /** Offers a player that the league lacks, as player 0. */
  readonly newcomer?: string;
  /** The result before which forces are priced. */
  readonly before?: number;
  readonly onChange: (entrant: Entrant) => void;
}

export function EntrantFields({ state, label, value, noForce, newcomer, before, onChange }: Props): ReactNode {
  const t = useWords();
  const forces = forcesOf(state, value.player);
  const forceName = (id: number): string => {
    const force = withId(forces, id);
    return force ? t("club.priced", { name: force.name, cost: veteransOf(state, force, before).cost }) : noForce;
  };
  return (
    <div className="pair bottom">
      <Select
        label={label}
        value={value.player}
        options={[...(newcomer ? [0] : []), ...state.players.map(({ id }) => id)]}
        nameOf={(id) => (id ? playerName(state, id) : t("club.newcomer", { name: newcomer }))}
        onChange={(player) => onChange(usualEntrant(state, player))}
      />
      <Select
        label={t("club.force-of", { name: playerName(state, value.player) || newcomer })}
        value={value.force ?? 0}
        options={[...forces.map(({ id }) => id), 0]}
        nameOf={forceName}
        onChange={(force) => onChange({ player: value.player, force: force || undefined })}
      />
    </div>
  );
}
