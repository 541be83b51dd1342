import { BookOpen, Gavel } from "lucide-react";
import type { ReactNode } from "react";
import type { Line } from "../../dice/table.ts";
import type { Account } from "../../engine/entry.ts";
import { tellLine } from "../../text/story.ts";
import { Faces } from "../parts/die.tsx";
import { placed } from "../parts/layout.tsx";
import { href } from "../router.ts";
import { useWords } from "../settings.ts";

export function StoryLine({ line }: { line: Line }): ReactNode {
  const t = useWords();
  if (line.kind !== "throw")
    return <li className={line.about.tag.endsWith(".round") ? "turning" : ""}>{tellLine(line, t)}</li>;
  return (
    <li className="throw">
      <span>{t.title(line.about)}</span>
      <Faces {...line} />
    </li>
  );
}

export function Overrides({ account }: { account: Account }): ReactNode {
  const t = useWords();
  return placed(account.overrides ?? []).map(({ item: refusal, key }) => (
    <span key={key} className="overridden">
      <Gavel aria-hidden /> {t("journal.overridden", { refusal })}
    </span>
  ));
}

/** A result explains itself: its faces, each modifier with its reason, whose dice they were, and the rule. */
export function Story({ account }: { account: Account }): ReactNode {
  const t = useWords();
  const rollers = new Set(account.story.flatMap((line) => (line.kind === "throw" ? [line.by] : [])));
  const [roller] = rollers.size > 1 ? ["both"] : rollers;
  return (
    <div>
      <ol className="story">
        {placed(account.story).map(({ item, key }) => (
          <StoryLine key={key} line={item} />
        ))}
      </ol>
      <div className="row hint">
        <span className="grow">{roller && t(`by.${roller}`)}</span>
        {account.rule && (
          <a className="button quiet" href={href("rules", account.rule)}>
            <BookOpen aria-hidden /> {t("app.see-rule")}
          </a>
        )}
      </div>
    </div>
  );
}
