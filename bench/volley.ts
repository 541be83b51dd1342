import { GeneratorDice } from "../src/dice/generator.ts";
import { playQuietly } from "../src/engine/playing.ts";
import { firefight } from "../src/games/firefight/game.ts";
import { issue } from "../src/games/firefight/model/kit.ts";
import type { FirefightCommand } from "../src/stored/firefight.ts";
import type { Subject } from "./figure.ts";
import { againstSampling } from "./sampling.ts";

export const subject: Subject = {
  title: "A volley of six submachine guns in long bursts: its exact odds",
  against: "Sampled, ±0.1%",
  *measure() {
    const sheets = Array.from({ length: 12 }, (_, place) => ({
      name: `Extra ${place}`,
      weapons: [issue("submachine-gun")],
    }));
    const state = playQuietly(firefight, firefight.start, { type: "add", sheets }, new GeneratorDice(1));
    const shooters = [1, 2, 3, 4, 5, 6];
    for (const count of [1, 3, 6]) {
      const targets = shooters.slice(0, count).map((id) => id + shooters.length);
      const commands: FirefightCommand[] = [{ type: "volley", shooters, targets, mode: "long-burst", gmBonus: 0 }];
      yield {
        name: count === 1 ? "on one target" : `on ${count} targets`,
        ...againstSampling(firefight, state, commands),
      };
    }
  },
};
