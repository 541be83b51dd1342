import { piece } from "../campaign.ts";
import { campaignWith } from "../random-tables.ts";

const rifleman = (id, side, more = {}) => piece(id, "trooper", side, { weapons: ["rifle"], ...more });

export default {
  "a dogged trooper": {
    make: () => campaignWith([rifleman(1, "a", { traits: ["dogged"] }), rifleman(2, "b"), rifleman(3, "b")]),
    about: /"by":1,"skill":"shoot"/,
  },
};
