import { FlaskConical } from "lucide-react";
import type { ReactNode } from "react";
import { href } from "../router.ts";
import { useWords } from "../settings.ts";
import { type LabSetUp, queryOf } from "./lab-set-up.ts";

export function LabLink({ setUp }: { setUp: LabSetUp | undefined }): ReactNode {
  const t = useWords();
  return (
    setUp && (
      <a className="button quiet" href={`${href("lab", setUp.what)}?${queryOf(setUp)}`}>
        <FlaskConical aria-hidden />
        {t("play.open-in-lab")}
      </a>
    )
  );
}
