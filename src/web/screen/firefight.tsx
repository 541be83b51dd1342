import type { ReactNode } from "react";
import { isOut, runnersOf, whoseTurn } from "../../games/firefight/index.ts";
import type { Character } from "../../stored/firefight.ts";
import { ObjectiveAreas } from "../firefight/scenario/areas.tsx";
import "../../text/words/app/firefight.ts";
import { notesOn } from "../firefight/notes.ts";
import { Lanes } from "../firefight/overlays.tsx";
import { useFirefight } from "../firefight/use-firefight.ts";
import { useScene } from "../firefight/use-scene.ts";
import { useWords } from "../settings.ts";
import { Display, type Member, type Side } from "./display.tsx";

export default function FirefightScreen(): ReactNode {
  const t = useWords();
  const { state } = useFirefight();
  const { characters, round, clock, shooters, turnIsHidden } = state;
  const turn = whoseTurn(state);
  const memberOf = (one: Character): Member => {
    const wounds = one.wounds > 0 ? [`${one.wounds} ${t.say({ tag: "roster.wounds", count: one.wounds })}`] : [];
    const notes = t.say([...wounds, ...notesOn(one, state)]);
    return { id: one.id, name: one.name, notes, fallen: isOut(one, state), current: one === turn };
  };
  const sides = [...new Set(characters.map(({ side }) => side))].map((side): Side => {
    const members = characters.filter((one) => one.side === side).map(memberOf);
    const count = members.filter(({ fallen }) => !fallen).length;
    return { name: side || t("screen.no-side"), score: t("screen.standing", { count }), members };
  });
  const isRun = shooters.length > 0 && runnersOf(state).length > 0;
  const run = isRun ? t("firefight.run-round", { round: clock.round + 1 }) : undefined;
  const player = turnIsHidden ? t("screen.gm-plays") : turn?.name;
  return (
    <Display
      moment={player ? t("screen.round", { round }) : ""}
      player={player ?? run ?? t(characters.length > 0 ? "screen.gm-plays" : "screen.set-up")}
      aside={player && run}
      sides={sides}
      scene={useScene()}
    >
      <ObjectiveAreas />
      <Lanes />
    </Display>
  );
}
