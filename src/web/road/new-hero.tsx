import { BookOpen, Dices } from "lucide-react";
import { type ReactNode, useState } from "react";
import { item } from "../../dice/fact.ts";
import { rulesOf } from "../../games/road/index.ts";
import "../../text/words/app/books.ts";
import { type BookRules, nameOfBook, nameOfScore, nameOfStock } from "../../rules/freeway/books.ts";
import { FIGHT_LIMITS } from "../../rules/freeway/fight.ts";
import { type Gauge, startingGauge } from "../../rules/freeway/sheet.ts";
import type { Notebook } from "../../stored/road/notebook.ts";
import { ROAD_LIMITS } from "../../stored/road/sheet.ts";
import type { RoadCommand } from "../../stored/road.ts";
import { usePlay } from "../game/play.ts";
import { Button } from "../parts/button.tsx";
import { Select } from "../parts/choices.tsx";
import { NumberField } from "../parts/fields.tsx";
import { Form, More, Section } from "../parts/layout.tsx";
import { Table } from "../parts/table.tsx";
import { useRemembered } from "../remembered.ts";
import { href } from "../router.ts";
import { useWords } from "../settings.ts";
import { type BookOnOffer, useBooks } from "./set-up/use-books.ts";

/** What is chosen, and an adventure under way as far as it has been typed in. */
interface Typed {
  readonly pick?: string;
  readonly open: boolean;
  readonly scores: Partial<Record<string, Partial<Gauge>>>;
  readonly supplies: Partial<Record<string, number | null>>;
}

const NOTHING = "";

const suppliesOf = ({ stocks, pick }: BookRules): string[] => Object.keys({ ...stocks, ...pick });

/** A field that was emptied is `null`, and one never touched has what the book gives. */
const countOf = ({ stocks }: BookRules, { supplies }: Typed, supply: string): number | undefined =>
  supplies[supply] === null ? undefined : (supplies[supply] ?? stocks[supply] ?? 0);

function underWay(rules: BookRules, typed: Typed): { scores: Record<string, Gauge>; supplies: Record<string, number> } {
  const gauges = Object.entries(rules.scores).map(([score, rule]) => {
    const { initial = 0, current = startingGauge(rule, initial).current } = typed.scores[score] ?? {};
    return [score, { initial, current }];
  });
  const supplies = suppliesOf(rules)
    .map((supply) => [supply, countOf(rules, typed, supply) ?? 0] as const)
    .filter(([supply, count]) => count > 0 || supply in rules.stocks);
  return { scores: Object.fromEntries(gauges), supplies: Object.fromEntries(supplies) };
}

function UnderWay({
  rules,
  typed,
  change,
}: {
  rules: BookRules;
  typed: Typed;
  change(part: Partial<Typed>): void;
}): ReactNode {
  const t = useWords();
  const { scores, supplies } = typed;
  return (
    <div className="pair">
      {Object.entries(rules.scores).flatMap(([score, rule]) =>
        (["initial", "current"] as const).map((part) => (
          <NumberField
            key={score + part}
            label={t(`sheet.${part}-of`, { score: nameOfScore(score) })}
            required={part === "initial"}
            placeholder={part === "current" ? String(rule.starts ?? scores[score]?.initial ?? "") : ""}
            max={FIGHT_LIMITS.points}
            value={scores[score]?.[part]}
            onChange={(value) => change({ scores: { ...scores, [score]: { ...scores[score], [part]: value } } })}
          />
        )),
      )}
      {suppliesOf(rules).map((supply) => (
        <NumberField
          key={supply}
          label={t.title(nameOfStock(supply))}
          max={ROAD_LIMITS.supply}
          value={countOf(rules, typed, supply)}
          onChange={(count) => change({ supplies: { ...supplies, [supply]: count ?? null } })}
        />
      ))}
    </div>
  );
}

interface Props {
  /** The notebook's book, which is taken unless the reader asks for another. */
  readonly set: Pick<Notebook, "book" | "rules">;
  onBegin(command: RoadCommand & { type: "begin" }): void;
  /** Shown under the sheet of the chosen book. */
  children(book: string): ReactNode;
}

export function NewHero({ set, onBegin, children }: Props): ReactNode {
  const t = useWords();
  const { spine } = usePlay();
  const [usual, remember] = useRemembered("road-book", { book: "freeway" });
  const [typed, change] = useRemembered<Typed>(`${spine.id}.hero`, { open: false, scores: {}, supplies: {} });
  const [wantsOther, setWantsOther] = useState(false);
  const books = useBooks();
  if (!books) return null;
  const find = (key: string): BookOnOffer | undefined => books.find((book) => book.key === key);
  const chosen = find(usual.book) ?? item(books, 0);
  const named = books.find(({ source }) => source.book === set.book)?.source;
  const ofNotebook = set.book !== undefined && set.rules ? { book: set.book, rules: set.rules } : named;
  const fixed = wantsOther ? undefined : ofNotebook;
  const source = fixed ?? chosen.source;
  const rules = rulesOf(source);
  const picks = Object.keys(rules.pick ?? {});
  const pick = [...picks, NOTHING].find((stock) => stock === typed.pick) ?? picks[0] ?? NOTHING;
  const rows = Object.entries(rules.scores).map(([score, { roll }]) => [t.title(nameOfScore(score)), roll, ""]);
  const begin = (): void =>
    onBegin({ type: "begin", ...source, ...(typed.open ? underWay(rules, typed) : pick !== NOTHING && { pick }) });
  return (
    <Form className="stack fill" onSubmit={begin}>
      <Section title={t("sheet.your-hero")} rule="hero">
        {fixed ? (
          <div className="row">
            <strong className="grow">{t.title(nameOfBook(fixed.book))}</strong>
            <Button look="quiet" onClick={() => setWantsOther(true)}>
              {t("reading.change-book")}
            </Button>
          </div>
        ) : (
          <Select
            label={t("kind.book")}
            value={chosen.key}
            options={books.map(({ key }) => key)}
            nameOf={(key) => t.title(find(key)?.name ?? key)}
            onChange={(book) => remember({ book })}
          />
        )}
        <Table label={t("sheet.scores")} rows={[[t("sheet.scores"), t("app.dice"), t("chart.result")], ...rows]} />
        {picks.length > 0 && !typed.open && (
          <Select
            label={t("series.pick")}
            value={pick}
            options={[...picks, NOTHING]}
            nameOf={(id) => (id === NOTHING ? t("series.nothing") : t.title(nameOfStock(id)))}
            onChange={(id) => change({ pick: id })}
          />
        )}
        <More title={t("sheet.under-way")} startsOpen={typed.open} onToggle={(open) => change({ open })}>
          <UnderWay {...{ rules, typed, change }} />
          <p className="hint">{t("series.titan")}</p>
        </More>
        {!fixed && <a href={href("packs")}>{t("series.describe")}</a>}
      </Section>
      {children(source.book)}
      <div className="actions">
        <Button type="submit" look="primary" icon={typed.open ? BookOpen : Dices}>
          {t(typed.open ? "sheet.take-up" : "sheet.roll-up")}
        </Button>
      </div>
    </Form>
  );
}
