import { eachOf, firing, having, leaves, UNARMED } from "../small-tables.ts";

const STEALTHS = ["mimetism", "camouflage", "limited-camouflage", "to-camouflage", "odd"];
const DODGERS = ["hyper-dynamics-1", "hyper-dynamics-2", "hyper-dynamics-3", "tag", "motorcycle"];
const DIEHARDS = ["no-wound-incapacitation", "shasvastii", "symbiont"];

const at = (trait, more = {}, measures = {}) => firing("sniper-rifle", {}, { ...having(trait), ...more }, measures);

export default {
  ...eachOf([...STEALTHS, ...DIEHARDS], (trait) => at(trait, UNARMED)),
  ...eachOf(DODGERS, (trait) => at(trait, { ...UNARMED, ph: 10 })),
  ...eachOf(["visor-1", "visor-2", "visor-3"], (trait) => firing("sniper-rifle", having(trait), having("mimetism"))),
  ...eachOf(["x-visor", "x2-visor"], (trait) => firing("ojotnik", having(trait), {}, { range: 100 })),
  ...eachOf(["marksmanship-1", "marksmanship-2"], (trait) => firing("ojotnik", having(trait), {}, { cover: true })),
  ...eachOf(["visor-360", "sixth-sense-1", "sixth-sense-2"], (trait) => at(trait, {}, { range: 15, behind: true })),
  "total-reaction": at("total-reaction"),
  "a guts roll": { ...firing("sniper-rifle", {}, { arm: 8, wip: 8, wounds: 5 }), brings: /piece 2 prone: true/ },
  courage: at("courage", { arm: 8, wounds: 3 }),
  "a wound": { ...firing("rifle"), ...leaves(2, ({ condition }) => condition !== "up") },
};
