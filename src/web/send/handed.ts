import { useEffect } from "react";
import { go } from "../router.ts";
import { Signal, useSignal } from "../signal.ts";

/** A file on its way to a screen: the one that asks, Home's import, or that of Rosters. */
export const handed = {
  open: new Signal<File | undefined>(undefined),
  home: new Signal<File | undefined>(undefined),
  rosters: new Signal<File | undefined>(undefined),
};

/** Takes the file that waits for this screen, once. */
export function useHanded(screen: keyof typeof handed, take: (file: File) => unknown, isReady = true): void {
  const signal = handed[screen];
  useSignal(signal);
  useEffect(() => {
    const file = signal.get();
    if (!file || !isReady) return;
    signal.set(undefined);
    take(file);
  });
}

interface Launched {
  readonly launchQueue?: { setConsumer(consume: (launch: { files: FileSystemFileHandle[] }) => void): void };
}

/** The system opens a window of the installed app for each file: see `file_handlers` in `vite.config.ts`. */
export function openLaunchedFiles(): void {
  (window as Launched).launchQueue?.setConsumer(async ({ files: [handle] }) => {
    if (!handle) return;
    handed.open.set(await handle.getFile());
    go("open");
  });
}
