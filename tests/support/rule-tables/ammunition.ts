import { WEAPON_IDS, WEAPONS } from "../../../src/rules/infinity/weapons.ts";
import { does } from "../campaign-core.ts";
import { eachOf, facing, firing, having, leaves, striking, UNARMED } from "../small-tables.ts";

const TOUGH = { ...UNARMED, wounds: 2 };
const ARMOURED = { ...UNARMED, ...having("heavy-infantry") };
const MINES = WEAPON_IDS.filter((id) => WEAPONS[id].reach === "placed");

const wall = (trait) => ({ kind: "door", ...having("scenery", trait) });

export default {
  ...eachOf(["feuerbach", "panzerfaust", "viral-sniper-rifle", "flammenspeer"], (id) => firing(id, {}, TOUGH)),
  ...eachOf(["plasma-rifle", "stun-pistol", "nanopulser", "swarm-grenades"], (id) =>
    firing(id, {}, TOUGH, { range: 10 }),
  ),
  ...eachOf(["monofilament-cc-weapon", "electric-pulse"], (id) => striking(id)),
  ...eachOf(MINES, (id) => ({
    ...facing({}, { kind: "mine", side: "b", weapons: [id] }, does(1, "move"), { range: 5 }),
    brings: /piece 1 (condition|disabled)/,
  })),
  "Adhesive ammunition": { ...firing("akrylat-kanone"), ...leaves(2, ({ glued }) => glued) },
  "E/M ammunition": { ...firing("em-mitter", {}, ARMOURED), ...leaves(2, ({ disabled }) => disabled) },
  "Flash ammunition": { ...firing("flash-pulse"), ...leaves(2, ({ blinded }) => !!blinded) },
  "Shock Immunity": firing("submachine-gun", {}, { ...UNARMED, ...having("shock-immunity") }),
  "Viral Immunity": firing("viral-sniper-rifle", {}, { ...UNARMED, ...having("viral-immunity") }),
  "Total Immunity against a missile": firing("panzerfaust", {}, { ...TOUGH, ...having("total-immunity") }),
  "a rifle against scenery": firing("rifle", {}, { kind: "door" }),
  "a Contender against a hatch": firing("contender", {}, wall("hatch")),
  "E/M against a relay": firing("em-mitter", {}, { kind: "relay" }),
};
