import { refuse } from "../dice/input-error.ts";
import type { Game } from "../engine/game.ts";
import { checkSize } from "../formats/decode.ts";
import { isForFirefight, kindOfText } from "../formats/kind.ts";
import { parseNotebook } from "../formats/notebook/read.ts";
import { parseTitan } from "../formats/road/titan.ts";
import { checkedGame, outlinesIn } from "../formats/save/parse.ts";
import { skimText } from "../formats/save/skim.ts";
import { parseFirefightScenario } from "../formats/scenario/firefight/read.ts";
import { HEADER } from "../formats/scenario/format.ts";
import { parseScenario } from "../formats/scenario/read.ts";
import { campaign } from "../games/campaign/index.ts";
import { type GameId, isGameId } from "../games/catalogue.ts";
import { present } from "../games/common.ts";
import { firefight } from "../games/firefight/index.ts";
import { road } from "../games/road/index.ts";
import type { Pack } from "../packs/pack.ts";
import type { Language } from "../text/catalogue.ts";
import "../text/words/campaign.ts";
import "../text/words/firefight.ts";
import "../text/words/library.ts";
import "../text/words/road.ts";
import { type Match, matchOf, played } from "./match.ts";
import { takenUp } from "./titan-match.ts";

/** All at hand, since a text is opened without waiting. */
const GAMES: Readonly<Record<GameId, Game>> = { road, firefight, campaign };

function laid(text: string, language: Language, pack: Pack | undefined): Match {
  const [game, parse] = isForFirefight(text)
    ? [GAMES.firefight, parseFirefightScenario]
    : [GAMES[HEADER.game], parseScenario];
  const scenario = parse(text, language, pack);
  const empty = matchOf(game, { name: scenario.mission.title, entries: [] });
  return played(pack ? played(empty, { type: "pack", pack }, 0) : empty, { type: "set-up", ...scenario }, 0);
}

function opened(text: string, language: Language): Match {
  const notebook = parseNotebook(text, language);
  return played(matchOf(GAMES.road, { name: notebook.name ?? "", entries: [] }), { type: "notebook", notebook }, 0);
}

function resumed(text: string): Match {
  const { value, entryFor } = skimText(text);
  const { outlines } = outlinesIn(value);
  const [only] = outlines;
  if (!only || outlines.length > 1) refuse({ tag: "error.one-game", count: outlines.length });
  const game = isGameId(only.game) ? GAMES[only.game] : undefined;
  const saved = checkedGame(only, game, entryFor);
  return matchOf(present(game), saved);
}

/** The game in the text of an export, a notebook, a TitanCompanion save or a scenario, which may name the entries of `pack`. */
export function readMatch(typed: unknown, language: Language, pack?: Pack): Match {
  if (typeof typed !== "string") refuse({ tag: "error.not-text" });
  checkSize(typed.length);
  // Reading a file as UTF-8 keeps its byte-order mark.
  const text = typed.replace(/^\ufeff/, "");
  const kind = kindOfText(text);
  if (kind === "scenario") return laid(text, language, pack);
  if (kind === "notebook") return opened(text, language);
  if (kind === "titan") return takenUp(parseTitan(text), language);
  return kind === "save" ? resumed(text) : refuse({ tag: "error.no-game", kind: { tag: `not-a-game.${kind}` } });
}
