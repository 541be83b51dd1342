import { createHash } from "node:crypto";
import { deflateSync, inflateSync } from "node:zlib";
import { expect, test } from "vitest";
import { fileIn, linkFor } from "./link.ts";

const ADDRESS = "https://club.example/app/";
const parcel = (text, more = {}) => ({ name: "Zoé / l’été", extension: "csv", text, ...more });
const contentOf = (text) => deflateSync(text).toString("base64url");
const refusalOf = (content) => fileIn(content).catch((error) => error.fact.tag);

test("a link holds the name and the text, as zlib reads them", async () => {
  const [address, content] = (await linkFor(parcel("Nom;PV\r\nZoé;5\r\n"), ADDRESS)).split("#/open/");
  expect(address).toBe(ADDRESS);
  expect(String(inflateSync(Buffer.from(content, "base64url")))).toBe("Zoé / l’été.csv\nNom;PV\r\nZoé;5\r\n");
});

test("a link gives its file back, with a sentence's full stop too", async () => {
  for (const end of ["", ".", ")."]) {
    const file = await fileIn(contentOf("Zoé.csv\na\nb") + end);
    expect([file.name, await file.text()]).toEqual(["Zoé.csv", "a\nb"]);
  }
});

test("a link that is cut is refused, and one that is altered is never misread", async () => {
  const whole = "squad.csv\nName,War,Gymnastics,Instinct\nAna,1,2,3";
  const content = contentOf(whole);
  for (let at = 0; at < content.length - 1; at++) {
    const altered = content.slice(0, at) + (content[at] === "A" ? "w" : "A") + content.slice(at + 1);
    expect(await refusalOf(content.slice(0, at))).toBe("send.damaged");
    // A few bits are padding, and change nothing.
    const read = await refusalOf(altered);
    expect(["send.damaged", whole]).toContain(read instanceof File ? `${read.name}\n${await read.text()}` : read);
  }
});

test("two million bytes pass, and one more is neither written nor read", async () => {
  const most = "x".repeat(2_000_000 - "a.csv\n".length);
  const link = await linkFor(parcel(most, { name: "a" }), ADDRESS);
  expect((await fileIn(link.split("/").at(-1))).size).toBe(most.length);
  expect(await linkFor(parcel(`${most}x`, { name: "a" }), ADDRESS)).toBeUndefined();
  expect(await refusalOf(contentOf(`a.csv\n${most}x`))).toBe("send.oversize");
});

test("what does not compress enough has no link", async () => {
  const noise = createHash("shake256", { outputLength: 13_000 }).digest("base64");
  expect(await linkFor(parcel(noise), ADDRESS)).toBeUndefined();
});

test("a short lab question keeps its readable link", async () => {
  expect(await linkFor(parcel("", { fragment: "#/lab/dice?" }), ADDRESS)).toBe(`${ADDRESS}#/lab/dice?`);
});
