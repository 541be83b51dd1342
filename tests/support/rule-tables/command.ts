import { piece } from "../campaign.ts";
import { campaignWith } from "../random-tables.ts";

const rifleman = (id, side, more = {}) => piece(id, "trooper", side, { weapons: ["rifle"], ...more });

export default {
  "a link team of five": {
    make: () => campaignWith([...[1, 2, 3, 4, 5].map((id) => rifleman(id, "a", { team: 1 })), rifleman(6, "b")]),
    about: /"by":1,"skill":"shoot"/,
  },
  "a religious trooper under fire": {
    make: () => campaignWith([rifleman(1, "a"), rifleman(2, "b", { traits: ["religious"], wounds: 2 })]),
    about: /"by":1,"skill":"shoot"/,
  },
  "a dogged trooper": {
    make: () => campaignWith([rifleman(1, "a", { traits: ["dogged"] }), rifleman(2, "b"), rifleman(3, "b")]),
    about: /"by":1,"skill":"shoot"/,
  },
};
