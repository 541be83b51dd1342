import { readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { refuse } from "../dice/input-error.ts";

const codeOf = (error: unknown): string | undefined => (error as NodeJS.ErrnoException).code;

function isRunning(pid: number): boolean {
  try {
    return pid > 0 && process.kill(pid, 0);
  } catch (error) {
    return codeOf(error) === "EPERM";
  }
}

const held = new Set<string>();

/** Keeps a second server out of a folder. The lock of one that has died is taken over. Returns the way to let go. */
export function lockFolder(folder: string): () => void {
  const path = join(folder, "lock");
  for (;;) {
    try {
      writeFileSync(path, String(process.pid), { flag: "wx" });
      break;
    } catch (error) {
      if (codeOf(error) !== "EEXIST") throw error;
      const pid = Number(readFileSync(path, "utf8"));
      // In a container, each start has the process id of the last.
      if (pid === process.pid ? held.has(path) : isRunning(pid))
        refuse({ tag: "serve.locked", pid: String(pid), path });
      rmSync(path, { force: true });
    }
  }
  held.add(path);
  return () => {
    if (held.delete(path)) rmSync(path, { force: true });
  };
}
