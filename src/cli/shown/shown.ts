import { printable, type Terminal } from "../terminal.ts";

/** A note of several lines must not pass for several entries. */
export const oneLine = (text: string): string => printable(text.replace(/\r?\n/g, " ↵ "));

/** What a file holds, for a script and for a person. */
export interface Shown {
  readonly json: { readonly kind: string; readonly [key: string]: unknown };
  /** Users' text in them has been through `printable`. */
  lines(terminal: Terminal): Promise<string[]>;
}
