import { existsSync, readFileSync } from "node:fs";
import type { Command } from "commander";
import "../text/words/cli.ts";
import { type Flag, Typed } from "../api/subjects/flags.ts";
import { SUBJECTS } from "../api/subjects/subject.ts";
import { ODDS_FLAGS, odds, ROLL_FLAGS, roll } from "./ask.ts";
import type { Terminal } from "./terminal.ts";
import { addFlags, commandFor } from "./usage.ts";

const VERBS = {
  odds: { french: ["probas", "chances"], flags: ODDS_FLAGS, act: odds },
  roll: { french: ["lancer"], flags: ROLL_FLAGS, act: roll },
};

const SERVE_FLAGS: readonly Flag[] = [
  ["port", "port", "N"],
  ["no-open", "sans-ouvrir"],
  ["lan", "reseau"],
  ["data", "donnees", "DIR"],
  ["address", "adresse", "URL"],
];

const FILE_FLAGS: readonly Flag[] = [
  ["seat", "place", "ID"],
  ["seed", "graine", "N"],
];

const PLAYTEST_FLAGS: readonly Flag[] = [
  ["games", "parties", "N"],
  ["margin", "marge", "N"],
  ["seed", "graine", "N"],
  ["workers", "fils", "N"],
  ["players", "joueurs", "A,B"],
  ["pack", "pack", "FILE"],
  ["variant-pack", "pack-variante", "FILE"],
];

const ADVENTURE_NAMES = ["adventure", "aventure"] as const;

const ADVENTURE_FLAGS: readonly Flag[] = [
  ["hero", "heros", "9/30"],
  ["car", "voiture", "9/30"],
  ["luck", "chance", "N"],
  ["rockets", "roquettes", "N"],
  ["med-kits", "medicaments", "N"],
  ["set", "avec", "NAME=N"],
  ["goal", "but", "N"],
  ["drop", "sans", "NAME"],
  ["csv", "csv"],
];

const ADVENTURE_EXAMPLES = [
  "odds adventure notebook.yaml --hero 9/30 --car 9/30 --luck 9 --rockets 2",
  "odds adventure notebook.yaml --hero 7..12/30 --car 7..12/30 --csv",
];

const PLAYTEST_EXAMPLES = [
  "playtest scenario.yaml",
  "playtest scenario.yaml --players hard,easy --games 100 --seed 7 --json",
  "playtest scenario.yaml moved-wall.yaml",
  "playtest scenario.yaml --variant-pack house-rules.yaml",
];

const FILE_EXAMPLES = ["odds game.json", "odds scenario.yaml --seed 7", "odds game.json --seat a --json"];

const EXAMPLES = [
  "serve",
  "odds fight --kind shooting --hero 9/30 --foe 8/14",
  "roll shot --weapon assault-rifle --mode short-burst --seed 7",
  "roll dice 2d6+6 --dice 3,5",
  "odds game.json",
  "show game.json",
  "playtest scenario.yaml",
  "odds exchange --help",
];

function version(): string {
  const manifest: { version: string } = JSON.parse(
    readFileSync(new URL("../../package.json", import.meta.url), "utf8"),
  );
  return manifest.version;
}

/** Only then is `serve` the default: it would take a mistyped command for a word too many. */
function namesNoCommand(args: readonly string[]): boolean {
  const isGlobal = (arg: string, place: number): boolean =>
    /^--(json$|(lang(ue)?|unite?s)(=|$))/.test(arg) || /^--(lang(ue)?|unite?s)$/.test(args[place - 1] ?? "");
  return args.find((arg, place) => !isGlobal(arg, place))?.startsWith("-") ?? true;
}

/** Whether `odds` is given a FILE, or nothing yet. Any other word is a WHAT, perhaps mistyped, and is answered as one. */
function namesNoWhat(args: readonly string[]): boolean {
  const verb = args.findIndex((arg) => arg === "odds" || VERBS.odds.french.includes(arg));
  const takesValue = (arg = ""): boolean => /^--(lang|langue|units|unites|seat|place|seed|graine)$/.test(arg);
  const word = args.find((arg, place) => place > verb && !arg.startsWith("-") && !takesValue(args[place - 1]));
  if (verb < 0 || word === undefined) return true;
  const isWhat = Object.entries(SUBJECTS).some(([name, { french }]) => name === word || french.includes(word));
  return !isWhat && !ADVENTURE_NAMES.some((name) => name === word) && (/[./\\]/.test(word) || existsSync(word));
}

function takeFile(command: Command, typed: Typed, terminal: Terminal): void {
  addFlags(command, FILE_FLAGS, typed, terminal);
  command.argument("[file]", terminal.speaker.say({ tag: "flag.odds.file" })).action(async (path?: string) => {
    if (path === undefined) return command.help({ error: true });
    await (await import("./choices.ts")).printChoices(path, typed, terminal);
  });
}

function serveCommand(typed: Typed, terminal: Terminal): Command {
  const command = commandFor("serve", terminal, ["serve", "serve --port 8080 --no-open", "serve --lan"]).alias(
    "servir",
  );
  addFlags(command, SERVE_FLAGS, typed, terminal);
  return command.action(async () => {
    await (await import("./serve.ts")).serve(typed, terminal);
  });
}

function showCommand(typed: Typed, terminal: Terminal): Command {
  const examples = ["show game.json", "show game.json --json", "show list.txt --profiles army.catz"];
  const command = commandFor("show", terminal, examples).alias("voir").argument("<file>");
  addFlags(
    command,
    [
      ["profiles", "profils", "file"],
      ["base", "base", "stand-in|d20|percentile|2d6"],
      ["pack", "regles", "FILE"],
    ],
    typed,
    terminal,
  );
  return command.action(async (path: string) => (await import("./show.ts")).show(path, typed, terminal));
}

function adventureCommand(typed: Typed, terminal: Terminal): Command {
  const [name, french] = ADVENTURE_NAMES;
  const command = commandFor(name, terminal, ADVENTURE_EXAMPLES).alias(french).argument("<file>");
  addFlags(command, ADVENTURE_FLAGS, typed, terminal);
  return command.action(async (path: string) => (await import("./adventure.ts")).adventureOdds(path, typed, terminal));
}

function playtestCommand(typed: Typed, terminal: Terminal): Command {
  const { say } = terminal.speaker;
  const command = commandFor("playtest", terminal, PLAYTEST_EXAMPLES)
    .alias("tester")
    .argument("<file>", say({ tag: "flag.playtest.file" }))
    .argument("[variant]", say({ tag: "flag.playtest.variant" }));
  addFlags(command, PLAYTEST_FLAGS, typed, terminal);
  return command.action(async (path: string, variant?: string) =>
    (await import("./playtest/playtest.ts")).playtest(path, variant, typed, terminal),
  );
}

/** Every command. Only a WHAT that `args` names is loaded, and given its flags. */
export async function programFor(args: readonly string[], terminal: Terminal): Promise<Command> {
  const typed = new Typed();
  const program = commandFor("mitraille", terminal, EXAMPLES);
  program.version(version(), "-V, --version", terminal.speaker.say({ tag: "flag.version" }));
  addFlags(
    program,
    [
      ["json", "json"],
      ["lang", "langue", "fr|en"],
      ["units", "unites", "cm|in"],
    ],
    typed,
    terminal,
  );
  program.addCommand(serveCommand(typed, terminal), { isDefault: namesNoCommand(args) });
  for (const [verb, { french, flags, act }] of Object.entries(VERBS)) {
    const usual = [`${verb} dice 2d6+6`, `${verb} fight --help`, ...(verb === "odds" ? FILE_EXAMPLES : [])];
    const parent = commandFor(verb, terminal, usual).aliases(french);
    if (verb === "odds" && namesNoWhat(args)) takeFile(parent, typed, terminal);
    program.addCommand(parent);
    for (const [name, { french, load }] of Object.entries(SUBJECTS)) {
      const subject = [name, ...french].some((word) => args.includes(word)) ? (await load()).subject : undefined;
      const examples = subject?.examples.map((example) => `${verb} ${name} ${example}`) ?? [];
      const command = commandFor(name, terminal, examples).aliases(french);
      parent.addCommand(command);
      if (!subject) continue;
      if (name === "dice") command.argument("<expression...>");
      addFlags(command, [...subject.flags, ...flags, ...(subject.flagsOf?.[verb] ?? [])], typed, terminal);
      command.action(() => act(subject, typed, command.args, terminal));
    }
    if (verb === "odds") parent.addCommand(adventureCommand(typed, terminal));
  }
  return program.addCommand(showCommand(typed, terminal)).addCommand(playtestCommand(typed, terminal));
}
