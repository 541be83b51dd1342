import { refuse } from "../../dice/input-error.ts";

// Node and browsers both have it.
declare const atob: (base64: string) => string;

/** What each type of picture holds, and from which byte. */
const MAGIC = [
  ["png", 0, "\x89PNG"],
  ["jpeg", 0, "\xff\xd8\xff"],
  ["gif", 0, "GIF8"],
  ["webp", 8, "WEBP"],
  ["avif", 4, "ftypavi"],
] as const;

/** From a file's first twelve bytes, a character each. */
export const pictureTypeOf = (head: string): string | undefined =>
  MAGIC.find(([, from, magic]) => head.startsWith(magic, from))?.[0];

/** A data URL from bare base64. Its first bytes give its type, whatever a prefix may claim. */
export function pictureOf(typed: string): string {
  const base64 = typed.replace(/^data:[^,]{0,80},/, "").replace(/\s+|={1,2}\s*$/g, "");
  if (/[^A-Za-z0-9+/]/.test(base64) || base64.length % 4 === 1) refuse({ tag: "uvtt.picture" });
  const type = pictureTypeOf(atob(base64.slice(0, 16))) ?? refuse({ tag: "uvtt.picture" });
  return `data:image/${type};base64,${base64.padEnd(Math.ceil(base64.length / 4) * 4, "=")}`;
}
