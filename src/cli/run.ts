import { readFileSync } from "node:fs";
import { type Command, CommanderError } from "commander";
import { InputError } from "../dice/input-error.ts";
import { LANGUAGES, type Language, languageOf } from "../text/catalogue.ts";
import { idOf } from "../text/names.ts";
import "../text/words/cli.ts";
import { odds, ROLL_FLAGS, roll } from "./ask.ts";
import { Typed } from "./flags.ts";
import { SUBJECTS } from "./subject.ts";
import { type Host, Terminal } from "./terminal.ts";
import { addFlags, commandFor } from "./usage.ts";

const VERBS = {
  odds: { french: ["probas", "chances"], flags: [], act: odds },
  roll: { french: ["lancer"], flags: ROLL_FLAGS, act: roll },
};

const EXAMPLES = [
  "odds fight --kind shooting --hero 9/30 --foe 8/14",
  "roll shot --weapon assault-rifle --mode short-burst --seed 7",
  "roll dice 2d6+6 --dice 3,5",
  "odds exchange --help",
];

/** The language is needed before the arguments can be parsed, for their errors. */
function askedLanguage(args: readonly string[]): string | undefined {
  const at = args.findLastIndex((arg) => /^--lang(ue)?(=|$)/.test(arg));
  return at < 0 ? undefined : (args[at]?.split("=")[1] ?? args[at + 1]);
}

function localLanguage({ env }: Host): Language {
  return languageOf(env.LC_ALL || env.LC_MESSAGES || env.LANG || Intl.DateTimeFormat().resolvedOptions().locale);
}

function version(): string {
  const manifest: { version: string } = JSON.parse(
    readFileSync(new URL("../../package.json", import.meta.url), "utf8"),
  );
  return manifest.version;
}

async function programFor(args: readonly string[], terminal: Terminal): Promise<Command> {
  const typed = new Typed();
  const program = commandFor("mitraille", terminal, EXAMPLES);
  program.version(version(), "-V, --version", terminal.speaker.say({ tag: "flag.version" }));
  addFlags(
    program,
    [
      ["json", "json"],
      ["lang", "langue", "fr|en"],
    ],
    typed,
    terminal,
  );
  for (const [verb, { french, flags, act }] of Object.entries(VERBS)) {
    const parent = commandFor(verb, terminal, [`${verb} dice 2d6+6`, `${verb} fight --help`]).aliases(french);
    program.addCommand(parent);
    for (const [name, { french, load }] of Object.entries(SUBJECTS)) {
      const subject = [name, ...french].some((word) => args.includes(word)) ? (await load()).subject : undefined;
      const examples = subject?.examples.map((example) => `${verb} ${name} ${example}`) ?? [];
      const command = commandFor(name, terminal, examples).aliases(french);
      parent.addCommand(command);
      if (!subject) continue;
      if (name === "dice") command.argument("<expression...>");
      addFlags(command, [...subject.flags, ...flags], typed, terminal);
      command.action(() => act(subject, typed, command.args, terminal));
    }
  }
  return program;
}

/** French flags are listed without their accents, and understood with them. */
const unaccented = (arg: string): string =>
  arg.replace(/^--[^=]+/, (flag) => flag.normalize("NFD").replace(/\p{M}/gu, ""));

/** Runs one command, and returns its exit code. */
export async function run(typedArgs: readonly string[], host: Host): Promise<number> {
  // With a true minus sign, `-1d6` is not taken for a flag.
  const args = typedArgs.map((arg) => unaccented(arg).replace(/^-(?=\d*d[\d%]|\()/i, "−"));
  let terminal = new Terminal(host, localLanguage(host));
  try {
    const asked = askedLanguage(args);
    if (asked !== undefined) terminal = new Terminal(host, idOf("language", LANGUAGES, asked));
    await (await programFor(args, terminal)).parseAsync(args, { from: "user" });
    return 0;
  } catch (error) {
    if (error instanceof CommanderError) return error.exitCode === 0 ? 0 : 2;
    const isInput = error instanceof InputError;
    terminal.complain(
      isInput ? terminal.speaker.title(error.fact) : error instanceof Error ? error.message : String(error),
    );
    return isInput ? 2 : 1;
  }
}
