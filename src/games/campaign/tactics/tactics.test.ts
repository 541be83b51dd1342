import { readFileSync } from "node:fs";
import { describe, expect, it } from "vitest";
import { contact, piece, tableOf } from "../../../../tests/support/campaign.ts";
import { mapped, metBy, RIVALS, WEST } from "../../../../tests/support/campaign-map.ts";
import { deed, order, shot } from "../../../../tests/support/campaign-orders.ts";
import { wall } from "../../../../tests/support/map.ts";
import { GeneratorDice } from "../../../dice/generator.ts";
import { forecastOf } from "../../../engine/forecast.ts";
import { decide } from "../../../engine/opponent/decide.ts";
import { playOut } from "../../../engine/opponent/self-play.ts";
import { LEVELS } from "../../../engine/opponent/tactics.ts";
import { playQuietly } from "../../../engine/playing.ts";
import { parseScenario } from "../../../formats/scenario/read.ts";
import { RESOLUTION } from "../analysis/resolution-game.ts";
import { tokenFor } from "../board/measure.ts";
import { campaign } from "../game.ts";
import { newOrder, orderWith } from "../model/deed.ts";
import { campaignTactics } from "./tactics.ts";
import { lossesIn } from "./trade.ts";

const think = ({ state }, level = "hard", side = "a") =>
  decide(campaignTactics, state, side, { level, whims: new GeneratorDice(1), only: [1] });

/** The first model's orders, on the app's dice, with no ARO to them. */
async function playFor(game, orders) {
  for (let given = 0; given < orders || game.state.order; ) {
    const { command } = game.state.order?.stage === "aros" ? { command: { type: "react", aros: [] } } : think(game);
    given += Number(command.type === "order");
    await game.roll(command);
  }
}

const laid = (name, change = {}) => {
  const scenario = parseScenario(readFileSync(`scenarios/${name}.yaml`, "utf8"), "en");
  return playQuietly(campaign, campaign.start, { type: "set-up", ...scenario, ...change }, new GeneratorDice(1));
};

describe("the opponent", () => {
  it("judges an exchange to within one point of its exact odds", async () => {
    const { state } = await tableOf([RIVALS[0], piece(2, "trooper", "b", { arm: 3, weapons: ["hmg"] })]);
    for (const [range, cover, aro] of [
      [15, false, shot(2, 1, "hmg")],
      [30, true, shot(2, 1, "hmg")],
      [50, false, deed(2, "dodge")],
    ]) {
      const opened = newOrder("pool", [1], [contact(1, 2, range, { cover })]);
      const whole = orderWith(opened, { first: [shot(1, 2)], aros: [aro] });
      const [guess, { tolls }] = [lossesIn(state, whole), forecastOf(RESOLUTION, state, [whole])];
      for (const id of [1, 2])
        expect(Math.abs((guess.get(id) ?? 0) - (tolls.get(id)?.weakened ?? 0))).toBeLessThan(0.01);
    }
  });

  it("ends its move in cover, and shoots from there", async () => {
    const tokens = [
      [10, 20],
      [45, 26, WEST],
    ];
    const game = await mapped(RIVALS, tokens, { walls: [wall([16, 23], [16, 29], "low")] });
    await game.roll(think(game).command);
    expect(metBy(game, 2)).toMatchObject({ sight: true, covered: true });
    await game.play({ type: "react", aros: [shot(2, 1)] });
    expect(think(game).command.deeds).toMatchObject([shot(1, 2)]);
  });

  it("opens the door that lies between it and its objective", async () => {
    const pieces = [...RIVALS, piece(3, "door", "none"), piece(4, "console", "none")];
    const walls = [wall([20, 0], [20, 17]), wall([20, 17], [20, 23], "door", { piece: 3 }), wall([20, 23], [20, 120])];
    const objectives = [{ text: "Use it", points: 1, side: "a", goal: { type: "use", piece: 4 } }];
    const game = await mapped(pieces, [[10, 20]], { walls, objectives });
    await game.play({ type: "map-drawn", tokens: [{ ...tokenFor(game.state, game.piece(1)), id: 4, at: [28, 20] }] });
    await playFor(game, 2);
    expect([game.piece(3).open, game.state.scored.a]).toEqual([true, [0]]);
  });

  it("dodges a flamethrower that it cannot answer", async () => {
    const game = await tableOf([
      piece(1, "trooper", "a", { weapons: ["heavy-flamethrower"] }),
      piece(2, "trooper", "b", { weapons: ["knife"] }),
    ]);
    await game.play(order(shot(1, 2, "heavy-flamethrower"), [contact(1, 2, 10)]));
    expect(think(game, "normal", "b").command.aros).toMatchObject([deed(2, "dodge")]);
  });

  it.each(LEVELS)("chooses alike whatever a marker hides, at the %s level", async (level) => {
    const against = async (hidden) => {
      const game = await mapped(
        [RIVALS[0], { ...hidden, marker: 1 }],
        [
          [10, 20],
          [40, 20, WEST],
        ],
      );
      return think(game, level).command;
    };
    const sniper = piece(2, "trooper", "b", { bs: 15, weapons: ["sniper-rifle"], traits: ["camouflage"] });
    expect(await against(piece(2, "mine", "b"))).toEqual(await against(sniper));
  });

  it("plays the same game from the same seed, with a map and without", () => {
    for (const start of [laid("first-steps"), laid("first-steps", { map: undefined })]) {
      const contenders = [{ level: "easy" }, { level: "hard" }];
      const [one, again, other] = [5, 5, 6].map((seed) => playOut(campaignTactics, start, { seed, contenders }));
      expect([one.phase, again]).toEqual(["over", one]);
      expect(other).not.toEqual(one);
    }
  });

  it.each(["data-raid", "outbreak", "prison-break"])(
    "plays %s to its end",
    (name) => {
      const end = playOut(campaignTactics, laid(name), {
        seed: 1,
        contenders: [{ level: "normal" }, { level: "normal" }],
      });
      expect(end.phase).toBe("over");
    },
    60_000,
  );
});
