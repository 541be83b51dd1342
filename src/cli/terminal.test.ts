import { expect, onTestFinished, test, vi } from "vitest";
import "../text/words/cli.ts";
import { Terminal } from "./terminal.ts";

test("long work tells a log of its progress every ten seconds, and short work says nothing", () => {
  vi.useFakeTimers();
  onTestFinished(() => vi.useRealTimers());
  const logOf = (seconds) => {
    const lines = [];
    const stderr = { write: (text) => lines.push(text) };
    new Terminal({ stdout: { write: expect.unreachable }, stderr, env: {} }, "en").withProgress((onProgress) => {
      for (let second = 1; second <= seconds; second++) {
        vi.advanceTimersByTime(1000);
        onProgress(second / seconds);
      }
    });
    return lines;
  };
  expect(logOf(9)).toEqual([]);
  expect(logOf(25)).toEqual([expect.stringMatching(/^[^\r]*40.*\n$/), expect.stringMatching(/^[^\r]*80.*\n$/)]);
});
