import type { Fact } from "../../../dice/fact.ts";
import { checkWhole, refuse } from "../../../dice/input-error.ts";
import { FIREFIGHT_LIMITS, type FirefightCommand } from "../../../stored/firefight.ts";
import { defined, type Of, picked } from "../../common.ts";
import { renumbered } from "../mission/reshape.ts";
import { Cast, type FirefightReferee, idsOf } from "../model/cast.ts";
import { contentsOf, foesIn, type NamedScene } from "../model/shelf.ts";
import type { FirefightState } from "../model/state.ts";
import { arrived, latecomersIn, withLatecomers } from "../model/wings.ts";
import { refitWeapons } from "../turn/pack.ts";
import { newFight } from "../turn/turns.ts";

const sceneOf = ({ evening }: FirefightState, id: number): NamedScene =>
  evening?.scenes.find((one) => one.id === id) ?? refuse({ tag: "refusal.no-scene" });

/** The table with nobody left to come. */
export const allArrived = (state: FirefightState): FirefightState =>
  arrived(state, { type: "arrived", ids: idsOf(latecomersIn(state)) });

/** Two scenes of one name could not be told apart in the list, or in the journal. */
function checkedName(typed: string, { evening }: FirefightState, id?: number): string {
  const name = typed.trim();
  if (!name) refuse({ tag: "refusal.scene-unnamed" });
  if (evening?.scenes.some((one) => one.name === name && one.id !== id)) refuse({ tag: "refusal.scene-twice", name });
  return name;
}

/** A new fight, but for the scene's own mission and what its runners have to cross. */
function startAfresh(referee: FirefightReferee): void {
  const { characters, mission, dashes } = withLatecomers(referee.state);
  checkWhole("characters", characters.length, 0, FIREFIGHT_LIMITS.characters);
  refitWeapons(referee);
  newFight(undefined, referee);
  if (mission) referee.emit({ type: "mission", mission });
  if (dashes?.length) referee.emit({ type: "dashes", dashes: [...dashes] });
}

function lay(id: number, referee: FirefightReferee): void {
  referee.emit({ type: "scene-opened", id });
  startAfresh(referee);
}

/** Fills the bare scene on the table like `model`, whose foes come again under new IDs. */
function furnish(model: FirefightState, referee: FirefightReferee): void {
  const { characters, map, picture, mission, portraits, notes } = allArrived(model);
  const foes = characters.filter(({ party }) => !party);
  const twins = new Map(foes.map(({ id }, place) => [id, referee.state.lastId + place + 1]));
  const twinOf = (id: number): number => twins.get(id) ?? id;
  referee.emit({ type: "joined", characters: foes.map((one) => ({ ...one, id: twinOf(one.id) })) });
  const stances = characters
    .filter(({ party }) => party)
    .map((one) => picked(one, ["id", "cover", "hidden", "running"]));
  referee.emit({ type: "changed", characters: stances });
  characters.forEach(({ id }, to) => {
    if (referee.state.characters[to]?.id !== twinOf(id)) referee.emit({ type: "moved", id: twinOf(id), to });
  });
  const change = picked(model, ["dark", "fog", "machineGun", "roundSeconds", "impactsWound"]);
  const shooters = model.shooters.map((group) => defined({ ...group, ids: group.ids?.map(twinOf) }));
  referee.emit({ type: "set", change: defined({ ...change, shooters }) });
  for (const { from, to, metres } of model.distances ?? [])
    referee.emit({ type: "distance", from: from.map(twinOf), to: to.map(twinOf), metres });
  if (model.dashes)
    referee.emit({ type: "dashes", dashes: model.dashes.map((one) => ({ ...one, id: twinOf(one.id) })) });
  if (map) {
    const board = { ...map, tokens: map.tokens.map((token) => ({ ...token, id: twinOf(token.id) })) };
    referee.emit(defined({ type: "map-laid", board, picture }));
  }
  if (mission) referee.emit({ type: "mission", mission: renumbered(mission, twinOf) });
  for (const [was, id] of twins) {
    if (portraits?.[was]) referee.emit({ type: "portrait", id, picture: portraits[was] });
    if (notes?.[was]) referee.emit({ type: "noted", id, text: notes[was] });
  }
  for (const { character, round } of model.late ?? [])
    referee.emit(defined({ type: "delayed", ids: [twinOf(character.id)], round }));
}

/** The side that a first scene makes the party, unless told otherwise. */
export const usualParty = ({ players, mission, characters }: FirefightState): string | undefined =>
  players ?? mission?.players.a ?? characters[0]?.side;

/** The first scene is the table as it stands. Any other is opened, bare or as a copy. */
export function addScene(
  { name: typed, like, side: given }: Of<FirefightCommand, "add-scene">,
  referee: FirefightReferee,
): void {
  const { state } = referee;
  const { evening } = state;
  const name = checkedName(typed, state);
  const original = like === undefined ? undefined : sceneOf(state, like);
  const id = (evening?.lastId ?? 0) + 1;
  if (evening) {
    if (evening.scenes.length >= FIREFIGHT_LIMITS.scenes)
      refuse({ tag: "refusal.many-scenes", most: FIREFIGHT_LIMITS.scenes });
    if (original && original.id !== evening.open) lay(original.id, referee);
    const model = referee.state;
    referee.emit({ type: "scene-added", id, name });
    referee.emit({ type: "scene-opened", id });
    if (original) {
      furnish(model, referee);
      referee.emit({ type: "scene-changed", id, notes: original.notes, to: evening.scenes.indexOf(original) + 1 });
    }
    startAfresh(referee);
  } else {
    const side = given ?? usualParty(state) ?? "";
    const cast = new Cast(state);
    for (const one of state.characters) if (one.side === side) cast.change(one.id, { party: one.party ?? true });
    cast.commit(referee);
    referee.emit({ type: "scene-added", id, name, side });
  }
  referee.announce({ tag: "evening.added", name });
}

export function openScene({ id }: Of<FirefightCommand, "open-scene">, referee: FirefightReferee): void {
  const { name } = sceneOf(referee.state, id);
  if (id === referee.state.evening?.open) refuse({ tag: "refusal.scene-open", name });
  lay(id, referee);
  referee.announce({ tag: "evening.opened", name });
}

export function editScene(
  { id, name: typed, notes, to }: Of<FirefightCommand, "edit-scene">,
  referee: FirefightReferee,
): void {
  const { state } = referee;
  const scene = sceneOf(state, id);
  const name = typed === undefined ? undefined : checkedName(typed, state, id);
  referee.announce({ tag: "evening.changed", name: name ?? scene.name });
  referee.emit(defined({ type: "scene-changed", id, name, notes, to }));
}

/** What goes with a scene. */
export function lossesWith(state: FirefightState, scene: NamedScene): Fact[] {
  const contents = contentsOf(state, scene);
  const count = foesIn(contents).length;
  return [
    count > 0 && { tag: "evening.its-foes", count },
    !!contents.map && { tag: "evening.its-map" },
    (contents.shooters.length > 0 || contents.machineGun !== "none") && { tag: "evening.its-barrage" },
    !!contents.mission && { tag: "evening.its-mission" },
    !!scene.notes && { tag: "evening.its-notes" },
  ].filter((loss) => loss !== false);
}

/** The table always holds a scene, so the next takes the place of an open one. */
export function deleteScene({ id }: Of<FirefightCommand, "delete-scene">, referee: FirefightReferee): void {
  const { state } = referee;
  const scene = sceneOf(state, id);
  const { scenes = [], open } = state.evening ?? {};
  const place = scenes.indexOf(scene);
  const next = scenes[place + 1] ?? scenes[place - 1] ?? refuse({ tag: "refusal.last-scene" });
  if (id === open) lay(next.id, referee);
  referee.emit({ type: "scene-deleted", id });
  referee.announce({ tag: "evening.deleted", name: scene.name });
  const items = lossesWith(state, scene);
  if (items.length > 0) referee.conclude({ tag: "evening.lost", items });
}

export function remark({ text }: Of<FirefightCommand, "remark">, referee: FirefightReferee): void {
  if (!text.trim()) refuse({ tag: "refusal.empty-note" });
  referee.announce({ tag: "evening.remark", text: text.trim() });
}
