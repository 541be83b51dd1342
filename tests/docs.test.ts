import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { mitraille } from "./support/command.ts";

const blocks = (page, language) =>
  [...readFileSync(page, "utf8").matchAll(new RegExp(`\`\`\`${language}\n(.*?)\`\`\``, "gs"))].map(([, code]) => code);

test.each(blocks("docs/library.md", "js"))("library example %# prints what its comments say", (code) => {
  const printed = execFileSync("node", ["--input-type=module", "-e", code], { encoding: "utf8" });
  const promised = [...code.matchAll(/console\.log\(.*\/\/ (.*)/g)].map(([, line]) => line);
  expect(promised.length).toBeGreaterThan(0);
  expect(printed.trimEnd().split("\n")).toEqual(promised);
});

const commands = ["README.md", "docs/command-line.md"]
  .flatMap((page) => blocks(page, "sh"))
  .flatMap((code) => [...code.matchAll(/mitraille ((?:odds|roll|show) [^#\n]*)/g)].map(([, line]) => line));

test.each(commands)("mitraille %s", async (line) => {
  expect(await mitraille(line)).toMatchObject({ code: 0, err: "" });
});
