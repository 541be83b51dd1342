import { execFileSync } from "node:child_process";
import { existsSync, readdirSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";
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

const commands = ["README.md", "README.fr.md", "docs/command-line.md"]
  .flatMap((page) => blocks(page, "sh"))
  .flatMap((code) => [...code.matchAll(/mitraille ((?:odds|roll|show|probas) [^#\n]*)/g)].map(([, line]) => line));

test.each(commands)("mitraille %s", async (line) => {
  expect(await mitraille(line)).toMatchObject({ code: 0, err: "" });
});

const PAGES = readdirSync("docs").flatMap((name) => (name.endsWith(".md") ? [`docs/${name}`] : []));

test.each(["README.md", "README.fr.md", ...PAGES])("%s names only files that exist", (page) => {
  const text = readFileSync(page, "utf8");
  const links = [...text.matchAll(/\]\((?!https?:)([^)#]+)/g)].map(([, link]) => join(dirname(page), link));
  const paths = [...text.matchAll(/`((?:src|tests|scripts|bench)\/[a-z\d./-]+)`/g)].map(([, path]) => path);
  expect([...links, ...paths].filter((path) => !existsSync(path))).toEqual([]);
});

test("the README lists every page", () => {
  expect(PAGES.filter((page) => !readFileSync("README.md", "utf8").includes(`(${page})`))).toEqual([]);
});
