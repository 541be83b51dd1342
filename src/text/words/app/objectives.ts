import { addWords } from "../../catalogue.ts";

addWords({
  "objectives.numbered": ["objective {n}", "objectif {n}"],
  "objectives.add": ["add an objective", "ajouter un objectif"],
  "objectives.points": ["points", "points"],
  "objectives.for": ["for", "pour"],
  "objectives.either": ["either side", "l’un ou l’autre camp"],
});
