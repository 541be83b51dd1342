import { type ReactNode, useState } from "react";
import { useWords } from "../settings.ts";
import { Button } from "./button.tsx";

const PAGE = 50;

/** How much of a long list is on show, and the button that shows more. */
export function usePage(length: number, page = PAGE): [shown: number, more: ReactNode] {
  const t = useWords();
  const [shown, setShown] = useState(page);
  const more = length > shown && (
    <Button onClick={() => setShown(Math.max(PAGE, shown * 2))}>{t("app.show-more", { count: length - shown })}</Button>
  );
  return [shown, more];
}
