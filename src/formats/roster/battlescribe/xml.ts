/// <reference path="./saxen.d.ts" />
import { Parser } from "saxen";
import { refuse } from "../../../dice/input-error.ts";

export interface Element {
  readonly tag: string;
  readonly attributes: Readonly<Record<string, string | undefined>>;
  readonly children: Element[];
  text: string;
}

/** Far more than any catalogue needs, and few enough to recurse through. */
export const DEEPEST = 100;

export function parseXml(xml: string): Element {
  const top: Element = { tag: "", attributes: {}, children: [], text: "" };
  const open = [top];
  const parser = new Parser();
  const add = (text: string): void => {
    (open.at(-1) ?? top).text += text;
  };
  parser.on("openTag", (name, attributesOf, decode) => {
    const attributes = attributesOf();
    for (const key of ["name", "customName", "value"]) if (attributes[key]) attributes[key] = decode(attributes[key]);
    const element = { tag: name.slice(name.indexOf(":") + 1), attributes, children: [], text: "" };
    open.at(-1)?.children.push(element);
    if (open.push(element) > DEEPEST) refuse({ tag: "muster.tangled" });
  });
  parser.on("closeTag", () => open.pop());
  parser.on("text", (text, decode) => add(decode(text)));
  parser.on("cdata", add);
  parser.on("error", (_, context) => refuse({ tag: "muster.xml", row: String(context().line + 1) }));
  parser.parse(xml.trimEnd());
  const [root] = top.children;
  return root && open.length === 1 ? root : refuse({ tag: "muster.xml", row: String(xml.split("\n").length) });
}

/** BattleScribe wraps each kind of child in a list: `<profiles><profile/></profiles>`. */
export const listed = (parent: Element, ...tags: string[]): Element[] =>
  parent.children.flatMap(({ children }) => children).filter(({ tag }) => tags.includes(tag));

export const nameOf = ({ attributes }: Element): string => attributes.name?.trim() ?? "";
