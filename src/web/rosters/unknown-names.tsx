import { type ReactNode, useMemo } from "react";
import type { ReadRoster, Roster, RosterGame } from "../../formats/roster/format.ts";
import { KNOWN, nearestKnown } from "../../formats/roster/names/known.ts";
import { AS_NOTE, answerFor, asMeant, spellingOf, unknownIn } from "../../formats/roster/names/meanings.ts";
import { Button } from "../parts/button.tsx";
import { Select } from "../parts/choices.tsx";
import { More } from "../parts/layout.tsx";
import { usePage } from "../parts/use-page.tsx";
import { useRemembered } from "../remembered.ts";
import { useWords } from "../settings.ts";

const NO_ANSWERS: Record<string, string> = {};
const PAGE = 10;

const useMeanings = (game: RosterGame): ReturnType<typeof useRemembered<Record<string, string>>> =>
  useRemembered(`names.${game}`, NO_ANSWERS);

/** The roster with the names that its user has explained, in this import or an earlier one. */
export function useAsMeant(roster: ReadRoster | undefined): ReadRoster | undefined {
  const [meanings] = useMeanings(roster?.game ?? "campaign");
  // The object is new at each render.
  const answers = JSON.stringify(meanings);
  return useMemo(() => roster && asMeant(roster, JSON.parse(answers)), [roster, answers]);
}

function UnknownName({ game, name, tags }: { game: RosterGame; name: string; tags: readonly string[] }): ReactNode {
  const t = useWords();
  const [meanings, remember] = useMeanings(game);
  const nearest = useMemo(() => nearestKnown(game, name)?.tag, [game, name]);
  const answer = answerFor(meanings, name) ?? AS_NOTE;
  const choose = (tag: string): void => remember({ [spellingOf(name)]: tag });
  return (
    <li className="stack tight">
      <Select
        label={t("rosters.read-as", { name })}
        value={answer}
        options={[AS_NOTE, ...tags]}
        nameOf={(tag) => t(tag === AS_NOTE ? "rosters.as-written" : tag)}
        onChange={choose}
      />
      {nearest && answer === AS_NOTE && (
        <Button onClick={() => choose(nearest)}>{t("rosters.nearest", { nearest: { tag: nearest } })}</Button>
      )}
    </li>
  );
}

/** Each name that the reader does not know, with the nearest that it does. */
export function UnknownNames({ roster }: { roster: Roster }): ReactNode {
  const t = useWords();
  const { game } = roster;
  const names = useMemo(() => unknownIn(roster), [roster]);
  const [shown, more] = usePage(names.length, PAGE);
  const tags = useMemo(
    () => KNOWN[game].map(({ tag }) => tag).sort((a, b) => t(a).localeCompare(t(b), t.language)),
    [game, t],
  );
  if (names.length === 0) return null;
  return (
    <More startsOpen title={t("rosters.unknown", { count: names.length })}>
      <p className="hint">{t("rosters.remembered")}</p>
      <ul className="unknown-names">
        {names.slice(0, shown).map((name) => (
          <UnknownName key={name} game={game} name={name} tags={tags} />
        ))}
      </ul>
      {more}
    </More>
  );
}
