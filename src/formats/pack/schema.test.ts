import { readFileSync } from "node:fs";
import Ajv from "ajv";
import { expect, test } from "vitest";
import { parse } from "yaml";
import { shippedFor } from "../../../tests/support/shipped.ts";
import { printScenario } from "../scenario/print.ts";
import { readScenario } from "../scenario/read.ts";
import { scenarioSchema } from "../scenario/schema.ts";
import { packSchema } from "./schema.ts";

const shipped = (name) => JSON.parse(readFileSync(`schemas/${name}.schema.json`, "utf8"));

function mistakes(name, text) {
  const validate = new Ajv({ strictTuples: false, allowUnionTypes: true }).compile(shipped(name));
  validate(parse(text, { merge: true }));
  return (validate.errors ?? []).map(({ instancePath }) => instancePath);
}

test("the schemas are those of the validators (else run scripts/schemas.mjs)", () => {
  expect(shipped("pack")).toEqual(packSchema());
  expect(shipped("scenario")).toEqual(scenarioSchema());
});

test("the example pack fits its schema, and a mistake does not", () => {
  const text = readFileSync("examples/pack.yaml", "utf8");
  expect(mistakes("pack", text)).toEqual([]);
  expect(mistakes("pack", text.replace("damage: 3", "damage: -3"))).toEqual(["/weapons/shotgun/damage"]);
});

test.each(shippedFor("campaign"))("%s fits its schema, as written and as printed", async (name) => {
  const bytes = readFileSync(`scenarios/${name}`);
  expect(mistakes("scenario", String(bytes))).toEqual([]);
  expect(mistakes("scenario", printScenario(await readScenario(name, bytes, "fr")))).toEqual([]);
  expect(mistakes("scenario", `${bytes}\nturn: 3\n`)).toEqual([""]);
});
