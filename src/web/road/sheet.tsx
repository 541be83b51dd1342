import type { ReactNode } from "react";
import { LISTS } from "../../stored/road/sheet.ts";
import { WrittenList } from "./lists.tsx";
import { Supplies } from "./supplies.tsx";
import { useRoad } from "./use-road.ts";

export function KitPanel(): ReactNode {
  const { sheet } = useRoad();
  return (
    <>
      <Supplies />
      {LISTS.filter((list) => list !== "modifications" || sheet.scores.armour).map((list) => (
        <WrittenList key={list} list={list} />
      ))}
    </>
  );
}
