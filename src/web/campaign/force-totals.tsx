import type { ReactNode } from "react";
import type { Fact } from "../../dice/fact.ts";
import type { ArmyList, Group } from "../../games/campaign/index.ts";
import "../../text/words/force.ts";
import { Notice } from "../parts/layout.tsx";
import { useWords } from "../settings.ts";

const ordersOf = (group: Group): Fact[] =>
  (["regular", "irregular", "impetuous"] as const)
    .filter((source) => source === "regular" || group[source] > 0)
    .map((source) => ({ tag: `force.${source}`, count: group[source] }));

export function Totals({ force, forcePoints }: { force: ArmyList; forcePoints: number | undefined }): ReactNode {
  const t = useWords();
  const { troopers, points, swc, mostSwc, groups } = force;
  const figures = [
    { tag: "force.points", count: points, most: forcePoints, isShown: points > 0 || !!forcePoints },
    { tag: "force.swc", count: swc, most: mostSwc, isShown: points > 0 || swc !== 0 },
    { tag: "force.models", count: troopers.length, most: 0, isShown: true },
  ];
  return (
    <>
      <ul className="pool">
        {figures
          .filter(({ isShown }) => isShown)
          .map(({ tag, count, most }) => (
            <li key={tag}>
              <span className="figure">
                {t.say(count)}
                {!!most && <small>/{most}</small>}
              </span>{" "}
              {t.say({ tag, count })}
            </li>
          ))}
      </ul>
      {groups.map((one) => (
        <p key={one.group} className="hint">
          {t("force.orders", { group: one.group, orders: ordersOf(one) })}
        </p>
      ))}
    </>
  );
}

export function Faults({ faults }: { faults: readonly Fact[] }): ReactNode {
  const t = useWords();
  return <Notice>{[t("force.illegal"), ...faults.map(t.title)].join(" ")}</Notice>;
}
