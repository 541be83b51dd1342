import { BookOpen, Dices } from "lucide-react";
import type { ReactNode } from "react";
import { BOOKS, type Book, isOurBook } from "../../rules/freeway/books.ts";
import { FIGHT_LIMITS } from "../../rules/freeway/fight.ts";
import type { Gauge } from "../../rules/freeway/sheet.ts";
import type { Notebook } from "../../stored/road/notebook.ts";
import { ROAD_LIMITS } from "../../stored/road/sheet.ts";
import type { RoadCommand } from "../../stored/road.ts";
import { usePlay } from "../game/play.ts";
import { Button } from "../parts/button.tsx";
import { Segments } from "../parts/choices.tsx";
import { NumberField } from "../parts/fields.tsx";
import { Form, More, Section } from "../parts/layout.tsx";
import { Table } from "../parts/table.tsx";
import { useRemembered } from "../remembered.ts";
import { useWords } from "../settings.ts";

type Begin = RoadCommand & { type: "begin" };

/** An adventure under way, as far as it has been typed in. */
interface Typed {
  readonly open: boolean;
  readonly scores: Partial<Record<string, Partial<Gauge>>>;
  readonly supplies: Partial<Record<string, number | null>>;
}

const suppliesOf = (book: Book): string[] => Object.keys(BOOKS[book].stocks);

/** A field that was emptied is `null`, and one never touched has what the book gives. */
const countOf = (book: Book, { supplies }: Typed, supply: string): number | undefined =>
  supplies[supply] === null ? undefined : (supplies[supply] ?? BOOKS[book].stocks[supply]);

function takeUp(book: Book, typed: Typed): Begin {
  const gauges = Object.keys(BOOKS[book].scores).map((score) => {
    const { initial = 0, current = initial } = typed.scores[score] ?? {};
    return [score, { initial, current }];
  });
  const supplies = suppliesOf(book).map((supply) => [supply, countOf(book, typed, supply)]);
  return { type: "begin", book, scores: Object.fromEntries(gauges), supplies: Object.fromEntries(supplies) };
}

function UnderWay({
  book,
  typed,
  change,
}: {
  book: Book;
  typed: Typed;
  change(part: Partial<Typed>): void;
}): ReactNode {
  const t = useWords();
  const { scores, supplies } = typed;
  return (
    <div className="pair">
      {Object.keys(BOOKS[book].scores).flatMap((score) =>
        (["initial", "current"] as const).map((part) => (
          <NumberField
            key={score + part}
            label={t(`sheet.${part}-of`, { score: { tag: `score.${score}` } })}
            required={part === "initial"}
            placeholder={String(scores[score]?.initial ?? "")}
            max={FIGHT_LIMITS.points}
            value={scores[score]?.[part]}
            onChange={(value) => change({ scores: { ...scores, [score]: { ...scores[score], [part]: value } } })}
          />
        )),
      )}
      {suppliesOf(book).map((supply) => (
        <NumberField
          key={supply}
          label={t(`supply.${supply}`)}
          max={ROAD_LIMITS.supply}
          value={countOf(book, typed, supply)}
          onChange={(count) => change({ supplies: { ...supplies, [supply]: count ?? null } })}
        />
      ))}
    </div>
  );
}

interface Props {
  /** The notebook's book, which leaves no choice. */
  readonly set: Pick<Notebook, "book" | "rules">;
  onBegin(command: Begin): void;
  /** Shown under the sheet of the chosen book. */
  children(book: string): ReactNode;
}

export function NewHero({ set, onBegin, children }: Props): ReactNode {
  const t = useWords();
  const { spine } = usePlay();
  const [usual, remember] = useRemembered<{ book: Book }>("road-book", { book: "freeway" });
  const book = set.book !== undefined && isOurBook(set.book) ? set.book : usual.book;
  const [typed, change] = useRemembered<Typed>(`${spine.id}.hero`, { open: false, scores: {}, supplies: {} });
  const rows = Object.entries(BOOKS[book].scores).map(([score, { roll }]) => [t(`score.${score}`), roll, ""]);
  return (
    <Form className="stack fill" onSubmit={() => onBegin(typed.open ? takeUp(book, typed) : { type: "begin", book })}>
      <Section title={t("sheet.your-hero")} rule="hero">
        {set.book === undefined && (
          <Segments
            label={t("kind.book")}
            value={book}
            options={["freeway", "classic"]}
            nameOf={(id) => t(`book.${id}`)}
            onChange={(id) => remember({ book: id })}
          />
        )}
        <Table label={t("sheet.scores")} rows={[[t("sheet.scores"), t("app.dice"), t("chart.result")], ...rows]} />
        <More title={t("sheet.under-way")} startsOpen={typed.open} onToggle={(open) => change({ open })}>
          <UnderWay {...{ book, typed, change }} />
        </More>
      </Section>
      {children(book)}
      <div className="actions">
        <Button type="submit" look="primary" icon={typed.open ? BookOpen : Dices}>
          {t(typed.open ? "sheet.take-up" : "sheet.roll-up")}
        </Button>
      </div>
    </Form>
  );
}
