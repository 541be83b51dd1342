import { FIREFIGHT_HEADER } from "../../formats/scenario/firefight/description.ts";
import { readFirefightScenario } from "../../formats/scenario/firefight/read.ts";
import { nameOfBaseGame } from "../../rules/firearms/base-rules.ts";
import type { Scenario, Sheet } from "../../stored/firefight.ts";
import type { Language } from "../../text/catalogue.ts";
import { printable, type Terminal } from "../terminal.ts";
import { oneLine, type Shown } from "./shown.ts";

const membersOf = ({ sheets }: Scenario, side: string): Sheet[] => sheets.filter((one) => one.side === side);

function summary(scenario: Scenario, { speaker, bold }: Terminal): string[] {
  const { mission, sheets, map, rules } = scenario;
  const { title, briefing, players, rounds, objectives } = mission;
  const { say } = speaker;
  const section = (heading: string, rows: readonly string[]): string[] =>
    rows.length > 0 ? ["", bold(oneLine(heading)), ...rows.map((row) => `  ${oneLine(row)}`)] : [];
  const armed = ({ name, weapons }: Sheet): string => {
    const value =
      weapons.length > 0 ? weapons.map(({ weapon }) => ({ tag: `weapon.${weapon}` })) : { tag: "skirmish.unarmed" };
    return say({ tag: "journal.value", what: name, value });
  };
  return [
    bold(oneLine(say({ tag: "skirmish.heading", title }))),
    say([
      { tag: "skirmish.rounds", count: rounds },
      ...(rules ? [{ tag: "journal.value", what: { tag: "kind.base" }, value: nameOfBaseGame(rules) }] : []),
      ...(map ? [{ tag: "skirmish.map", width: map.width, height: map.height }] : []),
    ]),
    ...(briefing ? ["", printable(briefing.trimEnd())] : []),
    ...section(
      say({ tag: "outline.objectives" }),
      objectives.map(
        ({ text, points, side }) =>
          `${speaker.signed(points)} ${text} (${side === "none" ? say({ tag: "outline.either" }) : players[side]})`,
      ),
    ),
    ...[...new Set([players.a, players.b, ...sheets.map(({ side }) => side)])].flatMap((side) => {
      const members = membersOf(scenario, side);
      return section(say({ tag: "skirmish.side", side, count: members.length }), members.map(armed));
    }),
  ];
}

export async function showFirefightScenario(path: string, bytes: Uint8Array, language: Language): Promise<Shown> {
  const scenario = await readFirefightScenario(path, bytes, language);
  const { title, rounds, objectives, players } = scenario.mission;
  const { kind, game } = FIREFIGHT_HEADER;
  const characters = { a: membersOf(scenario, players.a).length, b: membersOf(scenario, players.b).length };
  return {
    json: {
      kind,
      game,
      title,
      rounds,
      objectives: objectives.length,
      characters,
      base: scenario.rules?.name ?? scenario.base,
    },
    lines: async (terminal) => summary(scenario, terminal),
  };
}
