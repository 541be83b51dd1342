import { expect } from "vitest";
import { GeneratorDice } from "../../src/dice/generator.ts";
import { MemoryLedger } from "../../src/engine/memory-ledger.ts";
import { Session } from "../../src/engine/session.ts";
import { printGame } from "../../src/formats/save/print.ts";
import { readSave } from "../../src/formats/save/read.ts";
import { SharedTable } from "../../src/table/table.ts";

// Two ways for more than one screen to play one game. Both take the shared table's actions.

const copied = (value) => JSON.parse(JSON.stringify(value));

/** The game after it has been exported, then imported. */
async function throughFile(game, tail) {
  const { games } = await readSave("game.json", Buffer.from(printGame({ game: game.id, name: "", ...tail })));
  return games[0];
}

const ACTIONS = {
  run: (session, { command, roller }) => session.run(command, roller),
  face: (session, { face }) => session.giveFace(face),
  count: (session, { successes }) => session.giveCount(successes),
  answer: (session, { answer, roller }) => session.giveAnswer(answer, roller),
  "roll-rest": (session) => session.rollTheRest(),
  "take-back": (session) => session.takeBackFace(),
  cancel: (session) => session.cancel(),
  undo: (session) => session.undo(),
  redo: (session) => session.redo(),
};

/** Two tabs of one browser. */
export class Tabs {
  constructor(game, entries, whim, seed) {
    Object.assign(this, { game, whim, generator: new GeneratorDice(seed) });
    this.#open({ entries });
  }

  #open(tail) {
    this.ledger = new MemoryLedger(tail);
    this.tabs = [0, 1].map(() => new Session(this.game, this.ledger, { generator: this.generator }));
  }

  saved() {
    return this.ledger.read(0);
  }

  async reload() {
    this.#open(await throughFile(this.game, await this.saved()));
  }

  async #fresh() {
    const tab = this.whim.pick(this.tabs);
    await tab.refresh();
    return tab;
  }

  async waiting() {
    return (await this.#fresh()).snapshot().waiting;
  }

  /** The refusal, if there is one. */
  async act(action) {
    const tab = await this.#fresh();
    await ACTIONS[action.type](tab, action);
    const { refused } = tab.snapshot();
    if (refused) await tab.cancel();
    return refused?.reason;
  }

  async expectShown(state) {
    for (const tab of this.tabs) {
      await tab.refresh();
      expect(tab.snapshot().state).toEqual(state);
    }
  }
}

/** A shared table, with a game master and the players at `places`. */
export class Seats {
  #sent = 0;

  constructor(game, entries, places, seed) {
    const seats = [{ name: "", role: "gm" }, ...places].map((place, id) => ({ ...place, id: `${id}`, token: `${id}` }));
    const arrangement = { realDice: true, seats, veils: { usual: "shown", byId: {} } };
    Object.assign(this, { game, arrangement, gm: seats[0], players: seats.slice(1), dice: new GeneratorDice(seed) });
    this.#open({ game: game.id, name: "", entries });
  }

  #open(saved) {
    const around = { dice: this.dice, write: async () => {} };
    this.table = new SharedTable(this.game, { saved, arrangement: this.arrangement, ids: [] }, around);
  }

  saved() {
    return this.table.saved();
  }

  async reload() {
    this.#open(await throughFile(this.game, await this.saved()));
  }

  async #viewFrom(seat) {
    await this.table.listing();
    return this.table.view(seat, { edition: "", from: 0 });
  }

  async waiting() {
    return (await this.#viewFrom(this.gm)).waiting;
  }

  async #send(seat, action) {
    const { at } = await this.#viewFrom(seat);
    return this.table.act(seat.id, { id: `${++this.#sent}`, at, action: copied(action) });
  }

  /** By the first player who may, with the game master's consent if it takes that; or else by the game master. */
  async act(action, players = this.players) {
    for (const seat of [...players, this.gm]) {
      let reply = await this.#send(seat, action);
      if (reply.reason?.tag === "table.not-yours") continue;
      if (reply.status === "asked") {
        const request = (await this.#viewFrom(this.gm)).requests.find(({ stands }) => stands === "yours-to-answer");
        reply = await this.#send(this.gm, { type: "consent", request: request.id, agreed: true });
      }
      return reply.reason;
    }
    throw new Error("Not even the game master may do it");
  }

  async expectShown(state) {
    for (const seat of [this.gm, ...this.players]) {
      const known = seat === this.gm ? state : this.game.view(state, { ...seat, veilOf: () => "shown" });
      expect(copied((await this.#viewFrom(seat)).state)).toEqual(copied(known));
    }
  }
}
