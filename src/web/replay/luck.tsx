import type { ReactNode } from "react";
import type { Fact } from "../../dice/fact.ts";
import { item } from "../../dice/fact.ts";
import type { Camp, Career, Chronicler, Turn } from "../../engine/past/chronicle.ts";
import { type Fortunes, verdictOn } from "../../engine/past/fortune.ts";
import { fallenOf, lostBy, type Tally } from "../../engine/past/tally.ts";
import { Notice, placed } from "../parts/layout.tsx";
import { Table } from "../parts/table.tsx";
import { useWords } from "../settings.ts";
import { LuckChart } from "./luck-chart.tsx";
import type { Battle } from "./telling.ts";
import type { Weighing } from "./use-fortunes.ts";

interface Props {
  readonly chronicler: Chronicler;
  readonly battle: Battle;
  /** Those that fight, in the order in which they were weighed. */
  readonly camps: readonly Camp<Career>[];
  readonly turns: readonly Turn[];
  readonly weighing: Weighing;
}

function Figures({ chronicler: { rollerOf }, camps, fortunes }: Props & { fortunes: Fortunes }): ReactNode {
  const t = useWords();
  const { actual, expected } = fortunes;
  const row = (tag: string, figureIn: (tally: Tally, side: number) => number): ReactNode[] => [
    t(tag),
    ...camps.map((_, side) =>
      t("luck.against", { actual: figureIn(actual, side), expected: figureIn(expected, side) }),
    ),
  ];
  const successesIn = (tally: Tally, side: number): number =>
    Object.entries(tally)
      .filter(([figure]) => item(camps, side).pieces.some(({ id }) => id === rollerOf?.(figure)))
      .reduce((sum, [, count]) => sum + count, 0);
  const rows = [
    [t("luck.figure"), ...camps.map(({ name }) => t.title(name))],
    ...(rollerOf ? [row("luck.successes", successesIn)] : []),
    row("luck.fallen", (tally, side) => tally[fallenOf(side)] ?? 0),
    row("luck.lost", (tally, side) => tally[lostBy(side)] ?? 0),
  ];
  return <Table label={t("report.luck")} rows={rows} />;
}

/** All that the figures leave out, or only estimate. */
function caveatsOf({ steps }: Fortunes, { retaken }: Battle): Fact[] {
  const { estimated, unrecorded, answered, changed } = steps;
  const counts = { unrecorded, answered, changed, estimated, retaken: retaken.reduce((sum, one) => sum + one, 0) };
  return Object.entries(counts).flatMap(([reason, count]) => (count > 0 ? { tag: `luck.${reason}`, count } : []));
}

export function Luck(props: Props): ReactNode {
  const t = useWords();
  const { battle, camps, turns, weighing } = props;
  const { done, fortunes, error } = weighing;
  if (battle.withheld) return <p>{t.title(battle.withheld)}</p>;
  if (error) return <Notice alarm>{t.title(error)}</Notice>;
  if (!fortunes) {
    return (
      <label className="row">
        {t("luck.weighing")} <progress className="grow" value={done} max={battle.steps.length} />
      </label>
    );
  }
  const caveats = placed(caveatsOf(fortunes, battle)).map(({ item: caveat, key }) => (
    <p key={key}>{t.title(caveat)}</p>
  ));
  if (fortunes.steps.weighed === 0) return [<p key="none">{t("luck.none")}</p>, ...caveats];
  const sides = placed(fortunes.sides).map(({ item: fortune, place, key }) => ({
    ...{ fortune, key },
    name: t.title(item(camps, place).name),
  }));
  // Of two sides, one's luck is the other's upside down.
  const charted = sides.length === 2 ? sides.slice(0, 1) : sides;
  return (
    <>
      <ul className="fortunes">
        {sides.map(({ fortune, name, key }) => (
          <li key={key}>
            <h3>{name}</h3>
            <p className="figure">{t.signed(fortune.luck)}</p>
            <p className="hint">{t("luck.spread", { spread: fortune.spread })}</p>
            <p>{t.title(verdictOn(fortune))}</p>
          </li>
        ))}
      </ul>
      {charted.map(({ fortune, name, key }) => (
        <LuckChart key={key} side={name} swings={fortune.swings} turns={turns} />
      ))}
      <Figures {...props} fortunes={fortunes} />
      {caveats}
      <p className="hint">{t("luck.method", { count: fortunes.steps.weighed })}</p>
    </>
  );
}
