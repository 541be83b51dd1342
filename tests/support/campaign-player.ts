import { expect } from "vitest";
import { GeneratorDice } from "../../src/dice/generator.ts";
import { newOrder, withContacts } from "../../src/games/campaign/model/deed.ts";
import { engagedWith, isModel } from "../../src/games/campaign/model/piece.ts";
import { findPiece, isOnTable, sideOf } from "../../src/games/campaign/model/pieces.ts";
import { refusalOf } from "../../src/games/campaign/order/legality.ts";
import { legalDeeds, reactorsTo } from "../../src/games/campaign/order/options.ts";
import { moveOf } from "../../src/games/campaign/skills/skill.ts";
import { dutiesOf } from "../../src/games/campaign/turn/duties.ts";
import { rushing, sourcesFor } from "../../src/games/campaign/turn/pool.ts";
import { contact } from "./campaign.ts";

const RANGES = [0, 0, 0, 3, 8, 15, 20, 25, 45, 70, 130];

/** This player measures for itself, so the map has no say in who is under a template. */
const alone = (deed) => (deed?.weapon ? { ...deed, splash: [] } : deed);

/** Chooses at random among what the game offers. `consider` sees each choice before it is made. */
export class RandomPlayer {
  readonly #dice;
  readonly #consider;

  constructor(seed, consider = (..._) => {}) {
    this.#dice = new GeneratorDice(seed);
    this.#consider = consider;
  }

  below = (count) => (count > 1 ? this.#dice.face(count) - 1 : 0);
  oneIn = (count) => this.below(count) === 0;
  pick = (values) => values[this.below(values.length)];

  contacts(state, actors) {
    const present = state.pieces.filter(({ condition }) => condition !== "away" && condition !== "gone");
    const others = Array.from({ length: this.below(6) }, () => this.pick(present)).filter(Boolean);
    return actors.flatMap((by) =>
      others.map(({ id }) =>
        contact(by, id, this.pick(RANGES), {
          sight: !this.oneIn(5),
          across: this.pick(["open", ...state.mission.terrain]),
          ...Object.fromEntries(
            ["behind", "cover", "covered", "walled", "linked", "passing", "friendCaught"].map((flag) => [
              flag,
              this.oneIn(5),
            ]),
          ),
        }),
      ),
    );
  }

  /** Each skill is as likely as another, save that aimed ones are favoured and leaving the table is rare. */
  deed(state, order, piece) {
    this.#consider(state, order, piece.id);
    const listed = legalDeeds(state, order, piece);
    // Listing skips the checks that its own deeds cannot fail, which a declared deed goes through.
    const refused = listed.filter((deed) => refusalOf(moveOf(state, order, deed)));
    if (refused.length > 0) throw new Error(`Listed, and refused: ${JSON.stringify(refused)}`);
    const legal = listed.filter(({ skill }) => skill !== "leave" || this.oneIn(10));
    const aimed = legal.filter(({ target }) => target);
    const deeds = aimed.length > 0 && this.oneIn(2) ? aimed : legal;
    const skill = this.pick([...new Set(deeds.map((deed) => deed.skill))]);
    return alone(this.pick(deeds.filter((deed) => deed.skill === skill)));
  }

  /** The first actor's deed, and the like of it for the others. Nothing if one of them cannot follow. */
  #deeds(state, order) {
    const [lead, ...others] = order.actors.map((id) => findPiece(state, id));
    const deed = this.deed(state, order, lead);
    const like = ({ skill, target }) => skill === deed?.skill && target === deed.target;
    const deeds = [deed, ...others.map((piece) => alone(this.pick(legalDeeds(state, order, piece).filter(like))))];
    return deeds.every(Boolean) ? deeds : [];
  }

  #order(state, actors) {
    const source = this.pick(sourcesFor(state, actors));
    const ids = actors.map(({ id }) => id);
    const contacts = this.contacts(state, ids);
    const deeds = source ? this.#deeds(state, newOrder(source, ids, contacts)) : [];
    return deeds.length > 0 ? { type: "order", source, deeds, contacts } : undefined;
  }

  #goOn(state, order) {
    if (order.stage === "aros") {
      const eager = reactorsTo(state, order).filter(() => !this.oneIn(4));
      return { type: "react", aros: eager.flatMap((piece) => this.deed(state, order, piece) ?? []) };
    }
    const contacts = this.oneIn(3) ? this.contacts(state, order.actors) : [];
    return { type: "second", contacts, deeds: this.oneIn(5) ? [] : this.#deeds(state, withContacts(order, contacts)) };
  }

  /** A command that the game must accept. */
  next(state) {
    if (state.order) return this.#goOn(state, state.order);
    if (state.rescue === "called" && !state.landing) return { type: "landing", place: "Old quarry" };
    const duty = this.pick(dutiesOf(state));
    const able = duty
      ? [duty.piece]
      : state.pieces.filter((piece) => sideOf(piece) === state.active && sourcesFor(state, [piece]).length > 0);
    for (let tries = 0; tries < 20 && able.length > 0; tries++) {
      const lead = this.pick(able);
      const followers = state.pieces.filter(
        (piece) => piece.controller === lead.id && piece.traits.includes("synchronised"),
      );
      const partners = this.oneIn(6) ? [this.pick(able), this.pick(able)] : this.oneIn(2) ? followers : [];
      const command = this.#order(state, [...new Set([lead, ...partners])]);
      if (command) return command;
    }
    expect(duty, "a duty that cannot be played").toBeUndefined();
    const [impatient] = rushing(state);
    return impatient && state.phase === "play" ? { type: "skip-impetuous", id: impatient.id } : { type: "end-turn" };
  }
}

/** What can never be true of a piece after legal play. */
export function impossibilitiesIn(state) {
  return state.pieces.flatMap((piece) => {
    const holder = findPiece(state, piece.inside);
    const foes = engagedWith(piece).map((id) => findPiece(state, id));
    const up = piece.condition === "up";
    const faults = {
      "has more wounds than its profile": piece.left < 0 || piece.left > piece.wounds,
      "stands with no wound left":
        up &&
        piece.wounds > 0 &&
        piece.left === 0 &&
        !["no-wound-incapacitation", "dogged"].some((trait) => piece.traits.includes(trait)),
      "is dead with wounds left": piece.condition === "dead" && piece.left > 0,
      "is unconscious on its feet": piece.condition === "unconscious" && !piece.prone && !piece.inside,
      "is an unconscious structure": piece.condition === "unconscious" && piece.body === "structure",
      "is a fallen marker": piece.marker > 0 && ["dead", "unconscious"].includes(piece.condition),
      "shares its marker":
        piece.marker > 0 && state.pieces.some((other) => other !== piece && other.marker === piece.marker),
      "is a marker in close combat": piece.marker > 0 && foes.length > 0,
      "fights while down, or alone": foes.some((foe) => !up || !engagedWith(foe).includes(piece.id)),
      "is held by what is not there": isOnTable(piece) && piece.inside > 0 && !(holder && isOnTable(holder)),
      "is carried by one who is down":
        isOnTable(piece) && !isModel(piece) && holder && isModel(holder) && holder.condition !== "up",
      "drives nothing": piece.driving && isOnTable(piece) && (!up || holder?.kind !== "jeep"),
    };
    return Object.keys(faults)
      .filter((fault) => faults[fault])
      .map((fault) => `${piece.name} ${fault}`);
  });
}
