import { addWords } from "../catalogue.ts";

addWords({
  "cell.chance": ["{chance:percent}", "{chance:percent}"],
  "cell.labelled": ["{value:labelled}", "{value:labelled}"],
  "cell.signed": ["{value:signed}", "{value:signed}"],
  "cell.metres": ["{value} m", "{value} m"],
  "cell.rounds": ["{rounds} {rounds|round|rounds}", "{rounds} {rounds|round|rounds}"],
});
