import { addWords } from "../../catalogue.ts";

addWords({
  "playtester.title": ["playtest", "banc d’essai"],
  "playtester.about": [
    "Is a scenario fair? The computer plays every side, many times, and reports who wins, which objectives are met, what each piece does and where pieces fall.",
    "Un scénario est-il équilibré ? L’ordinateur joue tous les camps, de nombreuses fois, puis dit qui gagne, quels objectifs sont atteints, ce que fait chaque pièce et où elles tombent.",
  ],
  "playtester.scenario": ["scenario", "scénario"],
  "playtester.variant": ["variant", "variante"],
  "playtester.open": ["open a scenario or a pack", "ouvrir un scénario ou un pack"],
  "playtester.level-of": ["{Name}: level", "{Name} : niveau"],
  "playtester.games": ["games", "parties"],
  "playtester.until": ["until ±{margin}%", "jusqu’à ±{margin} %"],
  "playtester.seed": ["seed", "graine"],
  "playtester.compare": ["compare with a variant, on the same seeds", "comparer à une variante, sur les mêmes graines"],
  "playtester.start": ["play the games", "jouer les parties"],
  "playtester.stop": ["stop", "arrêter"],
  "playtester.playing": ["The games are being played.", "Les parties sont en cours."],
  "playtester.broken": [
    "The games could not go on. Reload the page, and try again.",
    "Les parties n’ont pas pu continuer. Rechargez la page, puis réessayez.",
  ],
  "playtester.whose": ["whose losses", "pertes de quel camp"],
  "playtester.everyone": ["all", "tous"],
  "playtester.worst": [
    "Most fall {east} from the west edge and {south} from the north edge.",
    "On tombe surtout à {east} du bord ouest et à {south} du bord nord.",
  ],
  "playtester.save": ["save the report", "enregistrer le rapport"],
});
