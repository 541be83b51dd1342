import { describe, expect, it } from "vitest";
import { resolve } from "../../dice/table.ts";
import { BOOKS, type Book } from "./books.ts";
import { changeScore, remedied, rollScores } from "./sheet.ts";

function scores(book: Book, faces: number[]): object {
  const given = { faces: faces.map((face) => ({ face, by: "table" as const })), answers: [] };
  return resolve((dice) => rollScores(BOOKS[book], dice), given).result;
}

describe("the adventure sheet", () => {
  it("rolls SKILL, LUCK and FIREPOWER on 1d6+6, STAMINA and ARMOUR on 2d6+24", () => {
    const sheet = { skill: 7, stamina: 29, luck: 10, firepower: 11, armour: 36 };
    expect(scores("freeway", [1, 2, 3, 4, 5, 6, 6])).toEqual(sheet);
  });

  it("rolls STAMINA on 2d6+12 in the other books", () => {
    expect(scores("classic", [1, 2, 3, 4])).toEqual({ skill: 7, stamina: 17, luck: 10 });
  });

  it("starts with 10 doses, 4 rockets, 3 boxes of spikes, 2 tanks of oil, 2 wheels and 200 credits", () => {
    expect(BOOKS.freeway.stocks).toMatchObject({
      medkit: 10,
      rockets: 4,
      spikes: 3,
      oil: 2,
      wheels: 2,
      credits: 200,
    });
  });

  it("keeps a score between 0 and its initial value", () => {
    expect([-9, -2, 1, 5].map((change) => changeScore(8, 10, change))).toEqual([0, 6, 9, 10]);
  });

  it("heals 4 STAMINA a dose, up to the initial value", () => {
    const healed = [20, 29].map((current) => remedied({ current, initial: 30 }, BOOKS.freeway.remedies.medkit).current);
    expect(healed).toEqual([24, 30]);
  });
});
