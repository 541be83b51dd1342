import type { Detail, Fact } from "../dice/fact.ts";
import { item } from "../dice/fact.ts";
import { InputError } from "../dice/input-error.ts";
import type { CampaignState, Order } from "../games/campaign/index.ts";
import {
  completed,
  declare,
  deedFrom,
  measured,
  measureTold,
  newOrder,
  pieceOf,
  tokenFor,
  whoIs,
  withContacts,
} from "../games/campaign/index.ts";
import type { CampaignCommand, Contact, StoredDeed } from "../stored/campaign/schema.ts";

// What a declaration says against the map, or adds to a roll. The other player must agree to it.

interface Step {
  readonly deeds: readonly StoredDeed[];
  readonly contacts?: readonly Contact[];
}

const NOTHING: Fact = { tag: "change.not-met" };

const against = (given: Detail, found: Detail): Fact[] =>
  JSON.stringify(given) === JSON.stringify(found) ? [] : [{ tag: "change.against-map", given, found }];

function deedCorrections(state: CampaignState, deed: StoredDeed): Fact[] {
  const self = pieceOf(state, deed.by);
  const who = whoIs(self);
  const { modifier } = deed;
  const added = modifier ? [{ tag: "change.modifier", who, modifier }] : [];
  if (!tokenFor(state, self)) return added;
  const unsaid = { splash: undefined, clearance: undefined, through: undefined, distance: undefined };
  const found: StoredDeed = completed(state, deedFrom({ ...deed, ...unsaid }));
  const given: StoredDeed = completed(state, deedFrom(deed));
  const names = (ids: readonly number[]): Fact[] =>
    ids.toSorted((a, b) => a - b).map((id) => whoIs(pieceOf(state, id)));
  const told = ({ splash = [], clearance, through = [], distance }: StoredDeed): Fact[] => [
    { tag: "change.splash", who, caught: splash.length > 0 ? names(splash) : "—" },
    { tag: "change.clearance", who, clearance: clearance ?? "—" },
    { tag: "change.through", who, zones: through.length > 0 ? through.map((id) => ({ tag: `terrain.${id}` })) : "—" },
    // With no path, only the players can say how far a model climbs or slides.
    { tag: "change.distance", who, distance: (deed.path && distance) ?? "—" },
  ];
  return [...added, ...told(given).flatMap((fact, place) => against(fact, item(told(found), place)))];
}

function contactCorrections(state: CampaignState, order: Order, { deeds, contacts }: Step): Fact[] {
  // A model that does nothing more meets nobody new.
  if (!contacts || !state.map || (deeds.length === 0 && contacts.length === 0)) return [];
  const byPair = (later: readonly Contact[]): Map<string, Contact> =>
    new Map(
      withContacts(order, later)
        .contacts.filter(({ by }) => tokenFor(state, pieceOf(state, by)))
        .map((contact) => [`${contact.by} ${contact.with}`, contact]),
    );
  const [given, found] = [byPair(contacts), byPair(measured(state, order, { deeds }).contacts)];
  const told = (contact: Contact | undefined): Fact => (contact ? measureTold(state, contact) : NOTHING);
  return [...new Set([...given.keys(), ...found.keys()])].flatMap((pair) =>
    against(told(given.get(pair)), told(found.get(pair))),
  );
}

const stepCorrections = (state: CampaignState, order: Order, step: Step): Fact[] => [
  ...contactCorrections(state, order, step),
  ...step.deeds.flatMap((deed) => deedCorrections(state, deed)),
];

function correctionsIn(command: CampaignCommand, state: CampaignState): Fact[] {
  if (command.type === "react") return command.aros.flatMap((deed) => deedCorrections(state, deed));
  if (command.type === "second") return state.order ? stepCorrections(state, state.order, command) : [];
  if (command.type !== "order") return [];
  const { rest, ...opening } = command;
  const actors = command.deeds.map(({ by }) => by);
  const first = stepCorrections(state, newOrder(command.source, actors), command);
  if (!rest) return first;
  const opened = declare(state, opening).state;
  return opened.order ? [...first, ...stepCorrections(opened, opened.order, rest)] : first;
}

/** Nothing if the game refuses to read the command in this state. */
export function campaignCorrections(command: CampaignCommand, state: CampaignState): Fact[] | undefined {
  try {
    return correctionsIn(command, state);
  } catch (error) {
    if (error instanceof InputError) return undefined;
    throw error;
  }
}
