// Runs as a process of its own, so that its peak is this fight's alone. Prints megabytes.
import { fightQuestion } from "../src/questions/fight.ts";
import { WITH_LUCK } from "./four-foes.ts";

fightQuestion(WITH_LUCK).odds();
console.log((process.resourceUsage().maxRSS * 1024) / 1e6);
