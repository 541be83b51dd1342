import { useEffect, useSyncExternalStore } from "react";

// Addresses live in the fragment, which a static host never sees, so reloading works on any of them.

function subscribe(listener: () => void): () => void {
  addEventListener("hashchange", listener);
  return () => removeEventListener("hashchange", listener);
}

export function useRoute(): string[] {
  return useSyncExternalStore(subscribe, () => location.hash)
    .split("/")
    .slice(1);
}

const arrival = location.hash;

/** Whether the browser's Back stays inside the app. */
export const hasMoved = (): boolean => location.hash !== arrival;

export const href = (...path: string[]): string => `#/${path.join("/")}`;

export function go(...path: string[]): void {
  location.hash = href(...path);
}

export function useTitle(title: string | undefined): void {
  useEffect(() => {
    document.title = title ? `${title} · Mitraille` : "Mitraille";
  }, [title]);
}
