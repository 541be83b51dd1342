import { prospectOf } from "../engine/advice.ts";
import { printGame } from "../formats/save/print.ts";
import type { Language } from "../text/catalogue.ts";
import { Speaker } from "../text/say.ts";
import { choiceOf, commandIn, oddsOf, seatIn, viewOf } from "./choices.ts";
import type { Choice, ChoiceOdds, OpenedGame } from "./game-types.ts";
import { type Match, played, savedOf } from "./match.ts";
import { readMatch } from "./read-match.ts";
import { worded } from "./worded.ts";

function choicesOf(match: Match, seat: unknown): Choice[] {
  const { game, state } = match;
  const at = game.momentOf(state);
  return game.choices(state, seatIn(match, seat)).map((command) => choiceOf(command, at));
}

function oddsFor(match: Match, choice: unknown): ChoiceOdds {
  const command = commandIn(match, choice);
  // Trying it refuses whatever `play` would, before the odds trust it.
  played(match, command, 0);
  return oddsOf(match, prospectOf(match.game, match.state, command));
}

function opened(match: Match, language: Language): OpenedGame {
  return Object.freeze<OpenedGame>({
    choices: (seat) => worded(() => choicesOf(match, seat), language),
    odds: (choice) => worded(() => oddsFor(match, choice), language),
    play: (choice, options) =>
      worded(() => opened(played(match, commandIn(match, choice), options?.seed), language), language),
    view: (seat) => worded(() => viewOf(match, seatIn(match, seat), new Speaker(language)), language),
    save: () => printGame(savedOf(match)),
  });
}

/** Opens the text of one exported game, or of a scenario. `language` is that of names and of errors. */
export function openGame(text: string, options?: { readonly language?: Language }): OpenedGame {
  const language = options?.language === "fr" ? "fr" : "en";
  return worded(() => opened(readMatch(text, language), language), language);
}
