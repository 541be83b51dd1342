import { piece } from "../campaign.ts";
import { campaignWith } from "../random-tables.ts";

const duel = (weapons, trait) => ({
  make: () =>
    campaignWith([
      piece(1, "trooper", "a", { weapons, traits: [trait], engaged: [2] }),
      piece(2, "trooper", "b", { weapons: ["knife"], arm: 4, engaged: [1] }),
    ]),
  about: /"by":1,"skill":"melee"/,
});

export default {
  "a poisoned blade": duel(["cc-weapon"], "poison"),
  "two CC weapons": duel(["ap-cc-weapon", "exp-cc-weapon"], "two-weapons"),
};
