import { Document, isScalar, isSeq, visit } from "yaml";
import { tokenOf } from "../../games/board.ts";
import { piecesNamedBy, START, sheetOf } from "../../games/campaign/index.ts";
import { terrainAt } from "../../games/survey.ts";
import type { Board } from "../../stored/board.ts";
import type { Side } from "../../stored/campaign/kinds.ts";
import { type Scenario, type StoredPiece, sheet } from "../../stored/campaign/schema.ts";
import { mapEntry, placeEntry } from "../map/print.ts";
import { withNewMarked } from "../pack/misspelt.ts";
import { keysOf } from "../yaml/values.ts";
import { forceOf, HEADER } from "./format.ts";
import { objectiveEntry } from "./goals.ts";

const differs = (one: unknown, other: unknown): boolean => JSON.stringify(one) !== JSON.stringify(other);

/** What each piece that another refers to is called: its name, or an `id` when the name would not do. */
function handlesOf({ mission, pieces, map }: Scenario): Map<number, string> {
  const wanted = new Set(
    pieces.flatMap(({ controller, inside, building, engaged, line }) => [
      controller,
      inside,
      building,
      line.building,
      ...engaged,
    ]),
  );
  for (const { piece = 0 } of map ? [...map.walls, ...map.zones] : []) wanted.add(piece);
  for (const id of mission.objectives.flatMap(piecesNamedBy)) wanted.add(id);
  const names = pieces.map(({ name }) => name);
  const handles = new Map<number, string>();
  for (const { id, name, kind } of pieces.filter((piece) => wanted.has(piece.id))) {
    let handle = `${kind}-${id}`;
    while (names.includes(handle)) handle += "x";
    handles.set(id, name && names.indexOf(name) === names.lastIndexOf(name) ? name : handle);
  }
  return handles;
}

function entryOf(piece: StoredPiece, handles: ReadonlyMap<number, string>, map: Board | undefined): object {
  const token = tokenOf(map, piece.id);
  const usual = { ...sheetOf(piece.kind, piece.name, piece.side), left: piece.wounds };
  if (map && token) usual.terrain = terrainAt(map, token.at);
  const written = {
    ...piece,
    mov: piece.mov?.join("-"),
    marker: true,
    controller: handles.get(piece.controller),
    inside: handles.get(piece.inside),
    building: handles.get(piece.building),
    engaged: piece.engaged.flatMap((id) => handles.get(id) ?? []),
    line: { ...piece.line, building: handles.get(piece.line.building) },
  };
  const changes = keysOf(sheet.shape)
    // A scenario's forces are its own, whoever first brought them.
    .filter((key) => key !== "origin" && differs(piece[key], usual[key]))
    .map((key) => [key, piece[key] === undefined ? "-" : written[key]]);
  const handle = handles.get(piece.id);
  return {
    name: piece.name,
    ...(handle !== piece.name && { id: handle }),
    ...((forceOf(piece) === "none" || piece.kind !== "trooper") && { kind: piece.kind }),
    ...(forceOf(piece) !== piece.side && { side: piece.side }),
    ...Object.fromEntries(changes),
    ...(map && token && placeEntry(map, token, piece)),
  };
}

/** Leaves out whatever the reader would assume. */
export function printScenario({ mission, pieces, map, picture, pack }: Scenario): string {
  const handles = handlesOf({ mission, pieces, map });
  const listed = (force: Side): object[] | undefined => {
    const entries = pieces.filter((piece) => forceOf(piece) === force).map((piece) => entryOf(piece, handles, map));
    return entries.length > 0 ? entries : undefined;
  };
  const objectives = mission.objectives.map((objective) => objectiveEntry(objective, handles));
  const changes = keysOf(START.mission)
    .filter((key) => key === "title" || differs(mission[key], START.mission[key]))
    .map((key) => [key, key === "objectives" ? objectives : mission[key]]);
  const [a, b] = [listed("a"), listed("b")];
  const document = new Document(
    {
      ...HEADER,
      ...Object.fromEntries(changes),
      forcePoints: mission.forcePoints,
      deployment: mission.deployment,
      pack: pack && withNewMarked(pack),
      forces: (a || b) && { a, b },
      pieces: listed("none"),
      map: map && { ...mapEntry(map, handles), picture },
    },
    { aliasDuplicateObjects: false },
  );
  visit(document, {
    Seq(_, list) {
      list.flow = list.items.every((one) => isScalar(one) || isSeq(one));
    },
    Scalar(_, scalar) {
      // A block cannot hold a text made of blanks alone.
      if (typeof scalar.value === "string" && /^\s/.test(scalar.value)) scalar.type = "QUOTE_DOUBLE";
    },
  });
  return document.toString({ lineWidth: 0, flowCollectionPadding: false });
}
