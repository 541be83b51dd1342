import { CommanderError } from "commander";
import { InputError } from "../dice/input-error.ts";
import { LANGUAGES, type Language, languageOf } from "../text/catalogue.ts";
import { idOf } from "../text/names.ts";
import { UNITS } from "../text/units.ts";
import { programFor } from "./program.ts";
import { type Host, Terminal } from "./terminal.ts";

/** The language and the units are needed before the arguments can be parsed, for their help and their errors. */
function askedFor(flag: RegExp, args: readonly string[]): string | undefined {
  const at = args.findLastIndex((arg) => flag.test(arg));
  return at < 0 ? undefined : (args[at]?.split("=")[1] ?? args[at + 1]);
}

function localLanguage({ env }: Host): Language {
  const named = env.LC_ALL || env.LC_MESSAGES || env.LANG;
  // Intl is slow to start, and only on Windows does it know more than these variables.
  return languageOf(named || process.platform !== "win32" ? named : Intl.DateTimeFormat().resolvedOptions().locale);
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
    const asked = askedFor(/^--lang(ue)?(=|$)/, args);
    if (asked !== undefined) terminal = new Terminal(host, idOf("language", LANGUAGES, asked));
    const units = askedFor(/^--unite?s(=|$)/, args);
    if (units !== undefined) terminal = new Terminal(host, terminal.speaker.language, idOf("units", UNITS, units));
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
