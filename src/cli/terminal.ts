import type { Fact } from "../dice/fact.ts";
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

  /** Hints go to standard error, where they do not spoil the JSON. */
  json(value: unknown, hints: readonly Fact[] = []): void {
    for (const hint of hints) this.host.stderr.write(`${this.speaker.title(hint)}\n`);
    this.print([JSON.stringify(value)]);
  }

  complain(message: string): void {
    this.host.stderr.write(`mitraille: ${printable(message)}\n`);
  }

  readonly bold = (text: string): string => this.#styled("1", text);
  readonly dim = (text: string): string => this.#styled("2", text);
  readonly accent = (text: string): string => this.#styled("33", text);

  /** Progress on standard error, with a few words beside it if there are any. */
  gauge(): { show(share: number, aside?: string): void; clear(): void } {
    const { stderr } = this.host;
    let drawn = Date.now();
    let shown = "";
    return {
      show: (share, aside) => {
        if (Date.now() - drawn < (stderr.isTTY ? REDRAW : RELOG)) return;
        drawn = Date.now();
        const line = this.speaker.title({ tag: "cli.progress", share, aside });
        shown = line.padEnd(shown.length);
        stderr.write(stderr.isTTY ? `\r${shown}` : `${line}\n`);
      },
      clear: () => {
        if (shown && stderr.isTTY) stderr.write(`\r${" ".repeat(shown.length)}\r`);
      },
    };
  }

  withProgress<T>(work: (onProgress?: (share: number) => void) => T): T {
    const { show, clear } = this.gauge();
    try {
      return work((share) => show(share));
    } finally {
      clear();
    }
  }

  #styled(code: string, text: string): string {
    const { stdout, env } = this.host;
    return stdout.isTTY && !env.NO_COLOR && env.TERM !== "dumb" ? `\x1b[${code}m${text}\x1b[0m` : text;
  }
}
