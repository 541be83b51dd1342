import type { ReactNode } from "react";
import "../../../text/words/app/evening.ts";
import { Arrivals } from "./arrivals.tsx";
import { PartyCare } from "./party-care.tsx";
import { SceneList } from "./scene-list.tsx";

export function ScenesPanel(): ReactNode {
  return (
    <>
      <SceneList />
      <Arrivals />
      <PartyCare />
    </>
  );
}
