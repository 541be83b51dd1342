import { addWords } from "../catalogue.ts";

addWords({
  "cell.chance": ["{chance:percent}", "{chance:percent}"],
  "cell.signed": ["{value:signed}", "{value:signed}"],
});
