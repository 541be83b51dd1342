import type { ReactNode } from "react";
import { firefightChronicler } from "../../games/firefight/index.ts";
import "../../text/words/app/firefight.ts";
import { Lanes } from "../firefight/overlays.tsx";
import { useScene } from "../firefight/use-scene.ts";
import { Past } from "./past.tsx";
import type { Telling } from "./telling.ts";

const TELLING: Telling = { chronicler: firefightChronicler, useScene, Overlays: Lanes };

export default function FirefightPast(): ReactNode {
  return <Past telling={TELLING} />;
}
