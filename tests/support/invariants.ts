import { piecesIn } from "../../src/dice/fact.ts";
import { impossibilitiesIn } from "./campaign-player.ts";

// What must hold after any step, worked out apart from the games' own code. Each check lists what is wrong.

const faultsAmong = (who, faults) =>
  Object.keys(faults)
    .filter((fault) => faults[fault])
    .map((fault) => `${who} ${fault}`);

const sum = (values) => values.reduce((total, value) => total + value, 0);

const apart = (a, b) => Math.hypot(a[0] - b[0], a[1] - b[1]);

const turnOf = (a, b, c) => Math.sign((b[0] - a[0]) * (c[1] - a[1]) - (b[1] - a[1]) * (c[0] - a[0]));

const crosses = (a, b, { from, to }) =>
  turnOf(a, b, from) * turnOf(a, b, to) < 0 && turnOf(from, to, a) * turnOf(from, to, b) < 0;

function fromWall({ from, to }, at) {
  const [dx, dy] = [to[0] - from[0], to[1] - from[1]];
  const share = Math.max(0, Math.min(1, ((at[0] - from[0]) * dx + (at[1] - from[1]) * dy) / (dx * dx + dy * dy)));
  return apart(at, [from[0] + share * dx, from[1] + share * dy]);
}

const isWithin = (outline, at) =>
  outline.filter((from, place) => crosses(at, [-1e4, -1e4 + 0.37], { from, to: outline[(place + 1) % outline.length] }))
    .length %
    2 ===
  1;

/** The corners of a room with no way in or out, which the small maps have. */
export const CELL = [
  [44, 26],
  [52, 26],
  [52, 34],
  [44, 34],
];

const tokenIn = ({ map }, id) => map?.tokens.find((token) => token.id === id);

const movedTokens = (before, after) =>
  (after.map?.tokens ?? []).filter(({ id, at }) => String(tokenIn(before, id)?.at) !== String(at));

/** `walls` are those that stand, and `bases` the tokens that take room, each with its floor. */
function placingFaults(token, map, walls, bases) {
  const { id, at, size, floor } = token;
  return faultsAmong(`token ${id}`, {
    "is off the map": at[0] < 0 || at[1] < 0 || at[0] > map.width || at[1] > map.height,
    "stands on a wall": walls.some((wall) => (wall.floor ?? floor) === floor && fromWall(wall, at) < 0.45 * size),
    "stands on another": bases.some(
      (other) => other.id !== id && other.floor === floor && apart(other.at, at) < 0.45 * (size + other.size),
    ),
  });
}

/** Whoever is hurt, healed or felled is named in the step. */
function untold(game, before, after, { title, story, outcome }) {
  const named = piecesIn([title, outcome, ...story.map(({ about }) => about)]);
  return game.pieces(after).flatMap((piece) => {
    const was = game.pieces(before).find(({ id }) => id === piece.id);
    if (!was) return [];
    const [then, now] = [game.standingOf(was, before), game.standingOf(piece, after)];
    const changed = then.harm !== now.harm || then.down !== now.down;
    return changed && !named.includes(piece.id) ? [`piece ${piece.id} changed without a word`] : [];
  });
}

const ordersIn = ({ groups, irregular, impetuous, lieutenant }) =>
  sum(groups) + irregular.length + impetuous.length + Number(lieutenant);

const isThere = ({ condition }) => condition === "up" || condition === "unconscious";

function wallsIn({ map, pieces }) {
  return map.walls.filter((wall) => {
    const piece = pieces.find(({ id }) => id === wall.piece);
    return wall.kind !== "screen" && (piece ? isThere(piece) && !piece.open : !wall.open);
  });
}

const ROOMLESS = ["building", "watchtower", "mine", "minefield", "small-object"];

function campaignMapFaults(before, after, command) {
  const { map, pieces, order } = after;
  if (!map) return [];
  const standing = pieces.filter((piece) => isThere(piece) && !piece.inside && !ROOMLESS.includes(piece.kind));
  const bases = standing.flatMap(({ id, floor, marker }) => {
    const token = tokenIn(after, id);
    return token ? [{ ...token, floor, size: marker ? 2.5 : token.size }] : [];
  });
  const moved = bases.filter(({ id }) => movedTokens(before, after).some((token) => token.id === id));
  const walks = [...(command.deeds ?? []), { ...command, by: command.id }].filter(
    ({ path, skill }) => path && !["jump", "climb", "slide"].includes(skill),
  );
  const through = walks.flatMap(({ by, path }) => {
    const { floor } = before.pieces.find(({ id }) => id === by);
    const solid = wallsIn(before).filter((wall) => wall.kind !== "low" && (wall.floor ?? floor) === floor);
    const isThrough = path.slice(1).some((to, leg) => solid.some((wall) => crosses(path[leg], to, wall)));
    return isThrough ? [`piece ${by} went through a wall`] : [];
  });
  const walkers = standing.filter((piece) => !order && piece.mov && tokenIn(after, piece.id));
  const astray = walkers.flatMap(({ id, name, terrain, building, floor }) => {
    const around = map.zones.filter(({ outline }) => isWithin(outline, tokenIn(after, id).at));
    const ground = around.findLast(({ kind }) => kind !== "building" && kind !== "minefield")?.kind ?? "open";
    const house = around.findLast(({ kind, piece }) => kind === "building" && piece)?.piece;
    const isHoused = pieces.find((piece) => piece.id === building)?.kind === "building";
    return faultsAmong(name, {
      [`has ${terrain} on its sheet, and stands in ${ground}`]: terrain !== ground,
      "is in a building that its sheet does not name": house && house !== building,
      "is outside the building that its sheet names": isHoused && house !== building,
      "stands in the air": floor > 0 && !building,
    });
  });
  return [...moved.flatMap((token) => placingFaults(token, map, wallsIn(after), bases)), ...through, ...astray];
}

function campaignFaults(before, after, command) {
  const declared = [...(command.deeds ?? []), ...(command.aros ?? [])];
  const actors = declared.map(({ by }) => before.pieces.find(({ id }) => id === by));
  const isSameTurn = before.turn === after.turn && before.active === after.active;
  const cost =
    command.type === "order" && command.source !== "free"
      ? 1
      : ["skip-impetuous", "appoint", "rally"].includes(command.type)
        ? 2
        : 0;
  return [
    ...impossibilitiesIn(after),
    ...faultsAmong("the game", {
      "let the fallen act": actors.some(({ condition }) => condition !== "up" && condition !== "away"),
      "miscounted orders": isSameTurn && ordersIn(before.pool) - ordersIn(after.pool) !== cost && cost < 2,
      "lost a piece": before.pieces.some(({ id }) => !after.pieces.some((piece) => piece.id === id)),
    }),
    ...campaignMapFaults(before, after, command),
  ];
}

const cartridgesOf = ({ weapons }) => sum(weapons.map(({ loaded, spare }) => loaded + spare));

function firefightFaults(before, after, command, game) {
  const { shooter, shooters = [], thrower } = command;
  const actors = [shooter, ...(command.type === "volley" ? shooters : []), thrower?.id];
  const isDown = (one, state) => game.standingOf(one, state).down;
  const sheets = after.characters.flatMap((now) => {
    const was = before.characters.find(({ id }) => id === now.id) ?? now;
    const spent = cartridgesOf(was) - cartridgesOf(now);
    const [from, to] = [tokenIn(before, now.id), tokenIn(after, now.id)];
    const isCarried = command.type === "map-drawn";
    return faultsAmong(now.name, {
      "acted while down": actors.includes(now.id) && isDown(was, before),
      "gained cartridges": spent < 0,
      "lost cartridges without firing": spent > 0 && !actors.includes(now.id),
      "has more cartridges than its magazine holds": now.weapons.some(({ loaded, capacity }) => loaded > capacity),
      "healed by itself": now.wounds < was.wounds && command.type !== "edit",
      "went through a wall": from && to && !isCarried && isWithin(CELL, from.at) !== isWithin(CELL, to.at),
      "moved while down": from && !isCarried && isDown(was, before) && String(from.at) !== String(to?.at),
    });
  });
  const bases = after.map?.tokens.filter(({ id }) =>
    after.characters.some((one) => one.id === id && !isDown(one, after)),
  );
  const moved = movedTokens(before, after).filter((token) => bases.includes(token));
  const walls = after.map?.walls.filter(({ open }) => !open);
  return [...sheets, ...moved.flatMap((token) => placingFaults(token, after.map, walls, bases))];
}

function roadFaults({ sheet: was }, { sheet: now }, command, _, step) {
  const spent = (supply) => (was.supplies[supply] ?? 0) - (now.supplies[supply] ?? 0);
  const isFought = command.type === "round";
  const hasChanged = JSON.stringify(was.scores) !== JSON.stringify(now.scores);
  const { encounter } = now;
  const position = encounter && !encounter.ending ? encounter.positions.at(-1) : undefined;
  const points = now.scores[encounter?.terms.kind === "vehicle" ? "armour" : "stamina"];
  return faultsAmong("the hero", {
    "has a score out of bounds": Object.values(now.scores).some(
      ({ current, initial }) => current < 0 || current > initial,
    ),
    "gained supplies": command.type !== "set-supply" && Object.keys(now.supplies).some((supply) => spent(supply) < 0),
    "miscounted rockets": isFought && spent("rockets") !== Number(command.rocket),
    "fought on when dead": (isFought || command.type === "finish") && was.scores.stamina.current === 0,
    "changed without a word": hasChanged && !step.outcome && step.story.length === 0 && command.type !== "set-score",
    "has other points in the fight than on the sheet": isFought && position && position.hero !== points.current,
  });
}

const CHECKS = { campaign: campaignFaults, firefight: firefightFaults, road: roadFaults };

export function faultsAfter(game, before, after, command, step) {
  const silent = game.id === "road" ? [] : untold(game, before, after, step);
  return [...CHECKS[game.id](before, after, command, game, step), ...silent];
}
