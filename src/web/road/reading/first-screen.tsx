import { type ReactNode, useEffect, useState } from "react";
import { notebookOf, type RoadState } from "../../../games/road/index.ts";
import type { RoadCommand } from "../../../stored/road.ts";
import { usePlay } from "../../game/play.ts";
import { Select } from "../../parts/choices.tsx";
import { Section } from "../../parts/layout.tsx";
import { useWords } from "../../settings.ts";
import { NewHero } from "../new-hero.tsx";
import { type Earlier, earlierThan, sizeOf, usualAmong } from "../notebook/earlier.ts";
import { ImportButton } from "../notebook/import-button.tsx";

const OWN = "";

/** A new hero, and the notebook to set out with: this game's, an earlier game's, or a file. */
export function FirstScreen(): ReactNode {
  const t = useWords();
  const { state, spine, run } = usePlay<RoadState, RoadCommand>();
  const [earlier, setEarlier] = useState<readonly Earlier[]>([]);
  const [picked, pick] = useState<string>();
  useEffect(() => {
    // They are only an offer: a game that cannot be read must not stop this one.
    earlierThan(spine.id).then(setEarlier, () => {});
  }, [spine.id]);
  const own = notebookOf(state);
  const takenFor = (book: string): Earlier | undefined =>
    picked === undefined && sizeOf(own) === 0 ? usualAmong(earlier, book) : earlier.find(({ id }) => id === picked);
  const nameOf = (id: string): string => {
    const other = earlier.find((one) => one.id === id);
    const pages = sizeOf(other?.notebook ?? own);
    if (pages === 0) return t("reading.blank-notebook");
    return t("reading.notebook-of", { name: other?.name ?? own.name ?? spine.name, pages });
  };
  const begin = async (command: RoadCommand & { type: "begin" }): Promise<void> => {
    const taken = takenFor(command.book);
    if (taken && !(await run({ type: "notebook", notebook: taken.notebook }))) return;
    pick(OWN);
    run(command);
  };
  return (
    <NewHero set={earlier.find(({ id }) => id === picked)?.notebook ?? own} onBegin={begin}>
      {(book) => (
        <Section title={t("tab.notebook")}>
          <p className="hint">{t("reading.about-notebook")}</p>
          <div className="row end notebook-files">
            <Select
              label={t("tab.notebook")}
              hideLabel
              value={takenFor(book)?.id ?? OWN}
              options={[OWN, ...earlier.map(({ id }) => id)]}
              nameOf={nameOf}
              onChange={pick}
            />
            <ImportButton label={t("reading.a-file")} onImported={() => pick(OWN)} />
          </div>
        </Section>
      )}
    </NewHero>
  );
}
