import type { Language } from "../text/catalogue.ts";
import { Speaker } from "../text/say.ts";
import type { Units } from "../text/units.ts";

export interface Stream {
  write(text: string): unknown;
  readonly isTTY?: boolean;
  readonly columns?: number;
}

/** What the command line sees of the process that runs it. */
export interface Host {
  readonly stdout: Stream;
  readonly stderr: Stream;
  readonly env: Readonly<Record<string, string | undefined>>;
}

/** Progress is redrawn this often, in milliseconds, and first after as long. */
const REDRAW = 200;
/** A log cannot be redrawn, so it gets a line this often. */
const RELOG = 10_000;

/** Users' text must not be able to move the cursor or change colours. */
export const printable = (text: string): string => text.replace(/[^\P{Cc}\n\t]/gu, "\ufffd");

export class Terminal {
  readonly speaker: Speaker;
  readonly host: Host;

  constructor(host: Host, language: Language, units: Units = "cm") {
    this.host = host;
    this.speaker = new Speaker(language, 2, units);
  }

  get width(): number {
    return this.host.stdout.columns || 80;
  }

  print(lines: readonly string[]): void {
    this.host.stdout.write(`${lines.join("\n")}\n`);
  }

  json(value: unknown): void {
    this.print([JSON.stringify(value)]);
  }

  complain(message: string): void {
    this.host.stderr.write(`mitraille: ${printable(message)}\n`);
  }

  readonly bold = (text: string): string => this.#styled("1", text);
  readonly dim = (text: string): string => this.#styled("2", text);
  readonly accent = (text: string): string => this.#styled("33", text);

  withProgress<T>(work: (onProgress?: (share: number) => void) => T): T {
    const { stderr } = this.host;
    let drawn = Date.now();
    let shown = "";
    try {
      return work((share) => {
        if (Date.now() - drawn < (stderr.isTTY ? REDRAW : RELOG)) return;
        drawn = Date.now();
        shown = this.speaker.title({ tag: "cli.progress", share });
        stderr.write(stderr.isTTY ? `\r${shown}` : `${shown}\n`);
      });
    } finally {
      if (shown && stderr.isTTY) stderr.write(`\r${" ".repeat(shown.length)}\r`);
    }
  }

  #styled(code: string, text: string): string {
    const { stdout, env } = this.host;
    return stdout.isTTY && !env.NO_COLOR && env.TERM !== "dumb" ? `\x1b[${code}m${text}\x1b[0m` : text;
  }
}
