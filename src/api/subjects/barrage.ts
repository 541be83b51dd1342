import { barrageQuestion } from "../../questions/barrage.ts";
import type { Subject } from "./subject.ts";

export const subject: Subject = {
  flags: [
    ["shooters", "tireurs", "N"],
    ["magazine-every", "chargeur-en", "ROUNDS"],
    ["automatic", "automatique"],
    ["untrained", "novices"],
    ["density", "densite", "light|medium|dense|very-dense"],
    ["hidden", "cache", "soft|hard"],
    ["cover", "couvert", "open|third|two-thirds|full"],
    ["rounds", "tours", "N"],
    ["runners", "coureurs", "N"],
    ["machine-gun", "mitrailleuse", "far|close"],
  ],
  examples: [
    "--shooters 20 --magazine-every 2 --automatic --rounds 3",
    "--density very-dense --machine-gun far --cover third --runners 12",
  ],
  question: (typed, _, tables) =>
    barrageQuestion(
      {
        shooters: typed.number("shooters"),
        magazineEvery: typed.number("magazine-every"),
        automatic: typed.has("automatic"),
        untrained: typed.has("untrained"),
        density: typed.name("density"),
        hidden: typed.name("hidden"),
        cover: typed.name("cover"),
        rounds: typed.number("rounds"),
        runners: typed.number("runners"),
        machineGun: typed.name("machine-gun"),
      },
      tables,
    ),
};
