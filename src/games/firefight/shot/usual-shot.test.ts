import { expect, test } from "vitest";
import { armed } from "../../../../tests/support/firefight.ts";
import { blankSheet } from "../model/kit.ts";
import { foesOf, partiesOf, partyOn } from "../model/parties.ts";
import { readyingFor, usualMode, usualTargets } from "./usual-shot.ts";

const cast = (...sheets) => sheets.map((sheet, place) => ({ ...blankSheet(3), id: place + 1, ...sheet }));
const namesOf = (parties) => parties.map(({ name }) => name);

test.each([
  ["long-burst", { loaded: 9 }, undefined],
  ["long-burst", { loaded: 8 }, "reload"],
  ["long-burst", { loaded: 6, spare: 2 }, undefined],
  ["short-burst", { loaded: 2, spare: 1 }, "reload"],
])("a %s with %o first needs: %s", (mode, rounds, needed) => {
  expect(readyingFor(cast(armed("submachine-gun", rounds)), mode)?.type).toBe(needed);
});

test("an aimed shot first needs a turn of aiming, which is then used", () => {
  expect(readyingFor(cast(armed("sniper-rifle")), "aimed")).toEqual({ type: "take-aim", id: 1 });
  expect(usualMode(cast({ ...armed("sniper-rifle"), aiming: true }), undefined)).toBe("aimed");
});

test("an empty launcher is swung only when no rocket is left", () => {
  const modeWith = (spare) => usualMode(cast(armed("rocket-launcher", { loaded: 0, spare })), undefined);
  expect([1, 0].map(modeWith)).toEqual(["single", "melee"]);
});

test("the usual target is the last one, or else a foe in reach: never a friend or a passer-by", () => {
  const all = cast(
    { name: "Me", side: "us", ...armed("bow") },
    { name: "Friend", side: "us" },
    { name: "Passer-by", side: "crowd" },
    { name: "Sheltered", side: "them", cover: "full", ...armed("bow") },
    { name: "Exposed", side: "them" },
  );
  const after = (...last) => namesOf(usualTargets(partiesOf(all.slice(1), []), foesOf(all[0], all), last));
  expect([after(), after("3"), after("99")]).toEqual([["Exposed"], ["Passer-by"], ["Exposed"]]);
});

test("a group acts as one on its first member's turn, unless it has heavy weapons", () => {
  const member = (name, weapon) => ({ name, group: name.slice(0, -2), side: "them", ...armed(weapon) });
  const all = cast(
    member("Guard 1", "bow"),
    member("Guard 2", "bow"),
    member("Gun 1", "cannon"),
    member("Gun 2", "cannon"),
  );
  expect(namesOf(all.map((one) => partyOn(one, partiesOf(all, ["group"]))))).toEqual([
    "Guard ×2",
    "Guard 2",
    "Gun 1",
    "Gun 2",
  ]);
  expect(namesOf(partiesOf(all.slice(0, 2), ["side", "group"]))).toEqual(["Guard ×2", "Guard 1", "Guard 2"]);
});
