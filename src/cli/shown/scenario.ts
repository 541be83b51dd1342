import type { Detail } from "../../dice/fact.ts";
import { forceOf, HEADER } from "../../formats/scenario/format.ts";
import { readScenario } from "../../formats/scenario/read.ts";
import { goalTold, whoIs } from "../../games/campaign/index.ts";
import { PLAYERS, type Side } from "../../stored/campaign/kinds.ts";
import type { Scenario, StoredPiece } from "../../stored/campaign/schema.ts";
import type { Language } from "../../text/catalogue.ts";
import { printable, type Terminal } from "../terminal.ts";
import { oneLine, type Shown } from "./shown.ts";

const listedIn = ({ pieces }: Scenario, force: Side): StoredPiece[] =>
  pieces.filter((piece) => forceOf(piece) === force);

const nameOf = (piece: StoredPiece): Detail => whoIs({ ...piece, marker: 0 });

function summary(scenario: Scenario, { speaker, bold }: Terminal): string[] {
  const { title, briefing, players, defender, indoor, terrain, turns, objectives, rules } = scenario.mission;
  const { say } = speaker;
  const section = (heading: Detail, rows: readonly string[]): string[] =>
    rows.length > 0 ? ["", bold(oneLine(say(heading))), ...rows.map((row) => `  ${oneLine(row)}`)] : [];
  const row = (what: Detail, value: Detail): string => say({ tag: "journal.value", what, value });
  const kit = ({ weapons, traits }: StoredPiece): Detail[] => [
    ...weapons.map((id) => ({ tag: `arms.${id}` })),
    ...traits.map((id) => ({ tag: `trait.${id}` })),
  ];
  const setting = [
    { tag: indoor ? "outline.indoor" : "outline.outdoor" },
    ...terrain.map((id) => ({ tag: `terrain.${id}` })),
    { tag: turns ? "outline.turns" : "outline.endless", count: turns },
    { tag: "outline.defender", player: players[defender] },
  ];
  const unmasked = scenario.pieces.map((piece) => ({ ...piece, marker: 0 }));
  const table = listedIn(scenario, "none");
  return [
    bold(oneLine(say({ tag: "outline.heading", title }))),
    oneLine(say(setting)),
    ...(briefing ? ["", printable(briefing.trimEnd())] : []),
    ...section(
      { tag: "outline.objectives" },
      objectives.map((objective) => {
        const { text, points, side, goal } = objective;
        const line = `${speaker.signed(points)} ${text} (${side === "none" ? say({ tag: "outline.either" }) : players[side]})`;
        return goal ? `${line} · ${say(goalTold(objective, unmasked))}` : line;
      }),
    ),
    ...PLAYERS.flatMap((player) => {
      const force = listedIn(scenario, player);
      return section(
        { tag: "outline.force", player: players[player], count: force.length },
        force.map((piece) => row(nameOf(piece), kit(piece))),
      );
    }),
    ...section(
      { tag: "outline.pieces" },
      [...new Set(table.map(({ kind }) => kind))].map((kind) =>
        row({ tag: `profile.${kind}` }, table.filter((piece) => piece.kind === kind).map(nameOf)),
      ),
    ),
    ...section(
      { tag: "outline.rules" },
      Object.entries(rules).map(([key, value]) =>
        row({ tag: `setting.${key}` }, typeof value === "boolean" ? { tag: `journal.${value}` } : value),
      ),
    ),
  ];
}

export async function showScenario(path: string, bytes: Uint8Array, language: Language): Promise<Shown> {
  const scenario = await readScenario(path, bytes, language);
  const { title, indoor, turns, objectives } = scenario.mission;
  return {
    json: {
      kind: HEADER.kind,
      game: HEADER.game,
      title,
      indoor,
      turns,
      objectives: objectives.length,
      troopers: { a: listedIn(scenario, "a").length, b: listedIn(scenario, "b").length },
      pieces: scenario.pieces.length,
    },
    lines: async (terminal) => summary(scenario, terminal),
  };
}
