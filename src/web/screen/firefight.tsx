import type { ReactNode } from "react";
import { isBarrageTurn, isOut, isUnderFire, roundOf, whoseTurn } from "../../games/firefight/index.ts";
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
  const { characters, turnIsHidden } = state;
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
  const player = turnIsHidden ? t("screen.gm-plays") : isBarrageTurn(state) ? t("firefight.barrage") : turn?.name;
  return (
    <Display
      moment={player ? t("screen.round", { round: roundOf(state) }) : ""}
      player={player ?? t(characters.length > 0 ? "screen.gm-plays" : "screen.set-up")}
      aside={turn && isUnderFire(state) ? t("entry.running") : undefined}
      sides={sides}
      scene={useScene()}
    >
      <ObjectiveAreas />
      <Lanes />
    </Display>
  );
}
