import { addWords } from "../catalogue.ts";

addWords({
  "campaign.overruled": [
    "The table has the last word: this objective no longer scores itself, until the tick is put back.",
    "La table a le dernier mot : cet objectif ne se compte plus tout seul, tant que la coche n’est pas rétablie.",
  ],
  "campaign.settled": [
    "{Player} can no longer be caught: the objectives still open are not worth enough.",
    "{Player} : victoire acquise, les objectifs encore en jeu ne suffisent plus à combler l’écart.",
  ],
  "campaign.settled-draw": [
    "Every objective is decided, and the scores are level.",
    "Tous les objectifs sont tranchés, et les scores sont à égalité.",
  ],
  "campaign.goal-lost": [
    "“{text}” named it, and is now ticked by hand.",
    "« {text} » en dépendait, et se coche désormais à la main.",
  ],
  "refusal.goal-piece": [
    "“{text}” names a piece that is not in the game.",
    "« {text} » désigne un élément qui n’est pas dans la partie.",
  ],
  "refusal.goal-count": [
    "“{text}” asks for more pieces than it names.",
    "« {text} » demande plus d’éléments qu’il n’en désigne.",
  ],
  "refusal.goal-zone": [
    "The zone of “{text}” is off the map, or has no room in it.",
    "La zone de « {text} » est hors de la carte, ou sans surface.",
  ],
  "refusal.goal-late": [
    "“{text}” is due by turn {by}, but the game ends after turn {turns}.",
    "« {text} » court jusqu’au tour {by}, mais la partie s’arrête après le tour {turns}.",
  ],
  "refusal.goal-endless": [
    "“{text}” is judged at the end, and the game has none. Set a number of turns, or a last turn for this objective.",
    "« {text} » se juge à la fin, et la partie n’en a pas. Fixez un nombre de tours, ou un dernier tour pour cet objectif.",
  ],
  "goal.by-hand": ["ticked by hand", "coché à la main"],
  "goal.hold": ["most troopers in {zone}", "{zone}, en supériorité numérique"],
  "goal.reach": ["{count} {count|trooper|troopers} in {zone}", "{zone}, avec {count} {count|soldat|soldats}"],
  "goal.use": ["use {who}", "actionner {who}"],
  "goal.destroy": ["bring down {who}", "abattre {who}"],
  "goal.survive": ["keep {who} standing", "garder debout {who}"],
  "goal.escort-away": ["get {who} off the table", "faire sortir {who} de la table"],
  "goal.escort-hands": ["have {who} in hand", "avoir {who} en main"],
  "goal.escort-area": ["bring {who} to {zone}", "amener {who} à destination ({zone})"],
  "goal.escort-aboard": ["have {who} aboard {vehicle}", "avoir {who} à bord ({vehicle})"],
  "goal.all": ["{who}", "{who}"],
  "goal.some": ["{count} of {who}", "{count} parmi {who}"],
  "goal.copies": ["{count} {count|copy|copies} of the data", "{count} {count|copie|copies} des données"],
  "goal.denied": ["unless the rival does this: {aim}", "sauf si l’adversaire parvient à ceci : {aim}"],
  "goal.by": ["{aim}, as turn {by} ends", "{aim}, à la fin du tour {by}"],
  "goal.nobody": ["a missing piece", "un élément absent"],
  "goal.zone": ["the zone", "la zone"],
  "goal.middle": ["Centre", "Centre"],
  "goal.around": ["Around {who}", "Abords : {who}"],
  "goal.north": ["North edge", "Bord nord"],
  "goal.east": ["East edge", "Bord est"],
  "goal.south": ["South edge", "Bord sud"],
  "goal.west": ["West edge", "Bord ouest"],
});
