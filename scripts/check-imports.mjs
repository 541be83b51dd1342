// Holds the imports to the order of docs/architecture.md.
import { cruise } from "dependency-cruiser";

const BELOW_THE_GAMES = ["dice", "odds", "rules", "packs", "map", "stored", "engine"];
const MAY_USE = {
  dice: [],
  odds: ["dice"],
  rules: ["dice", "odds"],
  packs: ["dice", "rules"],
  map: [],
  stored: ["dice", "rules", "packs"],
  engine: ["dice", "odds"],
  games: BELOW_THE_GAMES,
  table: ["dice", "packs", "stored", "engine", "games"],
  text: [...BELOW_THE_GAMES, "games"],
  formats: [...BELOW_THE_GAMES, "games", "text"],
  questions: [...BELOW_THE_GAMES, "games", "text"],
  api: [...BELOW_THE_GAMES, "games", "text", "formats", "questions"],
  playtest: [...BELOW_THE_GAMES, "games", "text", "formats", "api"],
};
const ABOVE_THE_SHELLS = Object.keys(MAY_USE);
const ALL = { ...MAY_USE, server: ABOVE_THE_SHELLS, cli: [...ABOVE_THE_SHELLS, "server"], web: ABOVE_THE_SHELLS };

const CATALOGUE = "^src/games/catalogue\\.ts$";

const rule = (name, from, to) => ({ name, severity: "error", from, to });
const forbidden = [
  ...Object.entries(ALL).map(([layer, used]) =>
    rule(
      `${layer}-imports-upward`,
      { path: `^src/${layer}/` },
      { path: "^src/", pathNot: `^src/(${[layer, ...used].join("|")})/` },
    ),
  ),
  rule("rule-sets-apart", { path: "^src/rules/([^/]+)/" }, { path: "^src/rules/", pathNot: "^src/rules/$1/" }),
  rule("games-apart", { path: "^src/games/([^/]+)/" }, { path: "^src/games/[^/]+/", pathNot: "^src/games/$1/" }),
  rule(
    "games-by-their-index",
    { pathNot: `^src/games/[^/]+/|${CATALOGUE}` },
    { path: "^src/games/[^/]+/(?!index\\.ts$)" },
  ),
  rule("catalogue-of-games-only", { path: CATALOGUE }, { path: "^src/games/[^/]+/(?!game\\.ts$)" }),
  rule("node-in-the-shells-only", { pathNot: "^src/(cli|server)/" }, { dependencyTypes: ["core"] }),
  rule("no-cycle", {}, { circular: true, viaOnly: { dependencyTypesNot: ["type-only"] } }),
];

const { output } = await cruise(["src"], {
  validate: true,
  ruleSet: { forbidden },
  exclude: { path: "\\.test\\.ts$|node_modules" },
  tsPreCompilationDeps: true,
});
const { violations, totalCruised } = output.summary;
for (const { rule, from, to } of violations) console.error(`${rule.name}: ${from} imports ${to}`);
// With a TypeScript that it does not know, dependency-cruiser sees nothing and reports success.
const blind = !output.modules.some(({ source, dependencies }) => source.endsWith(".ts") && dependencies.length > 0);
console.log(`Import rules: ${totalCruised} modules, ${violations.length} violations.`);
process.exitCode = blind || violations.length > 0 ? 1 : 0;
