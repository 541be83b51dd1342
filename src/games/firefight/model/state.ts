import type {
  Character,
  Dash,
  FirefightEvent,
  Gap,
  Loose,
  Mission,
  Revealed,
  Route,
  Scene,
  Score,
  SharedTurn,
} from "../../../stored/firefight.ts";
import { isMapChange, type Mapped, redrawn } from "../../board.ts";
import { defined, present } from "../../common.ts";
import type { HouseRuled } from "../../house-rules.ts";
import { type Portrayed, portraitsAfter } from "../../portraits.ts";
import { type Evening, withScenes } from "./shelf.ts";
import { arrived, delayed, type Latecomer, lateAfter } from "./wings.ts";

export interface FirefightState extends Scene, Mapped, Portrayed, HouseRuled {
  /** In turn order. */
  readonly characters: readonly Character[];
  readonly lastId: number;
  readonly round: number;
  /** Whose turn it is. Without it, the first who can act. */
  readonly turn?: number;
  /** Every character has acted, and the barrage has the round's last turn. */
  readonly turnIsBarrage?: true;
  /** Only in a seat's view: the turn belongs to someone hidden from it. */
  readonly turnIsHidden?: true;
  /** Only in a seat's view: those through whose eyes it sees into the fog. */
  readonly lookers?: readonly number[];
  /** Only in the computer's view: the sides that fight, whether or not it sees any of them. */
  readonly atWar?: readonly string[];
  /** Only for the computer, with no map: how far the table says that its foes are, in metres. */
  readonly foesAt?: number;
  /** Each is kept until one of its members has a turn again. */
  readonly shared?: readonly SharedTurn[];
  /** Those whom the table's own base game left standing, and whom the stand-in's numbers would fell. */
  readonly spared?: readonly number[];
  /** Those who have attacked since they last hid. Nothing keeps them from a seat any more but the fog, once they move. */
  readonly revealed?: readonly Revealed[];
  readonly loose?: Loose;
  /** These three are the GM's alone. `notes` are by character. */
  readonly evening?: Evening;
  readonly late?: readonly Latecomer[];
  readonly notes?: Readonly<Record<number, string>>;
  /** The scenario, if the fight has one. */
  readonly mission?: Mission;
  readonly score?: Score;
  /** What is left of the runners' routes on the map. */
  readonly routes?: readonly Route[];
  /** With no map, what each runner has yet to cross. */
  readonly dashes?: readonly Dash[];
  /** With no map, the distances that attacks were made at, oldest first. */
  readonly distances?: readonly Gap[];
  /** How long this crossing has been under fire, in rounds and in seconds. */
  readonly clock: { readonly round: number; readonly seconds: number };
}

export const START: FirefightState = {
  characters: [],
  lastId: 0,
  round: 1,
  clock: { round: 0, seconds: 0 },
  base: "stand-in",
  // Written out, since a stored game must not change if the stand-in's usual numbers do.
  standIn: {
    sides: 6,
    successOn: 4,
    usualScore: 3,
    grazed: 1,
    stunned: 2,
    wounded: 3,
    dying: 5,
    dead: 6,
    painLimit: 6,
  },
  dark: false,
  shooters: [],
  machineGun: "none",
  roundSeconds: 10,
  impactsWound: false,
};

export function apply(state: FirefightState, event: FirefightEvent): FirefightState {
  if (isMapChange(event)) return redrawn(state.late ? { ...state, late: lateAfter(state.late, event) } : state, event);
  const { characters } = state;
  switch (event.type) {
    case "joined": {
      const lastId = event.characters.reduce((last, { id }) => present(id > last ? id : undefined), state.lastId);
      return { ...state, lastId, characters: [...characters, ...event.characters] };
    }
    case "changed": {
      const changes = new Map(event.characters.map((change) => [change.id, change]));
      const changed = characters.map((character) => {
        const change = changes.size > 0 && changes.get(character.id);
        if (!change) return character;
        changes.delete(character.id);
        return { ...character, ...defined(change) };
      });
      return { ...state, characters: present(changes.size === 0 ? changed : undefined) };
    }
    case "left":
      return {
        ...state,
        characters: characters.filter(({ id }) => !event.ids.includes(id)),
        ...(state.late && { late: state.late.filter(({ character }) => !event.ids.includes(character.id)) }),
      };
    case "scene-added":
    case "scene-opened":
    case "scene-changed":
    case "scene-deleted":
      return withScenes(state, event);
    case "delayed":
      return delayed(state, event);
    case "arrived":
      return arrived(state, event);
    case "noted":
      return { ...state, notes: { ...state.notes, [event.id]: event.text } };
    case "moved": {
      const moved = present(characters.find(({ id }) => id === event.id));
      return { ...state, characters: characters.filter((one) => one !== moved).toSpliced(event.to, 0, moved) };
    }
    case "set":
      return { ...state, ...defined(event.change) };
    case "portrait":
      return { ...state, portraits: portraitsAfter(state, event) };
    case "pack":
      return { ...state, pack: event.pack };
    case "turn":
      return { ...state, round: event.round, turn: event.id, shared: event.shared, turnIsBarrage: event.barrage };
    case "loose":
      return { ...state, loose: event.loose };
    case "mission":
      return { ...state, mission: event.mission };
    case "score":
      return { ...state, score: event.score };
    case "spared":
      return { ...state, spared: event.ids };
    case "revealed":
      return { ...state, revealed: event.revealed };
    case "routes":
      return { ...state, routes: event.routes };
    case "dashes":
      return { ...state, dashes: event.dashes };
    case "distance": {
      const { from, to, metres } = event;
      return { ...state, distances: [...(state.distances ?? []), { from, to, metres }] };
    }
    case "clock":
      return { ...state, clock: { round: event.round, seconds: event.seconds } };
  }
}
