// Writes schemas/, and the tables of keys in docs/, from the validators. Build first.
import { execSync } from "node:child_process";
import { readFileSync, writeFileSync } from "node:fs";
import { notebookSchema } from "../dist/formats/notebook/description.js";
import { packSchema } from "../dist/formats/pack/schema.js";
import { firefightScenarioSchema } from "../dist/formats/scenario/firefight/description.js";
import { withKeyTables } from "../dist/formats/scenario/manual.js";
import { scenarioSchema } from "../dist/formats/scenario/schema.js";

for (const [name, schema] of Object.entries({
  notebook: notebookSchema(),
  pack: packSchema(),
  scenario: scenarioSchema(),
  "firefight-scenario": firefightScenarioSchema(),
}))
  writeFileSync(`schemas/${name}.schema.json`, JSON.stringify(schema));
for (const page of ["docs/scenarios.md", "docs/firefight-scenarios.md", "docs/notebook.md"])
  writeFileSync(page, withKeyTables(readFileSync(page, "utf8")));
execSync("npx biome format --write schemas docs", { stdio: "inherit" });
