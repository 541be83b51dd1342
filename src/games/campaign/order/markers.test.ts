import { describe, expect, test } from "vitest";
import { contact, piece, tableOf } from "../../../../tests/support/campaign.ts";
import { adviceFor } from "../../../../tests/support/campaign-advice.ts";
import {
  conditions,
  does,
  order,
  ours,
  playOut,
  react,
  second,
  shoots,
  targetsIn,
  theirs,
} from "../../../../tests/support/campaign-core.ts";
import { tagsOf } from "../../../../tests/support/game-driver.ts";
import { newOrder } from "../model/deed.ts";

const at = (range, more = {}) => [contact(1, 2, range, more)];
const hidden = { marker: 1, traits: ["camouflage"] };

describe("markers", () => {
  test("a marker cannot be attacked until discovered, on WIP with range and -3", async () => {
    const game = await tableOf([ours(1), theirs(2, hidden)]);
    expect(await game.refusal(order(shoots(1, 2), at(15)))).toBe("refusal.marker");
    const step = await playOut(game, order(does(1, "discover", 2), at(15)), [], [13]);
    expect(targetsIn(step)).toEqual([13]);
    expect([game.piece(2).marker, step.reveals]).toEqual([0, true]);
  });

  test("the news of a marker that is turned up is who it was, and not what it had all along", async () => {
    const game = await tableOf([ours(1), theirs(2, { ...hidden, terrain: "forest" })]);
    const step = await playOut(game, order(does(1, "discover", 2), at(15)), [], [1]);
    expect(step.outcome.news).toMatchObject([{ who: { piece: 2 }, status: [{ tag: "status.revealed" }] }]);
  });

  test("a TO marker is at -6, and a model has one try at it each turn", async () => {
    const game = await tableOf([ours(1), theirs(2, { marker: 1, traits: ["to-camouflage"] })]);
    const look = order(does(1, "discover", 2), at(30, { behind: true }));
    await game.play(look);
    // It is asked though it faces away, since passing over it would tell that it has no 360° visor.
    expect(await game.refusal(react(does(2, "alert")))).toBe("refusal.no-aro");
    await game.play(react());
    expect(await game.refusal(second(does(1, "discover", 2)))).toBe("refusal.baffled");
    expect(targetsIn(await game.play(second(), [8]))).toEqual([7]);
    expect(await game.refusal(look)).toBe("refusal.baffled");
    for (const _ of "ab") await game.play({ type: "end-turn" });
    await game.play(look);
  });

  test("a marker stays hidden while it only moves, and a roll reveals it", async () => {
    const game = await tableOf([ours(1, hidden)]);
    await playOut(game, order(does(1, "move")));
    expect(game.piece(1).marker).toBe(1);
    await playOut(game, order(does(1, "climb")), [], [1]);
    expect(game.piece(1).marker).toBe(0);
  });

  test("returning to camouflage takes an order out of sight", async () => {
    const game = await tableOf([ours(1, { traits: ["camouflage"] }), theirs(2)]);
    expect(await game.refusal(order(does(1, "camouflage"), at(30)))).toBe("refusal.watched");
    await playOut(game, order(does(1, "camouflage"), at(30, { sight: false })));
    expect(game.piece(1).marker).toBe(1);
  });

  test("enemies may hold their ARO for a marker's second skill", async () => {
    const game = await tableOf([ours(1, hidden), theirs(2)]);
    await game.play(order(does(1, "move"), at(30)));
    await game.play(react());
    await game.play(second(shoots(1, 2)));
    await game.play(react(shoots(2, 1)), [20, 20, 20, 11]);
    expect(game.piece(1).condition).toBe("unconscious");
  });
});

describe("first strike", () => {
  const ambush = order(shoots(1, 2), at(30));

  test("it is unopposed, and a victim who falls never answers", async () => {
    const game = await tableOf([ours(1, hidden), theirs(2)]);
    await playOut(game, ambush, [shoots(2, 1)], [2, 20, 20, 1]);
    expect(conditions(game, 1, 2)).toEqual(["up", "unconscious"]);
  });

  test("a victim who is still standing answers with a normal roll", async () => {
    const game = await tableOf([ours(1, hidden), theirs(2)]);
    await playOut(game, ambush, [shoots(2, 1)], [12, 20, 20, 20, 2, 1, 1]);
    expect(conditions(game, 1, 2)).toEqual(["unconscious", "up"]);
  });

  test("a victim who is still standing may dodge away afterward", async () => {
    const game = await tableOf([ours(1, hidden), theirs(2)]);
    expect(tagsOf(await playOut(game, ambush, [does(2, "dodge")], [20, 20, 20, 4]))).toContain("campaign.dodges-away");
  });

  test("a victim who is glued by it never answers", async () => {
    const game = await tableOf([ours(1, { ...hidden, weapons: ["adhesive-launcher"] }), theirs(2)]);
    await playOut(game, order(shoots(1, 2, "adhesive-launcher"), at(30)), [shoots(2, 1)], [2, 20]);
    expect(game.piece(2).glued).toBe(true);
  });

  test("Sixth Sense 2 cancels it, and answers face to face even from behind", async () => {
    const game = await tableOf([ours(1, hidden), theirs(2, { traits: ["sixth-sense-2"] })]);
    await playOut(game, order(shoots(1, 2), at(30, { behind: true })), [shoots(2, 1)], [2, 20, 20, 9, 1]);
    expect(conditions(game, 1, 2)).toEqual(["unconscious", "up"]);
  });
});

describe("secrets", () => {
  const UNDER = [
    theirs(2, { ...hidden, name: "Ghost" }),
    theirs(2, {
      marker: 1,
      traits: ["mimetism", "camouflage", "hacker", "heavy-infantry"],
      arm: 5,
      wounds: 2,
      left: 1,
      weapons: ["hmg"],
    }),
    theirs(2, { marker: 1, traits: ["camouflage", "odd", "remote"], body: "machine", disabled: true }),
    piece(2, "mine", "b", { marker: 1 }),
  ];
  const jack = ours(1, {
    traits: ["hacker", "doctor", "engineer", "minesweeper"],
    weapons: ["rifle", "chain-rifle", "grenades"],
  });

  /** All that the other player is shown while trying everything on the marker. */
  async function shown(secret) {
    const game = await tableOf([jack, secret, theirs(3)]);
    const seen = [];
    for (const range of [0, 10]) {
      const contacts = [...at(range), contact(1, 3, 12)];
      seen.push(adviceFor(game.state, newOrder("pool", [1], contacts), 1, { skill: "shoot", splash: [2] }));
      for (const skill of [
        "shoot",
        "melee",
        "speculative",
        "doctor",
        "engineer",
        "immobilise",
        "anti-hacker",
        "take-mines",
      ]) {
        await game.refusal(order(does(1, skill, 2, { weapon: "grenades" }), contacts));
        seen.push(game.session.snapshot().refused.reason);
      }
    }
    const from = game.session.journal.entries.length;
    await playOut(game, order(does(1, "discover", 2), at(10)), [], [20]);
    await playOut(game, order(does(1, "intuitive", 2, { weapon: "chain-rifle" }), at(10)), [], [20]);
    return [seen, game.session.journal.entries.slice(from).map(({ title, story, outcome }) => [title, story, outcome])];
  }

  test("advice, refusals and the journal are the same whatever lies under a marker", async () => {
    const [first, ...others] = await Promise.all(UNDER.map(shown));
    expect(JSON.stringify(first)).not.toContain("Ghost");
    for (const other of others) expect(other).toEqual(first);
  });

  test("a marker's own orders name neither it nor its weapons", async () => {
    const game = await tableOf([ours(1, { ...hidden, name: "Ghost" }), theirs(2)]);
    await playOut(
      game,
      order(does(1, "swap-magazine", 0, { weapon: "rifle" }), at(30)),
      [does(2, "discover", 1)],
      [20],
    );
    await playOut(game, order(does(1, "prone")));
    const told = game.session.journal.entries.map(({ title, story, outcome }) => [title, story, outcome]);
    expect(JSON.stringify(told)).not.toMatch(/Ghost|rifle/);
  });

  test("the landing place is told only when the shuttle lands", async () => {
    const game = await tableOf([ours(1), piece(2, "beacon", "none"), piece(3, "rescue-shuttle", "a")], {
      defender: "a",
    });
    const told = () =>
      JSON.stringify(game.session.journal.entries.map(({ title, story, outcome }) => [title, story, outcome]));
    await playOut(game, order(does(1, "operate", 2), at(0)), [], [{ answer: 0 }]);
    await game.play({ type: "landing", place: "Old quarry" });
    await game.refusal({ type: "landing", place: "Roof" });
    expect(JSON.stringify(game.session.snapshot().refused.reason)).not.toContain("quarry");
    for (const _ of "ab") await game.play({ type: "end-turn" });
    expect(told() + JSON.stringify(adviceFor(game.state, newOrder("free", [3], []), 3))).not.toContain("quarry");
    await playOut(game, order(does(3, "land"), [], "free"));
    expect(told()).toContain("Old quarry");
  });
});
