import { tokensSeenBy } from "../src/games/fog.ts";
import { visionOf } from "../src/games/survey.ts";
import type { Board } from "../src/stored/board.ts";
import type { Subject } from "./figure.ts";
import { crowdedTable } from "./map.ts";
import { sideBySide } from "./timing.ts";

export const subject: Subject = {
  title: "Fog, with 40 tokens and 2,000 walls",
  against: "200 walls",
  *measure() {
    const { map } = crowdedTable();
    if (!map) throw new Error("The crowded table has no map.");
    const many: Board = { ...map, tokens: map.tokens.slice(0, 40) };
    const few: Board = { ...many, walls: map.walls.slice(0, 200) };
    const lookers = many.tokens.slice(0, 20);
    const works = {
      "whom 20 lookers see": (board: Board) => tokensSeenBy(board, lookers),
      "the outlines of what they see": (board: Board) => lookers.map((token) => visionOf(board, token, 360)),
    };
    for (const [name, work] of Object.entries(works)) {
      const times = sideBySide(
        () => work(many),
        () => work(few),
      );
      yield { name, unit: "ms", ...times, target: { within: 3 } };
    }
  },
};
