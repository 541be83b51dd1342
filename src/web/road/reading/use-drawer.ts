import { useRemembered } from "../../remembered.ts";
import { useRoad } from "../use-road.ts";

export type Drawer = "fight" | "trials";

/** These steps move the story on. */
const CLOSING = ["road.paragraph", "road.fight", "road.go-back", "road.rolled-up", "road.typed-in"];

/** What is open under the row of tests. It outlives a reload, closes as the story moves on, and comes back after an undo. */
export function useDrawer(): [Drawer | undefined, (drawer: Drawer | undefined) => void] {
  const { spine, session } = useRoad();
  const { journal } = session;
  const [{ drawer, since }, remember] = useRemembered<{ drawer?: Drawer; since?: number }>(`${spine.id}.drawer`, {});
  const movedOn = journal.entries.findLastIndex(
    (entry, index) => entry.kind === "step" && CLOSING.includes(entry.title.tag) && !journal.isUndone(index),
  );
  return [since === movedOn ? drawer : undefined, (opened) => remember({ drawer: opened, since: movedOn })];
}
