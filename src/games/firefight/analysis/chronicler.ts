import { type Detail, isFact } from "../../../dice/fact.ts";
import { type Act, type Chronicler, toldIn } from "../../../engine/past/chronicle.ts";
import type { Character, FirefightEvent } from "../../../stored/firefight.ts";
import { firefight } from "../game.ts";
import { conditionOf } from "../model/casualties.ts";
import { sidesAtWar } from "../model/parties.ts";
import type { FirefightState } from "../model/state.ts";
import { roundOf } from "../turn/turns.ts";

const ATTACKS = ["firefight.shoots", "firefight.volley", "firefight.throws"];
const ACTS = [
  ...ATTACKS,
  "firefight.lays-fire",
  "firefight.takes-aim",
  "firefight.reloads",
  "firefight.crosses",
  "firefight.advances",
];
/** Anything else before the first of these only lays the table. */
const OPENINGS = [...ACTS, "firefight.goes-off", "firefight.run-round"];

/** A long list names only its first. The dice of a volley name the others. */
const namedIn = (who: Detail): readonly Detail[] =>
  Array.isArray(who) ? who : [isFact(who) && who.tag === "firefight.and-others" ? who.who : who];

export const firefightChronicler: Chronicler<FirefightState, Character> = {
  game: firefight,
  opens: ({ title }) => OPENINGS.includes(title.tag),
  clears: ({ title, events }) =>
    title.tag === "firefight.new-fight" ||
    (events as readonly FirefightEvent[]).some(({ type }) => type === "scene-opened"),
  // Older games ran their rounds under fire apart from the turn order's.
  turnOf: (before, after) =>
    after.clock.round > before.clock.round && after.round === before.round
      ? { tag: "replay.run-round", round: after.clock.round }
      : { tag: "replay.round", round: roundOf(before) },
  campsOf(pieces) {
    const atWar = sidesAtWar(pieces);
    return [...new Set(pieces.map(({ side }) => side))].map((side) => ({
      name: side || { tag: "replay.no-side" },
      pieces: pieces.filter((one) => one.side === side),
      // Runners under fire may be all that there is.
      fights: atWar.has(side) || atWar.size === 0,
    }));
  },
  actsIn(step): Act[] {
    const { title } = step;
    if (!ACTS.includes(title.tag)) return [];
    const by = [...namedIn(title.who), ...toldIn(step, "firearms.attack").map(({ who }) => who)];
    return [{ by, ...(ATTACKS.includes(title.tag) && { at: [] }) }];
  },
  isAside: ({ title }) => title.tag === "firefight.next-turn",
  fateOf(character, state) {
    const { wounds, pain, impacts, veiled } = character;
    const fate = [
      ...conditionOf(character, state),
      ...(wounds > 0 ? [{ tag: "report.wounds", count: wounds }] : []),
      ...(pain > 0 ? [{ tag: "report.pain", count: pain }] : []),
      ...(impacts > 0 ? [{ tag: "report.impacts", count: impacts }] : []),
    ];
    return fate.length > 0 ? fate : [{ tag: veiled ? "report.standing" : "health.unhurt" }];
  },
};
