import { piece } from "../campaign.ts";
import { campaignWith } from "../random-tables.ts";

const duel = (ours, theirs, engaged) => () =>
  campaignWith([
    piece(1, "trooper", "a", { ...ours, engaged: engaged ? [2] : [] }),
    piece(2, "trooper", "b", { ...theirs, engaged: engaged ? [1] : [] }),
  ]);

const firefight = (ours, theirs) => ({ make: duel(ours, theirs, false), about: /"by":1,"skill":"shoot"/ });

const brawl = (ours, theirs, skill = "melee") => ({
  make: duel({ weapons: ["cc-weapon"], ...ours }, { weapons: ["cc-weapon"], ...theirs }, true),
  about: new RegExp(`"by":1,"skill":"${skill}"`),
});

export default {
  "T2 against a Shasvastii with a flash pulse": firefight(
    { weapons: ["t2-rifle"] },
    { weapons: ["flash-pulse"], traits: ["shasvastii"] },
  ),
  "a marksman's pair of K1 rifles against a symbiont in a foxhole": firefight(
    { weapons: ["k1-combi-rifle", "k1-combi-rifle"], traits: ["marksmanship-2", "x-visor"] },
    { weapons: ["rifle"], traits: ["sapper", "symbiont"], foxhole: true },
  ),
  "a Blitzen against Hyper-Dynamics": firefight(
    { weapons: ["blitzen"] },
    { weapons: [], traits: ["hyper-dynamics-2", "heavy-infantry"] },
  ),
  "Swarm and Nanotech against Total Immunity": firefight(
    { weapons: ["swarm-grenades", "nanopulser", "nanopulser"] },
    { weapons: ["nanopulser"], traits: ["total-immunity"] },
  ),
  "Martial Arts against i-Kohl": brawl({ traits: ["martial-arts-3"] }, { traits: ["i-kohl-1"] }),
  "a berserker": brawl({ traits: ["berserk"] }, {}, "berserk"),
  "a Natural Born Warrior against an electric pulse": brawl(
    { traits: ["natural-born-warrior"] },
    { weapons: ["electric-pulse"], traits: ["martial-arts-4"] },
  ),
};
