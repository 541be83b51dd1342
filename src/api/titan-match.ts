import { commandsOf, type TitanSave } from "../formats/road/titan.ts";
import { road } from "../games/road/index.ts";
import type { Language } from "../text/catalogue.ts";
import { Speaker } from "../text/say.ts";
import "../text/words/road.ts";
import { type Match, matchOf, played } from "./match.ts";

/** The Road game that goes on from a save of TitanCompanion. */
export function takenUp(save: TitanSave, language: Language): Match {
  const commands = commandsOf(save, new Speaker(language).say);
  return commands.reduce(
    (match, command) => played(match, command, 0),
    matchOf(road, { name: save.name, entries: [] }),
  );
}
