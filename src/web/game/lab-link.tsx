import { FlaskConical } from "lucide-react";
import type { ReactNode } from "react";
import type { LabSetUp } from "../../games/lab-set-up.ts";
import { href } from "../router.ts";
import { useWords } from "../settings.ts";
import { queryOf } from "./lab-query.ts";

/** `about` tells apart several links that stand together. */
export function LabLink({ setUp, about }: { setUp: LabSetUp | undefined; about?: string }): ReactNode {
  const t = useWords();
  return (
    setUp && (
      <a className="button quiet" href={`${href("lab", setUp.what)}?${queryOf(setUp)}`}>
        <FlaskConical aria-hidden />
        {about ? t("journal.value", { what: { tag: "play.lab" }, value: about }) : t("play.open-in-lab")}
      </a>
    )
  );
}
