import { ArrowLeftRight } from "lucide-react";
import type { ReactNode } from "react";
import type { Detail } from "../../dice/fact.ts";
import { drawsOf, type OtherWeapon } from "../../games/firefight/index.ts";
import { Button } from "../parts/button.tsx";
import { useWords } from "../settings.ts";
import { useSolved } from "../solver/solver.ts";
import { forSolver, useFirefight } from "./use-firefight.ts";
import type { Shot } from "./use-shot.ts";

function toldOdds({ mode, hit, falls, margin, hindrance, outranged }: OtherWeapon): Detail[] {
  if (hindrance) return hindrance.tag === "refusal.magazine" ? [{ tag: "shoot.other-empty" }] : [];
  return [
    { tag: `mode.${mode}` },
    { tag: "shoot.other-odds", hit, falls },
    !!margin && { tag: "board.estimate", margin },
    !!outranged && { tag: "shoot.other-outranged", range: outranged },
  ].filter(Boolean);
}

/** A button for each weapon that is not in hand, with the odds that it would have against the same target. */
export function OtherWeapons({ shot: { shooter, shooters, command, change } }: { shot: Shot }): ReactNode {
  const t = useWords();
  const { state, run } = useFirefight();
  const draws = drawsOf(shooters);
  const attack = draws.length > 0 && state.base !== "own" ? command : undefined;
  // The mode in hand does not matter to them, so choosing one asks nothing again.
  const { value: others } = useSolved("otherWeapons", attack && [forSolver(state), { ...attack, mode: "melee" }]);
  if (draws.length === 0) return null;
  return (
    <div className="other-weapons">
      {draws.map((draw) => {
        const other = others?.find(({ place }) => place === draw.place);
        const take = async (): Promise<void> => {
          if (await run(draw)) change({ mode: other?.mode });
        };
        return (
          <Button key={draw.place} icon={ArrowLeftRight} onClick={take}>
            <span>
              {t("shoot.draw", { weapon: { tag: `weapon.${shooter.weapons[draw.place]?.weapon}` } })}
              {other && <small className="hint"> {t.say({ tag: "journal.list", items: toldOdds(other) })}</small>}
            </span>
          </Button>
        );
      })}
    </div>
  );
}
