import type { Terminal } from "../terminal.ts";

/** What a file holds, for a script and for a person. */
export interface Shown {
  readonly json: { readonly kind: string; readonly [key: string]: unknown };
  /** Users' text in them has been through `printable`. */
  lines(terminal: Terminal): Promise<string[]>;
}
