import { LONGEST_LABEL } from "../../stored/fields.ts";
import { numbered } from "../parts/numbered.ts";

/** Troopers who share a name are numbered, after those who are already at the table. */
export function toldApart<Named extends { name?: string }>(
  sheets: readonly Named[],
  present: readonly string[],
): Named[] {
  const taken = [...present];
  return sheets.map((sheet) => {
    const { name = "" } = sheet;
    const [next = name] = numbered(1, (n) => `${name.slice(0, LONGEST_LABEL - 4)} ${n}`, taken);
    const isShared = sheets.some((other) => other !== sheet && other.name === name);
    const isAlone = !isShared && !taken.includes(name);
    taken.push(isAlone ? name : next);
    return isAlone ? sheet : { ...sheet, name: next };
  });
}
