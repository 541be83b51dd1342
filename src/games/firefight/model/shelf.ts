import type { Character, FirefightEvent } from "../../../stored/firefight.ts";
import { defined, type Of, picked, present } from "../../common.ts";
import type { FirefightState } from "./state.ts";
import { latecomersIn } from "./wings.ts";

// The scenes of an evening. The open one is the state itself, and the others wait here.

const SET = [
  ...["characters", "late", "map", "picture", "mission", "distances", "dashes"],
  ...["dark", "fog", "shooters", "machineGun", "roundSeconds", "impactsWound"],
] as const;

/** Of the party's sheets in it, only their places in the order and their stances still count. */
export type Shelved = Pick<FirefightState, (typeof SET)[number]>;

export interface NamedScene {
  readonly id: number;
  readonly name: string;
  readonly notes: string;
  /** Nothing while it is on the table, or before it first is. */
  readonly shelved?: Shelved;
}

export interface Evening {
  /** Whoever joins this side joins the party. */
  readonly side: string;
  readonly scenes: readonly NamedScene[];
  readonly open: number;
  readonly lastId: number;
}

const BARE: Shelved = {
  ...{ characters: [], late: undefined, map: undefined, picture: undefined, mission: undefined },
  ...{ distances: undefined, dashes: undefined },
  ...{ dark: false, fog: undefined, shooters: [], machineGun: "none", roundSeconds: 10, impactsWound: false },
};

const AT_EASE = { cover: "open", hidden: "no", running: false } as const;

export const partyIn = ({ characters }: Pick<Shelved, "characters">): Character[] =>
  characters.filter(({ party }) => party);

/** What a scene holds, whether it is on the table or not. */
export const contentsOf = (state: FirefightState, { id, shelved }: NamedScene): Shelved =>
  id === state.evening?.open ? state : (shelved ?? BARE);

/** All who belong to a scene, those who come later included. */
export const foesIn = (contents: Shelved): Character[] =>
  [...contents.characters, ...latecomersIn(contents)].filter(({ party }) => !party);

/** Those who are in the game, and not at the table. */
export const offstageIn = (state: FirefightState): Character[] => [
  ...latecomersIn(state),
  ...(state.evening?.scenes ?? []).flatMap(({ shelved }) => (shelved ? foesIn(shelved) : [])),
];

function withParty(shelved: Shelved, party: readonly Character[]): Shelved {
  const known = shelved.characters.flatMap((was) => {
    const now = party.find(({ id }) => id === was.id);
    if (now) return { ...now, ...picked(was, ["cover", "hidden", "running"]) };
    return was.party ? [] : was;
  });
  const newcomers = party.filter(({ id }) => !known.some((one) => one.id === id));
  const characters = [...newcomers.map((one) => ({ ...one, ...AT_EASE })), ...known];
  const isGone = (id: number): boolean =>
    shelved.characters.some((one) => one.id === id) && !known.some((one) => one.id === id);
  const { map } = shelved;
  return { ...shelved, characters, map: map && { ...map, tokens: map.tokens.filter(({ id }) => !isGone(id)) } };
}

type SceneEvent = Of<FirefightEvent, "scene-added" | "scene-changed" | "scene-opened" | "scene-deleted">;

export function withScenes(state: FirefightState, event: SceneEvent): FirefightState {
  if (event.type === "scene-added") {
    const { id, name, side = "" } = event;
    const evening = state.evening ?? { side, scenes: [], open: id, lastId: 0 };
    const lastId = present(id > evening.lastId ? id : undefined);
    return { ...state, evening: { ...evening, lastId, scenes: [...evening.scenes, { id, name, notes: "" }] } };
  }
  const evening = present(state.evening);
  const scene = present(evening.scenes.find(({ id }) => id === event.id));
  const others = evening.scenes.filter((one) => one !== scene);
  if (event.type === "scene-changed") {
    const { type: _, to = evening.scenes.indexOf(scene), ...change } = event;
    return { ...state, evening: { ...evening, scenes: others.toSpliced(to, 0, { ...scene, ...defined(change) }) } };
  }
  const onTable = present(others.find(({ id }) => id === evening.open));
  if (event.type === "scene-deleted") return { ...state, evening: { ...evening, scenes: others } };
  const scenes = evening.scenes.map((one) => {
    if (one === onTable) return { ...one, shelved: picked(state, SET) };
    return one === scene ? { ...one, shelved: undefined } : one;
  });
  return {
    ...state,
    ...withParty(scene.shelved ?? BARE, partyIn(state)),
    evening: { ...evening, scenes, open: scene.id },
  };
}

/** For a solver, which has no use for megabytes of them. */
export function withoutPictures(state: FirefightState): FirefightState {
  const { evening } = state;
  const bare = (one: NamedScene): NamedScene => ({
    ...one,
    shelved: one.shelved && { ...one.shelved, picture: undefined },
  });
  return {
    ...state,
    ...{ picture: undefined, portraits: undefined },
    ...(evening && { evening: { ...evening, scenes: evening.scenes.map(bare) } }),
  };
}
