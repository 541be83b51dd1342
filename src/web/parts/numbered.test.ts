import { expect, test } from "vitest";
import { numbered } from "./numbered.ts";

test("new extras are numbered after the highest, even when one has left", () => {
  const taken = ["Guard 1", "Guard 6", "Guard", "Runner 9"];
  expect(numbered(2, (n) => `Guard ${n}`, taken)).toEqual(["Guard 7", "Guard 8"]);
});
