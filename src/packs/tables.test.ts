import { expect, test } from "vitest";
import { tablesOf } from "./tables.ts";

test("a weapon's own modes win over the burst of the one that it is like", () => {
  const { arms } = tablesOf({
    name: "Ours",
    arms: { Fast: { burst: 5 }, Copy: { like: "Fast" }, Slow: { like: "Fast", modes: [{ ammo: ["AP"], burst: 1 }] } },
  });
  expect(["Fast", "Copy", "Slow"].map((id) => arms[id].modes[0].burst)).toEqual([5, 5, 1]);
});

test("a pack's own weapon keeps its figures when we take its ID", () => {
  const { arms } = tablesOf({ name: "Old", arms: { nanopulser: { damage: 14 }, Copy: { like: "nanopulser" } } });
  const rifle = {
    reach: [
      [20, 0],
      [40, 3],
      [60, -3],
      [120, -6],
    ],
    modes: [{ ammo: ["N"], burst: 3 }],
    stun: "reload",
  };
  expect([arms.nanopulser, arms.Copy]).toEqual(Array(2).fill({ ...rifle, damage: 14 }));
});

test("a later weapon of ours is changed by an entry that is like itself, and an earlier one by any entry", () => {
  const { arms } = tablesOf({
    name: "New",
    arms: { blitzen: { like: "blitzen", uses: 0 }, hmg: { uses: 4, onWip: true } },
  });
  expect(arms.blitzen).toMatchObject({ damage: 14, modes: [{ ammo: ["E/M2"], burst: 1 }], uses: 0 });
  expect(arms.hmg).toMatchObject({ damage: 15, uses: 4, onWip: true });
});
