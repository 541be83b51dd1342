import { Plus, X } from "lucide-react";
import { type ReactNode, useState } from "react";
import type { List } from "../../games/road/index.ts";
import { LONGEST_TEXT } from "../../stored/fields.ts";
import { CommandDialog } from "../game/command-dialog.tsx";
import { IconButton } from "../parts/button.tsx";
import { TextField } from "../parts/fields.tsx";
import { Form, placed, Section } from "../parts/layout.tsx";
import { useRemembered } from "../remembered.ts";
import { useWords } from "../settings.ts";
import { useRoad } from "./use-road.ts";

export function WrittenList({ list }: { list: List }): ReactNode {
  const t = useWords();
  const { sheet, spine, run } = useRoad();
  const [{ draft }, remember] = useRemembered(`${spine.id}.${list}`, { draft: "" });
  const [edited, setEdited] = useState<{ index: number; text: string }>();
  const add = async (): Promise<void> => {
    if (await run({ type: "write", list, text: draft })) remember({ draft: "" });
  };
  const title = t(`list.${list}`);
  return (
    <Section title={title}>
      <ul className="lines">
        {placed(sheet.lists[list].map((line) => (typeof line === "string" ? line : line.text))).map(
          ({ item: text, place: index, key }) => (
            <li key={key}>
              <button type="button" className="line-main" onClick={() => setEdited({ index, text })}>
                {text}
              </button>
              <IconButton
                icon={X}
                label={t("app.remove", { what: text })}
                onClick={() => run({ type: "write", list, index, text: "" })}
              />
            </li>
          ),
        )}
      </ul>
      <Form onSubmit={add}>
        <TextField
          label={t(`sheet.add-${list}`)}
          placeholder={t(`sheet.add-${list}`)}
          hideLabel
          required
          maxLength={LONGEST_TEXT}
          value={draft}
          onChange={(text) => remember({ draft: text })}
          after={<IconButton type="submit" icon={Plus} label={t("app.add")} />}
        />
      </Form>
      {edited && (
        <CommandDialog
          title={title}
          label={t("app.save")}
          command={{ type: "write", list, ...edited }}
          onClose={() => setEdited(undefined)}
        >
          <TextField
            label={title}
            hideLabel
            maxLength={LONGEST_TEXT}
            value={edited.text}
            onChange={(text) => setEdited({ ...edited, text })}
          />
        </CommandDialog>
      )}
    </Section>
  );
}
