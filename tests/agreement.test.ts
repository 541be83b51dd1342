import { expect, test } from "vitest";
import { statusOf } from "../src/games/campaign/model/status.ts";
import { conditionOf } from "../src/games/firefight/index.ts";
import { Speaker } from "../src/text/say.ts";
import "../src/text/words/campaign.ts";
import "../src/text/words/firefight.ts";
import { piece, tableOf } from "./support/campaign.ts";
import { atTheTable } from "./support/firefight.ts";

const [french, english] = [new Speaker("fr"), new Speaker("en")];

test("a character's states agree with them in French", async () => {
  const hurt = { wounds: 3, stunned: true };
  const { state } = await atTheTable([{ ...hurt, feminine: true }, hurt, { wounds: 6, feminine: true }]);
  const told = (speaker) => state.characters.map((one) => speaker.say(conditionOf(one, state)));
  expect(told(french)).toEqual(["blessée, sonnée", "blessé, sonné", "morte"]);
  expect(told(english)).toEqual(["wounded, stunned", "wounded, stunned", "dead"]);
});

test("so do a trooper's", async () => {
  const fallen = { condition: "unconscious", left: 0, glued: true };
  const game = await tableOf([
    piece(1, "trooper", "a", { ...fallen, feminine: true }),
    piece(2, "trooper", "b", fallen),
  ]);
  expect([1, 2].map((id) => french.say(statusOf(game.state, game.piece(id))))).toEqual([
    "inconsciente, engluée",
    "inconscient, englué",
  ]);
});
