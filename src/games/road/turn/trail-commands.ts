import { refuse } from "../../../dice/input-error.ts";
import type { RoadCommand } from "../../../stored/road.ts";
import type { Of } from "../../common.ts";
import { fightUnderWay, livingSheet, type RoadReferee, sheetOf } from "../model/hero.ts";
import { paragraphOf } from "../notebook/notebook.ts";
import { isShut } from "../notebook/ways.ts";

const marked = ({ state }: RoadReferee, index: number): number =>
  paragraphOf(state.bookmarks[index] ?? refuse({ tag: "refusal.gone" }));

export function visit({ paragraph }: Of<RoadCommand, "visit">, referee: RoadReferee): void {
  const sheet = livingSheet(referee);
  referee.announce({ tag: "road.paragraph", paragraph });
  referee.insist(!fightUnderWay(sheet), { tag: "refusal.in-fight" });
  referee.insist(!isShut(referee.state, paragraph), { tag: "refusal.way-shut", paragraph });
  if (sheet.trail.includes(paragraph)) referee.conclude({ tag: "road.been-here" });
  referee.emit({ type: "visited", paragraph });
}

export function bookmark(_: unknown, referee: RoadReferee): void {
  referee.announce({ tag: "road.bookmarked", paragraph: paragraphOf(sheetOf(referee)) }, "bookmarks");
  referee.emit({ type: "bookmarked" });
}

export function dropBookmark({ index }: Of<RoadCommand, "drop-bookmark">, referee: RoadReferee): void {
  referee.announce({ tag: "road.drop-bookmark", paragraph: marked(referee, index) }, "bookmarks");
  referee.emit({ type: "bookmark-dropped", index });
}

export function goBack({ index }: Of<RoadCommand, "go-back">, referee: RoadReferee): void {
  referee.announce({ tag: "road.go-back", paragraph: marked(referee, index) }, "bookmarks");
  referee.emit({ type: "went-back", index });
  referee.conclude({ tag: "road.went-back" });
}
