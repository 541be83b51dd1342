import { contact, piece, tableOf } from "../campaign.ts";
import { does, order, ours, theirs } from "../campaign-core.ts";
import { mapped } from "../campaign-map.ts";
import { wall } from "../map.ts";
import { eachOf, facing, having, leaves } from "../small-tables.ts";

const FALLEN = { side: "a", condition: "unconscious", left: 0, prone: true };
const REMOTE = { ...having("remote"), body: "machine" };
const TOUCHING = { range: 0 };

const isUp = ({ condition }) => condition === "up";

const searching = (own, measures) => ({
  ...facing(own, { ...having("camouflage"), marker: 1 }, does(1, "discover", 2), measures),
  ...leaves(2, ({ marker }) => !marker),
});

/** Only a repeater at the foot of a wall brings the remote behind it within the hacker's reach. */
const hackingThrough = (repeater) => ({
  make: () =>
    mapped(
      [ours(1, having("hacker")), theirs(2, REMOTE), repeater],
      [10, 55, 38].map((x) => [x, 60]),
      { walls: [wall([40, 0], [40, 120])] },
    ),
  choice: { type: "order", source: "pool", deeds: [does(1, "immobilise", 2)] },
  ...leaves(2, ({ hacked }) => hacked),
});

const hasRepeater = ({ pieces }) => pieces.some(({ kind }) => kind === "deployed-repeater");

/** Ten centimetres under fire, which is twice what others could cover. */
const crossing = (trait, type) => ({
  async make() {
    const game = await tableOf([ours(1, having(trait)), theirs(2)]);
    await game.play({
      type: "pack",
      pack: { name: "Wilds", terrain: { rough: { going: "difficult", type, visibility: "normal" } } },
    });
    return game;
  },
  choice: order(does(1, "move", 0, { through: ["rough"], distance: 10 }), [contact(1, 2, 30)]),
});

export default {
  "a Sensor": searching(having("sensor"), { range: 15, sight: false }),
  "a search with a visor of level 3": searching(having("visor-3"), { range: 100 }),
  "a trooper's repeater": hackingThrough(ours(3, having("repeater"))),
  "a deployed repeater": hackingThrough(piece(3, "deployed-repeater", "a")),
  "a repeater put down under fire": facing(having("deployable-repeater"), {}, does(1, "place-repeater")),
  "a repeater fired": {
    ...facing({ weapons: ["marker"] }, {}, does(1, "fire-repeater", 0, { weapon: "marker", distance: 30 })),
    succeeds: hasRepeater,
  },
  "a target marked": {
    ...facing(having("forward-observer"), {}, does(1, "observe", 2)),
    succeeds: ({ marked }) => marked.includes(2),
  },
  "a cloud of smoke under fire": {
    ...facing({ weapons: ["smoke-grenades"] }, {}, does(1, "smoke", 0, { weapon: "smoke-grenades", distance: 15 })),
    succeeds: ({ clouds }) => clouds.length > 0,
  },
  ...eachOf(["regeneration", "auto-medikit"], (trait) => ({
    make: () => tableOf([ours(1, { ...having(trait), ...FALLEN })]),
    choice: order(does(1, "recover")),
    ...leaves(1, isUp),
  })),
  ...eachOf(["doctor", "medikit"], (trait) => ({
    ...facing(having(trait), FALLEN, does(1, trait, 2), TOUCHING),
    ...leaves(2, isUp),
  })),
  engineer: {
    ...facing(having("engineer"), { ...REMOTE, ...FALLEN }, does(1, "engineer", 2), TOUCHING),
    ...leaves(2, isUp),
  },
  servant: {
    make: () => tableOf([ours(1, { ...having("servant"), controller: 3 }), ours(2, FALLEN), ours(3, having("doctor"))]),
    choice: order(does(1, "doctor", 2), [contact(1, 2, 0)]),
    ...leaves(2, isUp),
  },
  "heavy infantry hacked": facing(having("hacker"), having("heavy-infantry"), does(1, "immobilise", 2), { range: 15 }),
  minesweeper: {
    ...facing(having("minesweeper"), { kind: "minefield", side: "b" }, does(1, "take-mines", 2), { range: 5 }),
    ...leaves(2, ({ side }) => side === "a"),
  },
  cube: facing({}, { ...having("cube"), condition: "dead", left: 0 }, does(1, "recover-cube", 2), TOUCHING),
  "passive-software": facing(
    { ...having("hacker"), data: true },
    { ...having("passive-software"), side: "a" },
    does(1, "back-up", 2),
    TOUCHING,
  ),
  grapple: facing(having("grapple"), { kind: "building" }, does(1, "grapple", 2, { floor: 1 }), { range: 10 }),
  sapper: facing(having("sapper"), {}, does(1, "dig-in")),
  "super-jump": facing(having("super-jump"), {}, does(1, "jump", 0, { distance: 10, height: 10 })),
  "climbing-plus": facing(having("climbing-plus"), {}, does(1, "climb", 0, { distance: 10 })),
  ...eachOf(["aquatic", "jungle", "mountain", "desert", "zero-g"], (trait) => crossing(trait, trait)),
  multiterrain: crossing("multiterrain", "desert"),
};
