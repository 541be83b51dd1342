import type { Scene } from "../map/look.ts";
import { useLiveScene } from "../map/use-live-scene.ts";
import { fogOf } from "./fog.ts";
import { resultOf } from "./result.ts";
import { sceneOf } from "./scene.ts";

export const useScene = (): Scene | undefined => useLiveScene({ sceneOf, resultOf, fogOf });
