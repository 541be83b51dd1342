import { barY, cell, dot, line, type Markish, type PlotOptions, plot, ruleY, text } from "@observablehq/plot";
import { wholePercent } from "../parts/whole-percent.ts";

/** A chart as plain data. `rows` holds a value for each of `xs`, under each of `names`. */
export interface Drawing {
  readonly title: string;
  readonly across: string;
  readonly isChance: boolean;
  readonly kind: "bars" | "curves" | "heat";
  readonly down?: string;
  readonly xs: readonly (number | string)[];
  readonly names: readonly string[];
  readonly rows: readonly (readonly (number | undefined)[])[];
}

/** Written into the SVG, so that an exported one keeps them. They read on both themes. */
const COLOURS = ["#d2601a", "#2f86c9", "#3f9b4f", "#b05fc4", "#b8930b", "#d9487a", "#17a2a0", "#8a8a7a"];
const DASHES = ["none", "7 4", "2 4", "10 3 2 3"];
const HEAT = ["#fbf1dc", "#ef8a3c"] as const;
const LINE = 17;

const styleOf = (place: number): { stroke: string; strokeDasharray: string; strokeWidth: number } => ({
  stroke: COLOURS[place % COLOURS.length] ?? "",
  strokeDasharray: DASHES[Math.floor(place / COLOURS.length) % DASHES.length] ?? "",
  strokeWidth: 2,
});

type Say = (value: number) => string;

function everyFew<T>(values: readonly T[], room: number): T[] {
  const widest = Math.max(...values.map((value) => String(value).length));
  const step = Math.ceil((values.length * (widest * 7 + 10)) / room);
  return values.filter((_, place) => place % step === 0);
}

/** Plot's own legend is a separate element, which an exported SVG would lose. */
function legendOf(names: readonly string[], width: number, top: number): { parts: SVGElement[]; height: number } {
  const widest = Math.max(...names.map((name) => name.length)) * 6 + 40;
  const columns = Math.max(1, Math.floor(width / widest));
  const make = (tag: string, attributes: Record<string, string | number>, content = ""): SVGElement => {
    const element = document.createElementNS("http://www.w3.org/2000/svg", tag);
    for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, String(value));
    element.textContent = content;
    return element;
  };
  const parts = names.flatMap((name, place) => {
    const x = 4 + ((place % columns) * width) / columns;
    const y = top + (Math.floor(place / columns) + 0.6) * LINE;
    const { stroke, strokeDasharray } = styleOf(place);
    return [
      make("path", { d: `M${x} ${y}h24`, stroke, "stroke-width": 3, "stroke-dasharray": strokeDasharray }),
      make("text", { x: x + 30, y: y + 4, "text-anchor": "start" }, name),
    ];
  });
  return { parts, height: (Math.ceil(names.length / columns) + 0.3) * LINE };
}

function heat({ xs, names, rows, across, down, isChance }: Drawing, width: number, say: Say): PlotOptions {
  const points = rows.flatMap((row, y) =>
    row.flatMap((value, x) => (value === undefined ? [] : [{ x: xs[x], y: names[y], value }])),
  );
  const values = points.map(({ value }) => value);
  const [low, high] = isChance ? [0, 1] : [Math.min(0, ...values), Math.max(1, ...values)];
  const rowHeight = Math.max(3, Math.min(26, 520 / names.length));
  const fits = (width - 50) / xs.length >= 19 && rowHeight >= 13;
  const short = ({ value }: { value: number }): string =>
    isChance ? wholePercent(value) : say(Number(value.toPrecision(2)));
  const scale = [0, 0.25, 0.5, 0.75, 1].map((share) => low + share * (high - low));
  const corner = { frameAnchor: "bottom-left", dy: 56 } as const;
  return {
    height: names.length * rowHeight + 96,
    marginBottom: 70,
    x: { type: "band", domain: xs, label: across, ticks: everyFew(xs, width - 50), padding: 0.04, labelOffset: 34 },
    y: {
      type: "band",
      domain: names.toReversed(),
      label: down,
      labelAnchor: "top",
      ticks: names.filter((_, place) => place % Math.ceil(14 / rowHeight) === 0),
      padding: 0.04,
    },
    color: { type: "linear", domain: [low, high], range: HEAT },
    marks: [
      cell(points, { x: "x", y: "y", fill: "value", title: ({ value }) => say(value) }),
      fits ? text(points, { x: "x", y: "y", text: short, fill: "#1f221a", fontSize: 11, fontWeight: 600 }) : null,
      ...scale.flatMap((value, place): Markish[] => [
        dot([value], { ...corner, dx: place * 56 + 6, symbol: "square", r: 6, fill: (one: number) => one }),
        text([say(value)], { ...corner, dx: place * 56 + 15, lineAnchor: "middle" }),
      ]),
    ],
  };
}

function optionsOf(drawing: Drawing, width: number, say: Say): PlotOptions {
  const { kind, xs, rows, across, title } = drawing;
  if (kind === "heat") return heat(drawing, width, say);
  const y = { label: title, grid: true, tickFormat: say, ticks: 5, nice: true };
  const pointsOf = (row: Drawing["rows"][number]) => xs.map((x, place) => ({ x, y: row[place] }));
  if (kind === "bars") {
    const bars = barY(pointsOf(rows[0] ?? []), { x: "x", y: "y", fill: COLOURS[0], title: ({ y }) => say(y) });
    const x = { type: "band", domain: xs, label: across, ticks: everyFew(xs, width - 50) } as const;
    return { height: 200, x, y, marks: [bars, ruleY([0])] };
  }
  const curves = rows.flatMap((row, place): Markish[] => [
    line(pointsOf(row), { x: "x", y: "y", ...styleOf(place) }),
    xs.length <= 30 ? dot(pointsOf(row), { x: "x", y: "y", r: 2, fill: styleOf(place).stroke }) : null,
  ]);
  const x = { label: across, ticks: everyFew(xs, width - 50), tickFormat: String };
  return { height: 280, x, y, marks: [ruleY([0]), ...curves] };
}

export function draw(drawing: Drawing, width: number, say: Say): Element {
  const margins = { marginLeft: 48, marginTop: 26, marginBottom: 38 };
  const svg = plot({ width, ...margins, ...optionsOf(drawing, width, say) });
  // The server's policy forbids inline style sheets, and a label on a mere group is invalid ARIA.
  svg.querySelector("style")?.remove();
  for (const group of svg.querySelectorAll("[aria-label]")) group.removeAttribute("aria-label");
  let height = Number(svg.getAttribute("height"));
  if (drawing.kind === "curves" && drawing.names.length > 1) {
    const legend = legendOf(drawing.names, width, height);
    svg.append(...legend.parts);
    height += legend.height;
  }
  const attributes = {
    height: String(height),
    viewBox: `0 0 ${width} ${height}`,
    role: "img",
    "aria-label": `${drawing.title}, ${drawing.across}`,
    "font-family": "Barlow, system-ui, sans-serif",
    "font-size": "12",
  };
  for (const [name, value] of Object.entries(attributes)) svg.setAttribute(name, value);
  return svg;
}
