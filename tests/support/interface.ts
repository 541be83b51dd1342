import { execFileSync } from "node:child_process";
import ts from "typescript";
import { SUBJECTS } from "../../src/api/subjects/subject.ts";
import { programFor } from "../../src/cli/program.ts";
import { Terminal } from "../../src/cli/terminal.ts";
import { json } from "./command.ts";

/** Each export, argument, key and allowed name of the library, one a line. */
export function libraryLines() {
  const entry = "src/api/index.ts";
  const { config } = ts.readConfigFile("tsconfig.json", ts.sys.readFile);
  const program = ts.createProgram([entry], ts.parseJsonConfigFileContent(config, ts.sys, ".").options);
  const checker = program.getTypeChecker();
  const exports = checker.getExportsOfModule(checker.getSymbolAtLocation(program.getSourceFile(entry)));
  const targetOf = (symbol) => (symbol.flags & ts.SymbolFlags.Alias ? checker.getAliasedSymbol(symbol) : symbol);
  const named = new Map(
    exports
      .filter((symbol) => !(targetOf(symbol).flags & ts.SymbolFlags.Value))
      .map((symbol) => [checker.getDeclaredTypeOfSymbol(targetOf(symbol)), symbol.name]),
  );
  const linesOf = (path, type) => (named.has(type) ? [`${path}: ${named.get(type)}`] : insideOf(path, type));
  function insideOf(path, type) {
    if (type.isUnion()) return type.types.flatMap((one) => linesOf(path, one));
    if (!(type.flags & (ts.TypeFlags.Object | ts.TypeFlags.Intersection)))
      return [`${path}: ${checker.typeToString(type)}`];
    if (checker.isArrayLikeType(type)) return linesOf(`${path}[]`, type.getNumberIndexType());
    const keyed = (place, symbol) => linesOf(place, checker.getTypeOfSymbol(symbol));
    return [
      ...type
        .getCallSignatures()
        .flatMap((call) => [
          ...call.parameters.flatMap((parameter, place) => keyed(`${path}(${place + 1})`, parameter)),
          ...linesOf(`${path}()`, call.getReturnType()),
        ]),
      ...checker.getIndexInfosOfType(type).flatMap((index) => linesOf(`${path}.*`, index.type)),
      ...type.getProperties().flatMap((key) => keyed(`${path}.${key.name}`, key)),
    ];
  }
  return exports.flatMap((symbol) => {
    const target = targetOf(symbol);
    if (target.flags & ts.SymbolFlags.Class) return [`${symbol.name}: class`];
    const isValue = target.flags & ts.SymbolFlags.Value;
    return insideOf(symbol.name, isValue ? checker.getTypeOfSymbol(target) : checker.getDeclaredTypeOfSymbol(target));
  });
}

/** Each command, alias and flag. */
export async function commandLines() {
  const linesOf = (path, command) => [
    ...command.aliases().map((alias) => `${path} = ${alias}`),
    ...command.registeredArguments.map(() => `${path} ARGUMENT`),
    ...command.options.map(({ long, required }) => `${path} ${long}${required ? " VALUE" : ""}`),
    ...command.commands.flatMap((sub) => linesOf(`${path} ${sub.name()}`, sub)),
  ];
  const stream = { write() {} };
  const terminal = new Terminal({ stdout: stream, stderr: stream, env: {} }, "en");
  return linesOf("mitraille", await programFor(Object.keys(SUBJECTS), terminal));
}

/** Journals store facts by their tags, so a game's sentence is never dropped or renamed. */
export function factLines() {
  const script = `for (const game of ["road", "firefight", "campaign"]) await import(\`./dist/text/words/\${game}.js\`);
    console.log((await import("./dist/text/catalogue.js")).knownTags().join(" "));`;
  // A process of its own knows no other words.
  return execFileSync(process.execPath, ["--input-type=module", "-e", script], { encoding: "utf8" }).trim().split(" ");
}

const WHATS = {
  dice: "2d6",
  fight: "--kind vehicle --hero 10/32 --foe 8/12 --foe 9/14 --rockets 1",
  barrage: "--shooters 12 --magazine-every 3 --rounds 2 --runners 2",
  shot: "--weapon assault-rifle --mode short-burst",
  blast: "--explosive a-bomb --distance 90",
  exchange: "--active profile=guerrilla,weapon=rifle --reactive profile=light-turret --range 30",
};
const SHOWN = [
  "road.json",
  "all-games.json",
  "scenario.yaml",
  "pack.yaml",
  "troopers.csv",
  "characters.csv",
  "map.uvtt",
];

/** Each key that `--json` prints, with its type. */
export async function jsonLines() {
  const keysOf = (path, value) =>
    value && typeof value === "object"
      ? Object.entries(value).flatMap(([key, inner]) => keysOf(`${path}.${/^-?\d+$/.test(key) ? "*" : key}`, inner))
      : [`${path}: ${value === null ? "null" : typeof value}`];
  const asked = [
    ...Object.entries(WHATS).flatMap(([what, flags]) => [
      [`odds ${what}`, flags],
      [`roll ${what}`, `${flags} --seed 1`],
    ]),
    ["odds road.json", "", "odds tests/fixtures/format-1/road.json"],
    ...SHOWN.map((file) => [`show ${file}`, "", `show tests/fixtures/format-1/${file}`]),
  ];
  const answers = asked.map(async ([name, flags, line = `${name} ${flags}`]) => keysOf(`${name} `, await json(line)));
  // Its threads load built files.
  const steps = "scenarios/first-steps.yaml";
  const playtest = ["dist/cli/main.js", "playtest", steps, steps, "--games", "1", "--workers", "1", "--json"];
  const played = JSON.parse(execFileSync(process.execPath, playtest, { encoding: "utf8" }));
  return [...(await Promise.all(answers)).flat(), ...keysOf("playtest ", played)];
}
