import { cpus } from "node:os";
import { headingOf, rowOf, type Subject } from "./figure.ts";

/** To add a subject, write a file that exports `subject` and list it here. */
const SUBJECTS = new Map<string, () => Promise<{ subject: Subject }>>([
  ["plays", () => import("./plays.ts")],
  ["icepool", () => import("./icepool.ts")],
  ["best-play", () => import("./best-play.ts")],
  ["adventure", () => import("./adventure.ts")],
  ["start-up", () => import("./start-up.ts")],
  ["journal", () => import("./journal.ts")],
  ["firefight", () => import("./firefight.ts")],
  ["base-games", () => import("./base-games.ts")],
  ["volley", () => import("./volley.ts")],
  ["order", () => import("./order.ts")],
  ["release", () => import("./release.ts")],
  ["first-figures", () => import("./first-figures.ts")],
  ["map", () => import("./map.ts")],
  ["drag", () => import("./drag.ts")],
  ["fog", () => import("./fog.ts")],
  ["preview", () => import("./preview.ts")],
  ["thinking", () => import("./thinking.ts")],
  ["roster", () => import("./roster.ts")],
  ["league", () => import("./league.ts")],
  ["tables", () => import("./tables.ts")],
  ["strength", () => import("./strength.ts")],
  ["playtest", () => import("./playtest.ts")],
  ["soak", () => import("./soak.ts")],
]);

const wanted = process.argv.slice(2);
const unknown = wanted.find((name) => !SUBJECTS.has(name));
if (unknown !== undefined) {
  console.error(`No subject "${unknown}". Choose from: ${[...SUBJECTS.keys()].join(", ")}.`);
  process.exit(2);
}

console.log(`Node ${process.version}, ${process.platform} ${process.arch}, ${cpus().length} × ${cpus()[0]?.model}`);
for (const [name, load] of SUBJECTS) {
  if (wanted.length > 0 && !wanted.includes(name)) continue;
  const { subject } = await load();
  console.log(headingOf(subject));
  for await (const figure of subject.measure()) console.log(rowOf(figure));
}
