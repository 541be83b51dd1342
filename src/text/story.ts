import type { Line } from "../dice/table.ts";
import type { Speaker } from "./say.ts";

/** One line of a rule's story, as plain text. */
export function tellLine(line: Line, speaker: Speaker): string {
  if (line.kind === "fact") return speaker.title(line.about);
  const about = speaker.title(line.about);
  if (line.kind === "answer") return speaker.say({ tag: "story.answer", about, answer: line.label ?? line.answer });
  if (line.typed)
    return speaker.say({ tag: "story.throw", about, faces: { tag: "story.count", ...line.typed, sides: line.sides } });
  const faces = line.faces.map((face) => `[${face}]`).join(" ");
  return speaker.say({ tag: "story.throw", about, faces });
}
