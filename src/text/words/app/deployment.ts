import { addWords } from "../../catalogue.ts";

addWords({
  "deployment.the-rest": ["deploy the rest", "déployer le reste"],
  "deployment.unplaced": ["{count} to place", "{count} à placer"],
  "deployment.edge-of": ["{Player}: edge", "{Player} : bord"],
  "deployment.depth-of": ["{Player}: depth, cm", "{Player} : profondeur, cm"],
  "deployment.anywhere": ["anywhere", "n’importe où"],
  "deployment.specials": ["{Player}: special deployments", "{Player} : déploiements spéciaux"],
  "deployment.no-specials": ["All deploy in the usual way.", "Tous se déploient normalement."],
  "deployment.hidden": ["hidden deployment", "déploiement caché"],
  "deployment.aloft": ["starts off the table", "commence hors de la table"],
  "deployment.beyond": ["beyond the middle of the table, cm", "au-delà du milieu de la table, cm"],
  "deployment.infiltrate": ["infiltrate", "s’infiltrer"],
  "deployment.hint-infiltration": [
    "It may be moved out of its zone. Any roll is shown here, and made as the game begins.",
    "Il peut sortir de sa zone. Un éventuel jet s’affiche ici, et se fait au début de la partie.",
  ],
  "deployment.hint-mechanised": [
    "Up to the middle of the table, with all mechanised troops within {reach} cm of one of them.",
    "Jusqu’au milieu de la table, toutes les troupes mécanisées à {reach} cm au plus de l’une d’elles.",
  ],
  "deployment.hint-minelayer": [
    "One of its mines starts within {reach} cm of it.",
    "Une de ses mines commence à {reach} cm de lui au plus.",
  ],
  "deployment.lay-mine": ["lay its mine now", "poser sa mine maintenant"],
  "deployment.choose-entry": ["choose where it comes in", "choisir son point d’arrivée"],
  "deployment.way-in": ["way in", "mode d’arrivée"],
  "deployment.by-edge": ["by the {edge} edge", "par le bord {edge}"],
  "deployment.walk-in": ["come in here", "arriver ici"],
  "deployment.jump": ["jump", "sauter"],
  "deployment.appear": ["appear", "apparaître"],
  "deployment.ambush": ["appear, to react", "apparaître pour réagir"],
  "deployment.sees-nothing": ["From where it hides, it earns no ARO.", "De sa cachette, il n’a droit à aucun ORA."],
  "deployment.sight": ["in sight", "en vue"],
  "deployment.cover": ["the hidden trooper has cover", "le combattant caché est à couvert"],
  "deployment.covered": ["the active model has cover", "la figurine active est à couvert"],
});
