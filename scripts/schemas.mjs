// Writes schemas/ from the validators. Build first.
import { execSync } from "node:child_process";
import { writeFileSync } from "node:fs";
import { packSchema } from "../dist/formats/pack/schema.js";
import { scenarioSchema } from "../dist/formats/scenario/schema.js";

for (const [name, schema] of Object.entries({ pack: packSchema(), scenario: scenarioSchema() }))
  writeFileSync(`schemas/${name}.schema.json`, JSON.stringify(schema));
execSync("npx biome format --write schemas", { stdio: "inherit" });
