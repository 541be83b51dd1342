// The paragraphs and the foes are invented. Names are ones that read in French and in English.
const visit = (paragraph) => ({ type: "visit", paragraph });
const attack = (target) => ({ type: "round", target, rocket: false });

async function play(run, session) {
  await run({ type: "begin", book: "freeway" });
  await run({ type: "write", list: "equipment", text: "Revolver" });
  await run(visit(34));
  await run({ type: "test-luck" }, [2, 5]);
  await run(visit(167));
  await run({ type: "trade", changes: { medkit: -2, credits: -40, fuel: 1 }, take: "Radio CB" });
  await run(visit(88));

  await run({ type: "fight", terms: { kind: "shooting", foes: [{ name: "Coyote", skill: 8, points: 10 }] } });
  await run(attack(0));
  await run(attack(0));
  await session.undo();
  await run(attack(0), [6, 5, 1, 2, 5]);
  await run({ type: "finish" });
  await run({ type: "dose" });

  await run(visit(251));
  await run({ type: "bookmark" });
  await run(visit(312));
  await run({ type: "keep", rockets: 3, luck: 0 });
  const foes = [
    { name: "Scorpion", skill: 9, points: 14 },
    { name: "Bulldozer", skill: 10, points: 19 },
  ];
  await run({ type: "fight", terms: { kind: "vehicle", foes } });
  await run(attack(0));
  await run(attack(0));
}

export const road = { game: "road", name: "Route 66", seed: 8, play };
