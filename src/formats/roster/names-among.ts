import { type Reading, readingOf } from "./names/reading.ts";
import { singleSpaced } from "./text.ts";

/** No name has more. */
const MOST_WORDS = 6;

/** Between names. "Pistol (2)" and "E/M" are whole. */
const BETWEEN = /[,;|+\t[\]]|\s[-–—/]\s|\((?!\d\))|(?<!\(\d)\)/;

export interface Found {
  readonly text: string;
  /** Nothing if it is unknown. */
  readonly reading?: Reading;
}

function longestAt(words: readonly string[], start: number): Found | undefined {
  for (let end = Math.min(words.length, start + MOST_WORDS); end > start; end--) {
    const text = words.slice(start, end).join(" ");
    const reading = readingOf("campaign", text);
    if (reading && reading.aside !== "remark") return { text, reading };
  }
  return undefined;
}

/** An unknown word before a weapon makes another weapon of it: a breaker rifle is no rifle. */
function namesInRun(run: string): Found[] {
  const words = run.split(" ");
  const found: Found[] = [];
  let strange: string[] = [];
  for (let place = 0; place < words.length; ) {
    const known = longestAt(words, place);
    place += known?.text.split(" ").length ?? 1;
    if (known && (strange.length === 0 || known.reading?.weapons.length === 0)) {
      if (strange.length > 0) found.push({ text: strange.join(" ") });
      found.push(known);
      strange = [];
    } else strange.push(known?.text ?? words[place - 1] ?? "");
  }
  return strange.length > 0 ? [...found, { text: strange.join(" ") }] : found;
}

/** The weapons and skills in a text that may have nothing but spaces between them: "Lieutenant Combi Rifle / Knife". */
export const namesAmong = (text: string): Found[] =>
  text
    .split(BETWEEN)
    .map((run) => singleSpaced(run).replace(/^[-–—:/ ]+|[-–—./ ]+$/g, ""))
    .filter(Boolean)
    .flatMap(namesInRun);

/** Whether it is all weapons and skills, and more than one, since a "Hacker" may be a trooper. */
export function isKit(text: string): boolean {
  const names = namesAmong(text);
  return names.length > 1 && names.every(({ reading }) => reading);
}
