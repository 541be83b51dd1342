import { type ReactNode, useState } from "react";
import { ESTIMATE, fightersIn } from "../../games/firefight/index.ts";
import { Chips, toggled } from "../parts/choices.tsx";
import { Table } from "../parts/table.tsx";
import { useWords } from "../settings.ts";
import { useSolved } from "../solver/solver.ts";
import { forSolver, useFirefight } from "./use-firefight.ts";

export function Forecast(): ReactNode {
  const t = useWords();
  const { state } = useFirefight();
  const fighters = fightersIn(state);
  const all = [...new Set(fighters.map(({ side }) => side))];
  const unarmed = (side: string): boolean => fighters.every((one) => one.side !== side || one.weapons.length === 0);
  const [watching, setWatching] = useState(all.length > 2 ? all.filter(unarmed) : []);
  const sides = all.filter((side) => !watching.includes(side));
  const { value } = useSolved(
    "estimateFight",
    sides.length > 1 ? [{ ...forSolver(state), map: undefined }, sides] : undefined,
  );
  const nameOf = (side: string): string => side || t("forecast.no-side");
  const rows = value?.sides.map(({ side, size, wins, fallen }) => [
    nameOf(side),
    t("forecast.wins", { ...wins }),
    t("forecast.fallen", { ...fallen, size }),
  ]);
  return (
    <>
      {all.length > 2 && (
        <Chips
          label={t("forecast.sides")}
          options={all}
          chosen={sides}
          nameOf={nameOf}
          onTap={(side) => setWatching(toggled(watching, side))}
        />
      )}
      {sides.length < 2 && <p className="hint">{t("forecast.two-sides")}</p>}
      {sides.length > 1 &&
        (rows ? (
          <Table
            label={t("forecast.estimate")}
            rows={[[t("forecast.estimate"), t("forecast.win"), t("forecast.fall")], ...rows]}
          />
        ) : (
          <p>…</p>
        ))}
      {value && (
        <p className="hint">
          {t("forecast.method", { fights: value.fights, rounds: value.rounds, distance: ESTIMATE.distance })}
        </p>
      )}
    </>
  );
}
