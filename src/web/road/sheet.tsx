import { lazy, type ReactNode } from "react";
import { LISTS } from "../../stored/road/sheet.ts";
import { PrintButton } from "../print/print-button.tsx";
import { useWords } from "../settings.ts";
import { WrittenList } from "./lists.tsx";
import { Supplies } from "./supplies.tsx";
import { useRoad } from "./use-road.ts";

const AdventureSheet = lazy(() => import("../print/adventure-sheet.tsx"));

export function KitPanel(): ReactNode {
  const t = useWords();
  const { sheet } = useRoad();
  const lists = LISTS.filter((list) => list !== "modifications" || sheet.scores.armour);
  return (
    <>
      <Supplies />
      {lists.map((list) => (
        <WrittenList key={list} list={list} />
      ))}
      <PrintButton look="quiet" label={t("app.print-sheet")}>
        {(close) => <AdventureSheet lists={lists} onClose={close} />}
      </PrintButton>
    </>
  );
}
