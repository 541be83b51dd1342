import { Command, type CommanderError, Option } from "commander";
import type { Flag, Typed } from "../api/subjects/flags.ts";
import type { Fact } from "../dice/fact.ts";
import { refuse } from "../dice/input-error.ts";
import { templateOf } from "../text/catalogue.ts";
import { nearestId } from "../text/names.ts";
import type { Terminal } from "./terminal.ts";

const quotedIn = (message: string): string => /'([^']*)'/.exec(message)?.[1] ?? "";

/** Commander words its errors in English only, so each is said again as a fact. */
function factOf({ code, message }: CommanderError, command: Command): Fact {
  const name = quotedIn(message);
  if (code === "commander.optionMissingArgument") return { tag: "error.no-value", flag: name.split(" ")[0] };
  if (code === "commander.missingArgument") return { tag: "error.missing", name };
  if (code === "commander.unknownOption") {
    const helper = command.createHelp();
    helper.showGlobalOptions = true;
    const flags = [...helper.visibleOptions(command), ...helper.visibleGlobalOptions(command)].map(
      ({ long }) => long ?? "",
    );
    return { tag: "error.unknown-flag", name, nearest: nearestId("flag", flags, name) };
  }
  const ids = command.commands.map((sub) => sub.name());
  const [word = ""] = command.args.slice(command.registeredArguments.length);
  if (ids.length === 0 || code === "commander.excessArguments") return { tag: "error.extra-word", word };
  return {
    tag: "error.unknown",
    kind: { tag: "kind.command" },
    name: word,
    nearest: nearestId("command", ids, word),
    ids,
  };
}

/** A command whose help and errors are in the reader's language. */
export function commandFor(name: string, terminal: Terminal, examples: readonly string[]): Command {
  const { say, title, language } = terminal.speaker;
  const command = new Command(name);
  const heading = (text: string): string => title({ tag: `help.${text.toLowerCase().replace(/\W/g, "")}` });
  const worded = (text: string): string =>
    text.replace(/(?<=[<[])[a-z]+(?=[>\]])/gi, (word) => templateOf(`blank.${word}`, language) ?? word);
  return command
    .description(say({ tag: `about.${name}` }))
    .helpOption("-h, --help", say({ tag: "flag.help" }))
    .helpCommand(false)
    .configureHelp({
      showGlobalOptions: true,
      styleTitle: heading,
      styleUsage: worded,
      styleArgumentTerm: (term) => templateOf(`blank.${term}`, language) ?? term,
      styleOptionTerm: worded,
      styleSubcommandTerm: worded,
    })
    .configureOutput({
      writeOut: (text) => terminal.host.stdout.write(text),
      writeErr: (text) => terminal.host.stderr.write(text),
      getOutHelpWidth: () => Math.max(100, terminal.width),
      outputError: () => {},
    })
    .addHelpText("after", ["", heading("examples"), ...examples.map((example) => `  mitraille ${example}`)].join("\n"))
    .exitOverride((error) => {
      if (error.exitCode === 0 || error.code === "commander.help") throw error;
      refuse(factOf(error, command));
    });
}

/** Adds each flag under its English and its French name. What is typed goes to `typed`. */
export function addFlags(command: Command, flags: readonly Flag[], typed: Typed, terminal: Terminal): void {
  const { say, language } = terminal.speaker;
  for (const [name, french, value] of flags) {
    const own = `flag.${command.name()}.${name}`;
    const about = say({ tag: templateOf(own, language) ? own : `flag.${name}` });
    const alias = language === "fr" && french !== name ? ` (--${french})` : "";
    for (const spelling of new Set([name, french])) {
      const option = new Option(`--${spelling}${value ? ` <${value}>` : ""}`, about + alias).hideHelp(
        spelling !== name,
      );
      command.addOption(option).on(`option:${option.name()}`, (text?: string) => {
        if (!!value === (typeof text === "string")) typed.add(name, text);
      });
    }
  }
}
