import { lazy, type ReactNode, Suspense } from "react";
import type { Drafting, Scene, Unit } from "./look.ts";

const Editor = lazy(() => import("./editor/editor.tsx"));

export interface EditorProps {
  readonly scene: Scene | undefined;
  readonly unit: Unit;
  readonly drafting: Drafting;
}

/** The Map tab. Its code is fetched when it is first opened. */
export const MapEditor = (props: EditorProps): ReactNode => (
  <Suspense>
    <Editor {...props} />
  </Suspense>
);
