// Plays each example game on the built package and writes it to examples/. Run `npm run build` first.
import { writeFileSync } from "node:fs";
import { GeneratorDice } from "../../dist/dice/generator.js";
import { MemoryLedger } from "../../dist/engine/memory-ledger.js";
import { Session } from "../../dist/engine/session.js";
import { printGame } from "../../dist/formats/save/print.js";
import { findGame } from "../../dist/games/catalogue.js";
import { campaignIn } from "./campaign.mjs";
import { firefight } from "./firefight.mjs";
import { road } from "./road.mjs";

// Fixed times and seeds, so that a file changes only when its game does.
const FIRST_ENTRY = Date.UTC(2025, 5, 14, 19, 30);
const BETWEEN_ENTRIES = 45_000;

const EXAMPLES = [road, firefight, campaignIn("en"), { ...campaignIn("fr"), file: "campaign.fr" }];

for (const { game, file = game, name, seed, play } of EXAMPLES) {
  const session = new Session(await findGame(game), new MemoryLedger(), { generator: new GeneratorDice(seed) });
  /** With faces, the dice are the table's. */
  const run = async (command, faces = []) => {
    await session.run(command, faces.length > 0 ? "table" : "app");
    for (const face of faces) await session.giveFace(face);
    const { refused, waiting } = session.snapshot();
    if (refused || waiting)
      throw new Error(`${command.type} did not go through: ${JSON.stringify(refused ?? waiting)}`);
  };
  await play(run, session);
  const entries = session.journal.entries.map((entry, place) => ({
    ...entry,
    at: FIRST_ENTRY + place * BETWEEN_ENTRIES,
  }));
  writeFileSync(new URL(`../../examples/${file}.json`, import.meta.url), printGame({ game, name, entries }));
  console.log(`examples/${file}.json: ${entries.length} entries`);
}
