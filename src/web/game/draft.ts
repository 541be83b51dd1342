import { useEffect } from "react";
import { Signal } from "../signal.ts";

/** Takes back the last stroke of something half drawn, which the journal does not hold yet. Undo does that first. */
export const draftUndo = new Signal<(() => void) | undefined>(undefined);

export function useDraftUndo(takeBack: (() => void) | undefined): void {
  useEffect(() => {
    draftUndo.set(takeBack);
    return () => draftUndo.set(undefined);
  }, [takeBack]);
}
