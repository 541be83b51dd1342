import { run } from "../../src/cli/run.ts";

/** Runs a command line in this process. Quoted words stay whole. */
export async function mitraille(line, env = { LANG: "en_GB.UTF-8" }, tty = false) {
  const args = Array.isArray(line) ? line : (line.match(/"[^"]*"|\S+/g) ?? []).map((word) => word.replaceAll('"', ""));
  const written = { out: "", err: "" };
  const stream = (name) => ({ isTTY: tty, write: (text) => (written[name] += text) });
  const code = await run(args, { stdout: stream("out"), stderr: stream("err"), env });
  return { code, ...written };
}

export async function json(line) {
  const { code, out, err } = await mitraille(`${line} --json`);
  if (code !== 0) throw new Error(err);
  return JSON.parse(out);
}
