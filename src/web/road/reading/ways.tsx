import { ArrowRight, Skull } from "lucide-react";
import type { ReactNode } from "react";
import { heldOf, isOpen, nameOfHolding, notebookOf, openWaysIn, type Sheet } from "../../../games/road/index.ts";
import type { Way } from "../../../stored/road/notebook.ts";
import { Button } from "../../parts/button.tsx";
import { placed } from "../../parts/layout.tsx";
import { Option } from "../../parts/odds.tsx";
import { useWords, type Words } from "../../settings.ts";
import { useRoad } from "../use-road.ts";

/** Empty for a way that is always open. */
export function conditionsTold(t: Words, sheet: Sheet, { needs = {}, without = [] }: Way): string {
  const needed = Object.entries(needs).map(([what, count]) => ({
    tag: count === 1 ? "reading.one" : "reading.at-least",
    what: nameOfHolding(sheet, what),
    count,
  }));
  const barred = without.map((what) => ({ tag: "reading.one", what: nameOfHolding(sheet, what) }));
  return [
    needed.length > 0 && t("reading.needs", { items: needed }),
    barred.length > 0 && t("reading.without", { items: barred }),
  ]
    .filter(Boolean)
    .join(" ");
}

/** The way with only the conditions that shut it. */
function unmetOf(sheet: Sheet, { to, needs = {}, without = [] }: Way): Way {
  const shuts = (part: Partial<Way>): boolean => !isOpen({ to, ...part }, (what) => heldOf(sheet, what));
  return {
    to,
    needs: Object.fromEntries(Object.entries(needs).filter(([what, count]) => shuts({ needs: { [what]: count } }))),
    without: without.filter((what) => shuts({ without: [what] })),
  };
}

interface Props {
  readonly ways: readonly Way[];
  /** By the paragraph that a way leads to. Without them, nothing is given away. */
  readonly odds?: ReadonlyMap<number, number>;
  readonly best?: number;
}

/** A way that is shut can still be tapped: the refusal lets the reader have the last word. */
export function Ways({ ways, odds, best }: Props): ReactNode {
  const t = useWords();
  const { sheet, state, run } = useRoad();
  const { pages } = notebookOf(state);
  const open = openWaysIn(state);
  const deathsAt = (paragraph: number): string => {
    const count = pages[paragraph]?.died;
    return count ? t("reading.died-there", { count }) : "";
  };
  const turnTo = (paragraph: number): unknown => run({ type: "visit", paragraph });
  const isBare = !odds && ways.every((way) => !way.text && open.includes(way));
  return (
    <ul className={isBare ? "row spread ways" : "stack tight ways"} aria-label={t("reading.ways")}>
      {placed(ways).map(({ item: way, key }) => {
        const { to, text } = way;
        const turn = t("reading.turn-to", { paragraph: to });
        if (isBare)
          return (
            <li key={key}>
              <Button icon={ArrowRight} aria-label={`${turn} ${deathsAt(to)}`.trim()} onClick={() => turnTo(to)}>
                <span className="figure">{to}</span>
                {deathsAt(to) && <Skull aria-hidden />}
              </Button>
            </li>
          );
        const isShut = !open.includes(way);
        const hints = [isShut && t("reading.shut"), conditionsTold(t, sheet, unmetOf(sheet, way)), deathsAt(to)];
        return (
          <li key={key} className={isShut ? "shut" : ""}>
            <Option
              title={text ? `${text} → ${to}` : turn}
              hint={hints.filter(Boolean).join(" ")}
              chance={!isShut && (odds?.get(to) ?? false)}
              best={!isShut && to === best}
              onClick={() => turnTo(to)}
            />
          </li>
        );
      })}
    </ul>
  );
}
