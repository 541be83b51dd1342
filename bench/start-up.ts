import { execFileSync } from "node:child_process";
import { existsSync } from "node:fs";
import type { Subject } from "./figure.ts";
import { sideBySide } from "./timing.ts";

const COMMAND = "dist/cli/main.js";

// Variables such as NODE_EXTRA_CA_CERTS slow every start of Node, which would flatter the ratio.
const node =
  (...words: string[]) =>
  (): unknown =>
    execFileSync(process.execPath, words, { env: {} });

export const subject: Subject = {
  title: "A short command, from start to exit",
  against: "node -e 0",
  *measure() {
    if (!existsSync(COMMAND)) throw new Error(`${COMMAND} is missing: run "npm run build" first.`);
    const times = sideBySide(node(COMMAND, "odds", "dice", "2d6"), node("-e", "0"), 15);
    yield { name: "mitraille odds dice 2d6", unit: "ms", ...times, target: { within: 2.5 } };
  },
};
