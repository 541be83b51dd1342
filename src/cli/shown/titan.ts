import type { Detail } from "../../dice/fact.ts";
import { readTitan } from "../../formats/road/titan.ts";
import { nameOfScore, nameOfStock } from "../../rules/freeway/books.ts";
import { LISTS } from "../../stored/road/sheet.ts";
import "../../text/words/road.ts";
import type { Terminal } from "../terminal.ts";
import { oneLine, type Shown } from "./shown.ts";

export async function showTitan(path: string, bytes: Uint8Array): Promise<Shown> {
  const { name, title, begin, paragraph, lists, left, remarks } = await readTitan(path, bytes);
  const { scores = {}, supplies = {} } = begin;
  const rows: Detail[] = [
    ...(paragraph ? [{ tag: "road.paragraph", paragraph }] : []),
    Object.entries(scores).map(([id, gauge]) => ({ tag: "road.gauge", score: nameOfScore(id), ...gauge })),
    Object.entries(supplies).map(([id, count]) => ({ tag: "road.stock", supply: nameOfStock(id), count })),
    ...LISTS.filter((list) => lists[list].length > 0).map((list) => ({
      tag: "road.wrote",
      list: { tag: `list.${list}` },
      text: lists[list],
    })),
    ...remarks,
  ];
  const lines = async ({ speaker: { say }, bold }: Terminal): Promise<string[]> => [
    bold(oneLine(say({ tag: "titan.heading", name, title }))),
    ...rows.map((row) => `  ${oneLine(say(row))}`),
  ];
  return { json: { kind: "titan", name, book: title, paragraph, scores, supplies, ...lists, left }, lines };
}
