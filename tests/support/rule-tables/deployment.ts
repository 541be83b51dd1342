import { BEGIN, deploying, HIDDEN, put } from "../deployment.ts";

async function begun(troopers, ...commands) {
  const game = await deploying(troopers);
  for (const command of commands) await game.roll(command);
  return game;
}

const WATCHMAN = put(3, [60, 25], 90);

export default {
  "a combat jump": {
    make: () =>
      begun([["a", ["combat-jump"]], ["a"], ["b"]], WATCHMAN, BEGIN, { type: "descend", id: 1, spot: [60, 70] }),
    about: /"skill":"enter"/,
  },
  "a trooper out of hidden deployment": {
    make: () =>
      begun([["a", ["to-camouflage"], HIDDEN], ["a"], ["b"]], put(1, [60, 95]), WATCHMAN, BEGIN, {
        type: "appear",
        id: 1,
      }),
    about: /"by":1,"skill":"shoot"/,
  },
};
