import { registerSW } from "virtual:pwa-register";
import { keepEarlierFiles, releaseEarlierFiles } from "./earlier-files.ts";
import { isOneFile } from "./one-file.ts";
import { Signal } from "./signal.ts";

/** A new version has been fetched. It starts when the home screen asks for it, or once every window is closed. */
export const updateReady = new Signal(false);

const activate = isOneFile
  ? undefined
  : registerSW({
      onNeedRefresh: () => updateReady.set(true),
      // Another window may be in mid-game: only the one that asked starts again.
      onNeedReload: () => {},
      onRegisteredSW: (_, registration) => registration && releaseEarlierFiles(registration).catch(console.warn),
    });

export async function update(): Promise<void> {
  const { serviceWorker } = navigator;
  serviceWorker.addEventListener("controllerchange", () => location.reload());
  const registration = await serviceWorker.getRegistration();
  if (!registration?.waiting) return location.reload();
  // With storage full the update still goes ahead, and a window that then lacks a file offers to reload.
  await keepEarlierFiles(registration.scope).catch(console.warn);
  await activate?.();
}
