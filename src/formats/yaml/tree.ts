import { type Document, isAlias, isMap, isNode, isScalar, isSeq, LineCounter, parseDocument } from "yaml";
import type { Fact } from "../../dice/fact.ts";
import { refuse } from "../../dice/input-error.ts";

/** A value, with the key and the line that a message about it names. Scalars stay as typed: `007` is a fine name. */
export interface Spot {
  readonly key: string;
  readonly line: number;
  readonly value: string | undefined | Spot[] | Map<string, Spot>;
}

/** Aliases count for all that they stand for. */
const MOST_VALUES = 200_000;
const DEEPEST = 30;
const RESERVED = ["__proto__", "constructor", "prototype"];

const CAUSES: Readonly<Record<string, string>> = {
  TAB_AS_INDENT: "yaml.tab",
  MULTIPLE_DOCS: "yaml.documents",
  RESOURCE_EXHAUSTION: "yaml.bomb",
};

export function refuseAt({ line }: Pick<Spot, "line">, cause: Fact): never {
  return refuse({ tag: "yaml.at", line: String(line), cause });
}

/** Short enough to quote. */
export const excerpt = (text: string): string => text.slice(0, 80);

function parsed(text: string): { document: Document.Parsed; lineCounter: LineCounter } {
  const lineCounter = new LineCounter();
  // The package's own check of duplicate keys is quadratic.
  const options = { lineCounter, schema: "failsafe", uniqueKeys: false, prettyErrors: false } as const;
  return { document: parseDocument(text, options), lineCounter };
}

/** A file that went through a message can gain a code fence and no-break spaces. Lines keep their numbers. */
const unpasted = (text: string): string =>
  text.replace(/^```.*$/gm, "").replace(/^[ \u00a0]+|[:,-]\u00a0/gm, (spaces) => spaces.replaceAll("\u00a0", " "));

export function parseYaml(typed: string): Spot {
  const text = typed.replace(/\r\n?/g, "\n");
  const asTyped = parsed(text);
  const { document, lineCounter } = asTyped.document.errors.length > 0 ? parsed(unpasted(text)) : asTyped;
  const { contents, errors } = document;
  const lineAt = (offset: number): number => lineCounter.linePos(offset).line;
  const [error] = errors;
  if (error) refuseAt({ line: lineAt(error.pos[0]) }, { tag: CAUSES[error.code] ?? "yaml.broken" });

  const anchors = new Map<string, { value: Spot["value"]; weight: number }>();
  let weight = 0;

  function entriesOf(pairs: readonly { key: unknown; value: unknown }[], at: Spot, depth: number): Map<string, Spot> {
    const entries = new Map<string, Spot>();
    for (const pair of pairs) {
      const { line, value: key } = spotOf(pair.key, at, depth);
      if (typeof key !== "string") refuseAt({ line }, { tag: "yaml.broken" });
      if (RESERVED.includes(key)) refuseAt({ line }, { tag: "yaml.reserved", key });
      if (entries.has(key)) refuseAt({ line }, { tag: "yaml.twice", key: excerpt(key) });
      entries.set(key, { ...spotOf(pair.value, { key, line }, depth), line });
    }
    const merged = entries.get("<<");
    if (!merged) return entries;
    entries.delete("<<");
    const bases = (Array.isArray(merged.value) ? merged.value : [merged]).map(({ value }) =>
      value instanceof Map ? value : refuseAt(merged, { tag: "yaml.map", key: "<<" }),
    );
    return new Map([...bases.toReversed(), entries].flatMap((base) => [...base]));
  }

  function spotOf(node: unknown, parent: Omit<Spot, "value">, depth: number): Spot {
    const line = isNode(node) && node.range ? lineAt(node.range[0]) : parent.line;
    const at: Spot = { key: parent.key, line, value: undefined };
    const before = weight;
    const aliased = isAlias(node)
      ? (anchors.get(node.source) ?? refuseAt(at, { tag: "yaml.alias", name: excerpt(node.source) }))
      : undefined;
    weight += aliased?.weight ?? 1;
    if (weight > MOST_VALUES || depth > DEEPEST) refuseAt(at, { tag: "yaml.bomb" });
    let value = aliased?.value;
    if (isMap(node)) value = entriesOf(node.items, at, depth + 1);
    else if (isSeq(node)) value = node.items.map((item) => spotOf(item, at, depth + 1));
    else if (isScalar(node)) {
      const scalar = String(node.value ?? "");
      value = node.type === "PLAIN" && /^(|~|null|Null|NULL)$/.test(scalar) ? undefined : scalar;
    }
    if (isNode(node) && node.anchor) anchors.set(node.anchor, { value, weight: weight - before });
    return { ...at, value };
  }

  return spotOf(contents, { key: "", line: 1 }, 0);
}
