import type { Detail, Fact } from "../dice/fact.ts";
import type { CampaignState } from "../games/campaign/index.ts";
import { findPiece, goalTold, whoIs } from "../games/campaign/index.ts";
import { PLAYERS, type Player } from "../stored/campaign/kinds.ts";
import type { Mission, Pool, Sheet } from "../stored/campaign/schema.ts";

// The words for each part of a sheet, a mission and a pool.

/** Each key's name on the screen, and the way to tell its value. */
type Telling<T> = { readonly [Key in keyof T]-?: readonly [string, ((value: NonNullable<T[Key]>) => Detail)?] };

export const SECRET: Fact = { tag: "table.secret-change" };

const word =
  (family: string) =>
  (id: string): Fact => ({ tag: `${family}.${id}` });
const words =
  (family: string) =>
  (ids: readonly string[]): Fact[] =>
    ids.map(word(family));

function plain(value: unknown): Detail {
  if (typeof value === "boolean") return { tag: `journal.${value}` };
  return value === undefined || String(value) === "" ? "—" : (value as Detail);
}

export const pair = (what: Detail, value: unknown): Fact => ({ tag: "journal.value", what, value: plain(value) });

/** Each of `keys` that is told differently: by default, those to which `change` gives a value. */
export function differences<T extends object>(
  was: Partial<T>,
  change: Partial<T>,
  telling: Telling<T>,
  keys = (Object.keys(change) as (keyof T)[]).filter((key) => change[key] !== undefined),
): Fact[] {
  return keys.flatMap((key) => {
    const [tag, tell] = telling[key];
    const told = (value: T[keyof T] | undefined): Detail =>
      plain(tell && value !== undefined && value !== null ? tell(value) : value);
    const [from, to] = [told(was[key]), told(change[key])];
    return JSON.stringify(from) === JSON.stringify(to) ? [] : [{ tag: "table.change", what: { tag }, from, to }];
  });
}

export const allDifferences = <T extends object>(was: Partial<T>, now: Partial<T>, telling: Telling<T>): Fact[] =>
  differences(was, now, telling, Object.keys(telling) as (keyof T)[]);

export function tellings(seen: CampaignState): {
  sheet: Telling<Sheet>;
  mission: Telling<Mission>;
  pool: Telling<Pool>;
} {
  const { players } = seen.mission;
  const side = (id: Player | "none"): Detail => (id === "none" ? "" : players[id]);
  const name = (id: number): Detail => {
    const piece = findPiece(seen, id);
    return piece && whoIs(piece);
  };
  // Which markers have an order of their own would tell what they hide.
  const names = (ids: readonly number[]): Detail => ids.filter((id) => !findPiece(seen, id)?.marker).map(name);
  const sheet: Telling<Sheet> = {
    ...{ kind: ["kind.profile", word("profile")], name: ["app.name"], side: ["forces.side", side] },
    ...{
      notes: ["forces.notes"],
      body: ["forces.type", word("change")],
      mov: ["change.mov", ([first, second]) => ({ tag: "length.pair", first, second })],
    },
    ...{ cc: ["attribute.cc"], bs: ["attribute.bs"], ph: ["attribute.ph"], wip: ["attribute.wip"] },
    ...{ arm: ["modifier.arm"], bts: ["forces.bts", Math.abs], wounds: ["forces.wounds"], left: ["forces.left"] },
    ...{ weapons: ["change.weapons", words("arms")], stunLoaded: ["change.stun", words("arms")] },
    traits: ["forces.traits", (traits) => words("trait")(traits.filter((trait) => trait !== "lieutenant"))],
    ...{ base: ["forces.base"], faction: ["kind.faction", word("faction")], cost: ["forces.cost"] },
    swc: ["force.swc"],
    unplayed: ["force.unplayed", words("unplayed")],
    stance: ["kind.stance", (stance) => PLAYERS.map((id) => pair(players[id], word("stance")(stance[id])))],
    ...{ controller: ["forces.controller", name], inside: ["forces.inside", name] },
    ...{
      building: ["forces.building", name],
      floor: ["forces.floor"],
      topFloor: ["forces.top-floor"],
      group: ["forces.group"],
    },
    ...{ terrain: ["kind.terrain", word("terrain")], condition: ["forces.condition", word("condition")] },
    ...{ marker: ["forces.marker", (marker) => marker > 0], possessedBy: ["change.possessed", side] },
    ...{ prone: ["flag.prone"], glued: ["flag.glued"], disabled: ["flag.disabled"], hacked: ["flag.hacked"] },
    ...{ blinded: ["forces.blinded"], pulsed: ["forces.pulsed"], beyond: ["forces.beyond"] },
    ...{ foxhole: ["flag.foxhole"], used: ["forces.used", words("arms")] },
    ...{ blind: ["flag.blind"], adrift: ["flag.adrift"], driving: ["flag.driving"], open: ["flag.open"] },
    ...{ locked: ["flag.locked"], activated: ["flag.activated"], data: ["flag.data"] },
    ...{ engines: ["change.engines"], engaged: ["change.engaged", (ids) => ids.map(name)] },
    team: ["forces.team"],
    feminine: ["entry.feminine"],
    origin: ["force.origin", (place) => place + 1],
    entry: ["deployment.entry", () => SECRET],
    line: ["change.line", ({ length }) => length],
  };
  const mission: Telling<Mission> = {
    ...{ title: ["mission.title"], briefing: ["mission.briefing"], turns: ["mission.turns"] },
    ...{ players: ["change.players", ({ a, b }) => [a, b]], defender: ["mission.defender", side] },
    ...{ indoor: ["mission.indoor"], terrain: ["kind.terrain", words("terrain")] },
    forcePoints: ["force.agreed"],
    objectives: [
      "change.objectives",
      (all) =>
        all.map((one) => {
          const told = { tag: "change.objective", text: one.text, points: one.points, for: side(one.side) };
          return one.goal ? pair(told, goalTold(one, seen.pieces)) : told;
        }),
    ],
    deployment: [
      "deployment.zones",
      (zones) =>
        PLAYERS.flatMap((id) => {
          const zone = zones[id];
          return zone
            ? { tag: "deployment.zone", player: players[id], edge: word("edge")(zone.edge), depth: zone.depth }
            : [];
        }),
    ],
    rules: ["kind.setting", (rules) => Object.entries(rules).map(([key, value]) => pair(word("setting")(key), value))],
  };
  const pool: Telling<Pool> = {
    ...{ leaderless: ["setting.lossOfLieutenant"], retreating: ["setting.retreatWithdraws"] },
    ...{ groups: ["change.regular"], lieutenant: ["change.lieutenant"] },
    ...{ irregular: ["change.irregular", names], impetuous: ["change.impetuous", names] },
  };
  return { sheet, mission, pool };
}
