/** For a share or a count, which has no ratio. */
interface Bounds {
  readonly least?: number;
  readonly most?: number;
}

/** One measurement beside the one that it is judged against. */
export interface Figure {
  readonly name: string;
  readonly unit: "ms" | "MB" | "%" | "games";
  readonly ours: number;
  readonly theirs: number;
  /** Ours is to be at least so many times `faster`, or at most so many times theirs, or else between bounds, if any. */
  readonly target?: { readonly faster: number } | { readonly within: number } | Bounds;
}

/** What each subject's file exports. */
export interface Subject {
  readonly title: string;
  /** The heading of the `theirs` column. */
  readonly against: string;
  measure(): Iterable<Figure> | AsyncIterable<Figure>;
}

const NUMBER = new Intl.NumberFormat("en", { maximumSignificantDigits: 3 });

function verdictOf({ ours, theirs, target }: Figure): [string, string] {
  const met = (holds: boolean): string => (holds ? "met" : "MISSED");
  if (target && "within" in target) {
    const ratio = ours / theirs;
    return [`${NUMBER.format(ratio)} times`, `at most ${target.within}: ${met(ratio <= target.within)}`];
  }
  if (target && !("faster" in target)) {
    const { least, most } = target;
    if (least !== undefined) return ["", `at least ${least}: ${met(ours >= least)}`];
    return ["", most === undefined ? "" : `at most ${most}: ${met(ours <= most)}`];
  }
  const ratio = theirs / ours;
  return [`${NUMBER.format(ratio)} times faster`, target ? `${target.faster}: ${met(ratio >= target.faster)}` : ""];
}

const WIDTHS = [40, 12, 16, 26, 0];

const lineOf = (cells: readonly string[]): string =>
  cells
    .map((cell, column) => cell.padEnd(WIDTHS[column] ?? 0))
    .join("")
    .trimEnd();

export function headingOf({ title, against }: Subject): string {
  return `\n${title}\n${lineOf(["", "Ours", against, "Ratio", "Target"])}`;
}

export function rowOf(figure: Figure): string {
  const amount = (value: number): string => `${figure.unit === "games" ? value : NUMBER.format(value)} ${figure.unit}`;
  return lineOf([figure.name, amount(figure.ours), amount(figure.theirs), ...verdictOf(figure)]);
}
