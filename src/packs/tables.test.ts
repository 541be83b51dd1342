import { expect, test } from "vitest";
import { tablesOf } from "./tables.ts";

test("a weapon's own modes win over the burst of the one that it is like", () => {
  const { arms } = tablesOf({
    name: "Ours",
    arms: { Fast: { burst: 5 }, Copy: { like: "Fast" }, Slow: { like: "Fast", modes: [{ ammo: ["AP"], burst: 1 }] } },
  });
  expect(["Fast", "Copy", "Slow"].map((id) => arms[id].modes[0].burst)).toEqual([5, 5, 1]);
});
