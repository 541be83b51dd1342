import { Minus, Plus, X } from "lucide-react";
import { type ReactNode, useState } from "react";
import type { Item, List } from "../../games/road/index.ts";
import { LONGEST_TEXT } from "../../stored/fields.ts";
import { ROAD_LIMITS } from "../../stored/road/sheet.ts";
import "../../text/words/app/books.ts";
import { CommandDialog } from "../game/command-dialog.tsx";
import { IconButton } from "../parts/button.tsx";
import { Stepper, TextField } from "../parts/fields.tsx";
import { Form, placed, Section } from "../parts/layout.tsx";
import { useRemembered } from "../remembered.ts";
import { useWords } from "../settings.ts";
import { EffectFields, wordsFor } from "./set-up/effects.tsx";
import { useRoad } from "./use-road.ts";

function LineDialog({
  list,
  index,
  line,
  onClose,
}: {
  list: List;
  index: number;
  line: Item;
  onClose(): void;
}): ReactNode {
  const t = useWords();
  const [item, setItem] = useState(line);
  const { text, count, effect = {} } = item;
  const title = t(`list.${list}`);
  const command = { type: "write", list, index, text, ...(list !== "notes" && { count, effect }) };
  return (
    <CommandDialog title={title} label={t("app.save")} command={command} onClose={onClose}>
      <TextField
        label={title}
        hideLabel
        maxLength={LONGEST_TEXT}
        value={text}
        onChange={(typed) => setItem({ ...item, text: typed })}
      />
      {list !== "notes" && (
        <>
          <Stepper
            label={t("sheet.how-many")}
            max={ROAD_LIMITS.supply}
            value={count}
            onChange={(typed) => setItem({ ...item, count: typed })}
          />
          <EffectFields list={list} effect={effect} onChange={(chosen) => setItem({ ...item, effect: chosen })} />
        </>
      )}
    </CommandDialog>
  );
}

export function WrittenList({ list }: { list: List }): ReactNode {
  const t = useWords();
  const { sheet, spine, run } = useRoad();
  const [{ draft }, remember] = useRemembered(`${spine.id}.${list}`, { draft: "" });
  const [edited, setEdited] = useState<{ index: number; line: Item }>();
  const add = async (): Promise<void> => {
    if (await run({ type: "write", list, text: draft })) remember({ draft: "" });
  };
  const lines: readonly Item[] =
    list === "notes" ? sheet.lists.notes.map((text) => ({ text, count: 1 })) : sheet.lists[list];
  return (
    <Section title={t(`list.${list}`)}>
      <ul className="lines">
        {placed(lines).map(({ item: line, place: index, key }) => {
          const { text, count, effect } = line;
          const recount = (by: number): unknown => run({ type: "write", list, index, text, count: count + by });
          return (
            <li key={key}>
              <button type="button" className="line-main" onClick={() => setEdited({ index, line })}>
                {count > 1 ? t.say({ tag: "road.several", text, count }) : text}
                {effect && <span className="hint">{t.say(wordsFor(effect))}</span>}
              </button>
              <IconButton
                icon={count > 1 ? Minus : X}
                label={t(count > 1 ? "app.less" : "app.remove", { what: text })}
                onClick={() => recount(-1)}
              />
              {list !== "notes" && (
                <IconButton
                  icon={Plus}
                  data-repeats
                  label={t("app.more", { what: text })}
                  disabled={count >= ROAD_LIMITS.supply}
                  onClick={() => recount(1)}
                />
              )}
            </li>
          );
        })}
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
      {edited && <LineDialog list={list} {...edited} onClose={() => setEdited(undefined)} />}
    </Section>
  );
}
