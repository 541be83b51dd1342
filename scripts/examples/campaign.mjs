import { readFileSync } from "node:fs";
import { readScenario } from "../../dist/formats/scenario/read.js";
import { contactWith } from "../../dist/games/campaign/order/sight.js";

async function play(run, language) {
  const path = new URL("../../scenarios/data-raid.yaml", import.meta.url);
  const read = (tongue) => readScenario("data-raid.yaml", readFileSync(path), tongue);
  const [scenario, english] = [await read(language), await read("en")];
  const id = (name) => english.pieces.find((piece) => piece.name === name).id;
  const deed = (by, skill, target, more) => ({ by: id(by), skill, ...(target && { target: id(target) }), ...more });
  const near = (by, other, range, more) => ({ ...contactWith(id(by), id(other), range), ...more });
  const order = (first, contacts = []) => run({ type: "order", source: "pool", deeds: [first], contacts });
  const second = (next, contacts = [], faces = []) => run({ type: "second", deeds: [next], contacts }, faces);
  const react = (...aros) => run({ type: "react", aros });

  // Models are moved by hand, and their ranges typed, as by players who measure on a real table.
  const put = (name, at, facing = 270) => {
    const token = scenario.map.tokens.find((one) => one.id === id(name));
    return run({ type: "map-drawn", tokens: [{ ...token, at, facing }] });
  };

  await run({ type: "set-up", mission: scenario.mission, pieces: scenario.pieces, map: scenario.map });
  await run({ type: "start", first: "a" });

  await order(deed("Silex", "move", "", { through: ["forest", "open"] }));
  await second(deed("Silex", "cut-fence", "South fence"), [near("Silex", "South fence", 0)]);
  await put("Silex", [47, 88.3]);

  await order(deed("Gecko", "move"), [near("Gecko", "Bravo", 35, { covered: true })]);
  await react(deed("Bravo", "shoot", "Gecko", { weapon: "rifle" }));
  await second(deed("Gecko", "shoot", "Bravo", { weapon: "spitfire" }));
  await put("Gecko", [82, 107]);

  await order(deed("Echo", "move"));
  await second(deed("Echo", "move"));
  await order(deed("Echo", "move"));
  await second(deed("Echo", "copy-data", "Archives"), [near("Echo", "Archives", 18, { sight: false })]);
  await run({ type: "react", aros: [deed("Radar", "hack-defence", "Echo")] }, [6, 17]);
  await put("Echo", [50, 74]);
  await run({ type: "score", player: "a", objective: 0, done: true });
  await order(deed("Echo", "move"));
  await second(deed("Echo", "back-up", "Sierra"), [near("Echo", "Sierra", 15)]);
  await put("Echo", [54, 89], 60);
  await run({ type: "end-turn" });

  await order(deed("Radar", "move"));
  await second(deed("Radar", "listen", "Relay"), [near("Radar", "Relay", 12)], [9]);
  await order(deed("Golem", "move"), [near("Golem", "Silex", 45, { cover: true })]);
  await react(deed("Silex", "dodge"));
  await second(deed("Golem", "shoot", "Silex", { weapon: "hmg" }));
}

/** A saved game holds the scenario's texts in one language. */
export const campaignIn = (language) => ({
  game: "campaign",
  name: "Station 9",
  seed: 3,
  play: (run) => play(run, language),
});
