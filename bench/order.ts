import { GeneratorDice } from "../src/dice/generator.ts";
import { playQuietly } from "../src/engine/playing.ts";
import { campaign } from "../src/games/campaign/game.ts";
import type { CampaignState } from "../src/games/campaign/model/state.ts";
import type { CampaignCommand } from "../src/stored/campaign/schema.ts";
import type { Subject } from "./figure.ts";
import { againstSampling } from "./sampling.ts";
import { OPENING, orderUnder, SIDE, shot } from "./skirmish.ts";

export const subject: Subject = {
  title: "An order against rifles: its exact odds",
  against: "Sampled, ±0.1%",
  *measure() {
    const dice = new GeneratorDice(1);
    const play = (state: CampaignState, command: CampaignCommand): CampaignState =>
      playQuietly(campaign, state, command, dice);
    const split = { ...shot(1, SIDE + 1), shots: [1, 2, 3].map((foe) => ({ target: SIDE + foe, dice: 1 })) };
    const orders = {
      ...Object.fromEntries(
        [1, 2, 3, 4].map((count) => [`a burst, under ${count} ARO${count > 1 ? "s" : ""}`, orderUnder(count)]),
      ),
      "a dodge, under 4 AROs": orderUnder(4, { by: 1, skill: "dodge" }),
      "a burst on three, under 4 AROs": orderUnder(4, split),
    };
    for (const [name, commands] of Object.entries(orders)) {
      const state = [...OPENING, ...commands.slice(0, -1)].reduce(play, campaign.start);
      yield { name, ...againstSampling(campaign, state, commands.slice(-1)) };
    }
  },
};
