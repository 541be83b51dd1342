import { describe, expect, it } from "vitest";
import { contact, piece, tableOf } from "../../../../tests/support/campaign.ts";
import { act, deed, order, reactors, shot, skillsFor } from "../../../../tests/support/campaign-orders.ts";
import { Driver } from "../../../../tests/support/game-driver.ts";
import { campaign } from "../game.ts";
import { START } from "../model/state.ts";

const NEAR = [contact(1, 2, 8)];
const inside = (own = {}, foe = {}, rules = {}, others = []) =>
  tableOf([piece(1, "trooper", "a", own), piece(2, "trooper", "b", foe), ...others], { indoor: true, rules });

describe("indoors", () => {
  it.each(["tag", "motorcycle"])("a %s is barred, unless the scenario allows it", async (trait) => {
    const game = new Driver(campaign);
    const pieces = [piece(1, "trooper", "a", { traits: [trait] }), piece(2, "trooper", "b")];
    await game.play({ type: "set-up", mission: { ...START.mission, indoor: true }, pieces });
    expect(await game.refusal({ type: "start", first: "a" })).toBe("refusal.too-big");
    await game.play({ type: "brief", change: { rules: { bigTroopsIndoors: true } } });
    await game.play({ type: "start", first: "a" });
  });

  it("nothing of 6 cm or more can be climbed or jumped", async () => {
    const game = await inside();
    for (const skill of ["climb", "jump"])
      expect(await game.refusal(order(deed(1, skill, 0, { height: 6 })))).toBe("refusal.ceiling-height");
    await act(game, deed(1, "climb", 0, { height: 5 }), [], { dice: [5] });
  });

  it("a building has one storey, unless the scenario raises the ceiling", async () => {
    const hall = (rules) => inside({ traits: ["grapple"] }, {}, rules, [piece(3, "building", "none")]);
    for (const skill of ["change-floor", "grapple"]) {
      const upstairs = order(deed(1, skill, 3, { floor: 1 }), [contact(1, 3, 0)]);
      expect(await (await hall({})).refusal(upstairs)).toBe("refusal.ceiling-height");
      await (await hall({ ceiling: 12 })).play(upstairs);
    }
  });

  it("the ceiling stops parabolic fire", async () => {
    const game = await inside({ weapons: ["grenades"] });
    expect(await game.refusal(order(deed(1, "speculative", 2, { weapon: "grenades" }), NEAR))).toBe(
      "refusal.parabolic",
    );
  });

  it("a direct template that meets a wall before half its length hits its user too", async () => {
    const blast = (clearance) => shot(1, 2, "chain-rifle", { clearance });
    const game = await inside({ weapons: ["chain-rifle"] });
    expect((await act(game, blast(13), NEAR, { dice: [20, 1] })).saves).toEqual([13]);
    await act(game, blast(12), NEAR, { dice: [20, 1, 1] });
    expect(game.piece(1).condition).toBe("unconscious");
    const outside = await tableOf([piece(1, "trooper", "a", { weapons: ["chain-rifle"] }), piece(2, "trooper", "b")]);
    expect((await act(outside, blast(9), NEAR, { dice: [20, 1] })).saves).toEqual([13]);
  });

  it.each([
    [20, false, [2]],
    [20, true, []],
    [21, false, []],
  ])("a zone of control needs a path within 20 cm: at %i cm, walled %s", async (range, walled, ids) => {
    const game = await inside();
    await game.play(order(deed(1, "move"), [contact(1, 2, range, { sight: false, walled })]));
    expect(reactors(game)).toEqual(ids);
  });

  it("a hacker keeps its 20 cm through walls", async () => {
    const game = await inside({ traits: ["heavy-infantry"] }, { traits: ["hacker"] });
    await act(game, deed(1, "move"), [contact(1, 2, 20, { sight: false, walled: true })], {
      aros: [deed(2, "immobilise", 1)],
      dice: [5],
    });
    expect(game.piece(1).hacked).toBe(true);
  });

  it("a hacker behind a wall reacts only by hacking", async () => {
    const game = await inside({ traits: ["heavy-infantry"] }, { traits: ["hacker"] });
    await game.play(order(deed(1, "move"), [contact(1, 2, 10, { sight: false, walled: true })]));
    expect(skillsFor(game, 2)).toEqual(["immobilise"]);
  });

  it("a wall cuts a synchronised model off from its controller", async () => {
    const game = await inside({}, {}, {}, [piece(3, "trooper", "a", { traits: ["synchronised"], controller: 1 })]);
    await act(game, deed(1, "move"), [contact(1, 3, 10, { sight: false, walled: true })]);
    expect(game.piece(3).adrift).toBe(true);
  });

  it("an engineer does not reach a minefield through a wall", async () => {
    const game = await inside({ traits: ["engineer"] }, {}, {}, [piece(3, "minefield", "none")]);
    expect(await game.refusal(order(deed(1, "disable-mines", 3), [contact(1, 3, 10, { walled: true })]))).toBe(
      "refusal.out-of-range",
    );
  });

  it.each(["airborne", "mechanised", "infiltration", "forward-observer", "guided-shot"])(
    "%s does not exist, unless the scenario says so",
    async (way) => {
      const own = { traits: [way === "guided-shot" ? "forward-observer" : way] };
      const command = order(deed(1, "other", 0, { way }));
      expect(await (await inside(own)).refusal(command)).toBe("refusal.not-indoors");
      await (await inside(own, {}, { deploymentSkillsIndoors: true })).play(command);
    },
  );

  it("an airborne trooper deploys with the others", async () => {
    expect(skillsFor(await inside({ traits: ["airborne"], condition: "away" }), 1)).toContain("move");
  });
});
