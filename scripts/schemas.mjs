// Writes schemas/, and the tables of keys in docs/scenarios.md, from the validators. Build first.
import { execSync } from "node:child_process";
import { readFileSync, writeFileSync } from "node:fs";
import { packSchema } from "../dist/formats/pack/schema.js";
import { withKeyTables } from "../dist/formats/scenario/manual.js";
import { scenarioSchema } from "../dist/formats/scenario/schema.js";

for (const [name, schema] of Object.entries({ pack: packSchema(), scenario: scenarioSchema() }))
  writeFileSync(`schemas/${name}.schema.json`, JSON.stringify(schema));
writeFileSync("docs/scenarios.md", withKeyTables(readFileSync("docs/scenarios.md", "utf8")));
execSync("npx biome format --write schemas", { stdio: "inherit" });
