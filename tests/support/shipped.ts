import { readdirSync, readFileSync } from "node:fs";

/** The names of the files in scenarios/ that are for this game. */
export const shippedFor = (game) =>
  readdirSync("scenarios").filter((name) => readFileSync(`scenarios/${name}`, "utf8").includes(`\ngame: ${game}\n`));
