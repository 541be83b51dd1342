import { piece } from "../campaign.ts";
import { campaignWith } from "../random-tables.ts";
import { eachOf, having, striking } from "../small-tables.ts";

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
  ...eachOf(["martial-arts", "martial-arts-2", "martial-arts-3", "martial-arts-5"], (trait) =>
    striking("cc-weapon", having(trait)),
  ),
  ...eachOf(["martial-arts-4", "natural-born-warrior"], (trait) =>
    striking("cc-weapon", having("martial-arts-3"), having(trait)),
  ),
  ...eachOf(["i-kohl-1", "i-kohl-2", "i-kohl-3"], (trait) => striking("cc-weapon", having(trait))),
};
