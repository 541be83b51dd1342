import { HEADER } from "../../formats/notebook/description.ts";
import { readNotebook } from "../../formats/notebook/read.ts";
import { holdingsOf } from "../../formats/notebook/values.ts";
import { surveyOf } from "../../games/road/index.ts";
import type { Language } from "../../text/catalogue.ts";
import type { Terminal } from "../terminal.ts";
import { oneLine, type Shown } from "./shown.ts";

export async function showNotebook(path: string, bytes: Uint8Array, language: Language): Promise<Shown> {
  const notebook = await readNotebook(path, bytes, language);
  const { name, start, rules } = notebook;
  const { scores, stocks } = holdingsOf(rules);
  const survey = surveyOf(notebook, [...scores, ...stocks]);
  const { paragraphs, fights, ...lists } = survey;
  const lines = async ({ speaker: { say }, bold }: Terminal): Promise<string[]> => [
    bold(oneLine(say(name ? { tag: "notebook.heading", name } : { tag: "notebook.untitled" }))),
    say({ tag: "notebook.contents", paragraphs, fights, start: String(start) }),
    ...Object.entries(lists)
      .filter(([, list]) => list.length > 0)
      .map(([key, list]) =>
        oneLine(say({ tag: "journal.value", what: { tag: `notebook.list-${key}` }, value: list.join(", ") })),
      ),
  ];
  return { json: { kind: HEADER.kind, game: HEADER.game, name: name ?? null, start, ...survey }, lines };
}
