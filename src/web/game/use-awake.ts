import { useEffect } from "react";

/** Keeps the screen on. The browser takes the lock back whenever the page is hidden, and may have none to give. */
export function useAwake(isWanted: boolean): void {
  useEffect(() => {
    if (!isWanted) return;
    let lock: Promise<WakeLockSentinel | undefined> | undefined;
    const release = (): void => {
      lock?.then((held) => held?.release()).catch(() => {});
    };
    const take = (): void => {
      if (document.visibilityState !== "visible") return;
      release();
      lock = navigator.wakeLock?.request("screen").catch(() => undefined);
    };
    take();
    document.addEventListener("visibilitychange", take);
    return () => {
      document.removeEventListener("visibilitychange", take);
      release();
    };
  }, [isWanted]);
}
