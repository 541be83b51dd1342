import { played } from "../api/match.ts";
import { readMatch } from "../api/read-match.ts";
import { refuse } from "../dice/input-error.ts";
import type { Pack } from "../packs/pack.ts";
import type { Language } from "../text/catalogue.ts";
import "../text/words/playtest.ts";
import { outlineOf, stewardOf, type Variant } from "./outline.ts";

/** A scenario, or an exported game to play on from, under a pack's rules or its own. */
export function variantOf(text: string, language: Language, pack?: Pack): Variant {
  const read = readMatch(text, language, pack);
  const steward = stewardOf(read.game.id);
  // It also replaces the pack that a game or a scenario came with.
  const { game, name, state } = pack ? played(read, { type: "pack", pack }, 0) : read;
  const variant = { game: game.id, name, pack: pack?.name, state };
  const { sides, pieces } = outlineOf(variant);
  const manned = sides.filter((side) => pieces.some((piece) => piece.side === side));
  if (manned.length < 2) refuse({ tag: "playtest.one-side" });
  if (game.isOver(state)) refuse({ tag: "playtest.over" });
  if (!steward.isBounded(state)) refuse({ tag: "playtest.endless" });
  return variant;
}
