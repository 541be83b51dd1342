import { registerSW } from "virtual:pwa-register";
import { Signal } from "./signal.ts";

/** A new version has been fetched. It starts when the home screen asks for it, or once every window is closed. */
export const updateReady = new Signal(false);

const activate = registerSW({
  onNeedRefresh: () => updateReady.set(true),
  // Another window may be in mid-game: only the one that asked starts again.
  onNeedReload: () => {},
});

export async function update(): Promise<void> {
  const { serviceWorker } = navigator;
  serviceWorker.addEventListener("controllerchange", () => location.reload());
  if ((await serviceWorker.getRegistration())?.waiting) await activate();
  else location.reload();
}
