import { Dices } from "lucide-react";
import { type ReactNode, useState } from "react";
import type { Gauge } from "../../games/road/index.ts";
import { FIGHT_LIMITS } from "../../rules/freeway/fight.ts";
import { BOOKS, type Book, type Score, SUPPLIES, type Supply } from "../../rules/freeway/sheet.ts";
import { ROAD_LIMITS, type RoadCommand } from "../../stored/road.ts";
import { usePlay } from "../game/play.ts";
import { Button } from "../parts/button.tsx";
import { Segments } from "../parts/choices.tsx";
import { NumberField } from "../parts/fields.tsx";
import { Form, More, Section } from "../parts/layout.tsx";
import { Table } from "../parts/table.tsx";
import { useRemembered } from "../remembered.ts";
import { useWords } from "../settings.ts";

function UnderWay({ book }: { book: Book }): ReactNode {
  const t = useWords();
  const { run } = usePlay<unknown, RoadCommand>();
  const rules = BOOKS[book];
  const [typed, setTyped] = useState<Partial<Record<Score, Partial<Gauge>>>>({});
  const [supplies, setSupplies] = useState<Partial<Record<Supply, number>>>(rules.supplies);
  const begin = (): void => {
    const gauges = rules.scores.map(({ score }) => {
      const { initial = 0, current = initial } = typed[score] ?? {};
      return [score, { initial, current }];
    });
    run({ type: "begin", book, scores: Object.fromEntries(gauges), supplies });
  };
  return (
    <Form onSubmit={begin}>
      <div className="pair">
        {rules.scores.flatMap(({ score }) =>
          (["initial", "current"] as const).map((part) => (
            <NumberField
              key={score + part}
              label={t(`sheet.${part}-of`, { score: { tag: `score.${score}` } })}
              required={part === "initial"}
              placeholder={String(typed[score]?.initial ?? "")}
              max={FIGHT_LIMITS.points}
              value={typed[score]?.[part]}
              onChange={(value) => setTyped({ ...typed, [score]: { ...typed[score], [part]: value } })}
            />
          )),
        )}
        {SUPPLIES.filter((supply) => supply in rules.supplies).map((supply) => (
          <NumberField
            key={supply}
            label={t(`supply.${supply}`)}
            max={ROAD_LIMITS.supply}
            value={supplies[supply]}
            onChange={(count) => setSupplies({ ...supplies, [supply]: count })}
          />
        ))}
      </div>
      <Button type="submit">{t("sheet.take-up")}</Button>
    </Form>
  );
}

export function NewHero(): ReactNode {
  const t = useWords();
  const { run } = usePlay<unknown, RoadCommand>();
  const [{ book }, remember] = useRemembered<{ book: Book }>("road-book", { book: "freeway" });
  const rows = BOOKS[book].scores.map(({ score, dice, plus }) => [
    t(`score.${score}`),
    `${dice}d6+${plus}`,
    t("app.span", { low: dice + plus, high: 6 * dice + plus }),
  ]);
  return (
    <>
      <Section title={t("sheet.your-hero")} rule="hero">
        <Segments
          label={t("kind.book")}
          value={book}
          options={["freeway", "classic"]}
          nameOf={(id) => t(`book.${id}`)}
          onChange={(id) => remember({ book: id })}
        />
        <Table label={t("sheet.scores")} rows={[[t("sheet.scores"), t("app.dice"), t("chart.result")], ...rows]} />
        <More title={t("sheet.under-way")}>
          <UnderWay key={book} book={book} />
        </More>
      </Section>
      <div className="actions">
        <Button look="primary" icon={Dices} onClick={() => run({ type: "begin", book })}>
          {t("sheet.roll-up")}
        </Button>
      </div>
    </>
  );
}
