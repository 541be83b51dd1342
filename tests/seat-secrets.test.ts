import { expect, test } from "vitest";
import { openGame } from "../src/api/index.ts";
import { prospectOf } from "../src/engine/advice.ts";
import { campaign } from "../src/games/campaign/game.ts";
import { firefight } from "../src/games/firefight/game.ts";
import { piece } from "./support/campaign.ts";
import { armed, atTheTable } from "./support/firefight.ts";
import { campaignMap, campaignWith, exported, randomTrooper, whims } from "./support/random-tables.ts";

const MARKER = 6;

/** Something else under B's marker, B's lieutenant elsewhere, and other notes. */
function secretsOf(whim, [first, second]) {
  const trooper = randomTrooper(whim, MARKER, "b");
  const traits = [
    "camouflage",
    ...trooper.traits.filter((trait) => trait !== "impetuous"),
    whim.pick(["visor-360", "remote", "courage"]),
  ];
  const hidden = whim.oneIn(3) ? piece(MARKER, "mine", "b") : { ...trooper, name: `Ghost ${whim.below(99)}`, traits };
  const leads = (one) => ({ ...one, traits: [...one.traits, "lieutenant"], notes: `Plan ${whim.below(99)}` });
  return [...(whim.oneIn(2) ? [leads(first), second] : [first, leads(second)]), { ...hidden, marker: 1 }];
}

/** A mine that goes off, or a marker that is turned over, is no secret any more. */
const isStillSecret = (game) => {
  const { name, down, harm } = game.view("a").pieces.find(({ id }) => id === MARKER);
  return /^Marker/.test(name) && !down && harm === 0;
};

test.each([false, true])(
  "a seat's view, choices and odds do not change when only a secret does (map: %s)",
  async (isMapped) => {
    let compared = 0;
    let guessed = 0;
    for (let seed = 1; seed <= 6; seed++) {
      const whim = whims(seed);
      const open = [..."aaabb"].map((side, place) => randomTrooper(whim, place + 1, side));
      const map = isMapped ? campaignMap(whim) : undefined;
      const drivers = await Promise.all(
        [0, 1].map(() => campaignWith([...open.slice(0, 3), ...secretsOf(whim, open.slice(3))], map)),
      );
      const [one, other] = drivers.map(({ state }) => state);
      expect(one.pieces).not.toEqual(other.pieces);
      for (const seat of [{ side: "a" }, {}]) expect(campaign.view(one, seat)).toEqual(campaign.view(other, seat));
      let games = drivers.map((driver) => openGame(exported(driver)));
      for (let step = 0; step < 12 && games.every(isStillSecret); step++) {
        const [choices, others] = games.map((game) => game.choices("a"));
        expect(others).toEqual(choices);
        expect(games[1].view("a")).toEqual(games[0].view("a"));
        // B lets everything pass, which it can do whatever it hides.
        const choice =
          whim.pick(choices.filter(({ type }) => type !== "end-turn")) ??
          games[0].choices("b").find(({ aros }) => aros?.length === 0);
        if (!choice) break;
        if (choices.length > 0) {
          const odds = games[0].odds(choice);
          expect(games[1].odds(choice)).toEqual(odds);
          compared++;
          if (odds.guessed) guessed++;
        }
        games = games.map((game) => game.play(choice, { seed: step }));
      }
    }
    expect(compared).toBeGreaterThan(20);
    expect(guessed).toBeGreaterThan(5);
  },
);

test("in a firefight, nor do they change with a veiled foe's figures or a hidden one's", async () => {
  const seat = { characters: [1], veilOf: (id) => ["shown", "figures", "hidden"][id - 1] };
  const seen = async (secret) => {
    const foe = (weapon) => ({ side: "y", war: secret, armour: secret, destiny: secret, ...armed(weapon) });
    const { state } = await atTheTable([
      { side: "x", ...armed("assault-rifle") },
      foe("shotgun"),
      foe(secret > 1 ? "bow" : "cannon"),
    ]);
    const view = firefight.view(state, seat);
    const choices = firefight.choices(view, seat);
    return { view, choices, odds: choices.map((choice) => prospectOf(firefight, view, choice)) };
  };
  const [one, other] = [await seen(1), await seen(4)];
  expect(one.odds.filter(({ tolls }) => tolls.size > 0).length).toBeGreaterThan(5);
  expect(other).toEqual(one);
});
