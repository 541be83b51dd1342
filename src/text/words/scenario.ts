import { addWords } from "../catalogue.ts";
import "./campaign.ts";
import "./yaml.ts";

addWords({
  "yaml.mov": [
    "MOV is two numbers, as in 10-10, not “{value}”.",
    "le MOV se compose de deux nombres, comme 10-10, et non « {value} ».",
  ],
  "yaml.dangling": [
    "no piece is named “{name}”. Did you mean “{nearest}”?",
    "aucun élément ne s’appelle « {name} ». Vouliez-vous dire « {nearest} » ?",
  ],
  "yaml.ambiguous": [
    "several pieces are named “{name}”. Rename one, or give it an id.",
    "plusieurs éléments s’appellent « {name} ». Renommez-en un, ou donnez-lui un id.",
  ],
  "yaml.circular": ["“{key}” goes round in a circle: {names}.", "« {key} » forme une boucle : {names}."],
  "yaml.point": [
    "“{key}” takes two numbers in brackets, as in [30, 45].",
    "« {key} » attend deux nombres entre crochets, comme [30, 45].",
  ],
  "yaml.few-points": ["“{key}” needs at least {min} points.", "« {key} » demande au moins {min} points."],
  "yaml.places": [
    "“at” must give {count} {count|point|points}, one for each copy.",
    "« at » doit donner {count} {count|point|points}, un par exemplaire.",
  ],
  "yaml.no-map": ["“{key}” needs a “map” in the scenario.", "« {key} » demande une carte (« map ») dans le scénario."],
  "yaml.no-zone": [
    "no zone is named “{name}”. Did you mean “{nearest}”?",
    "aucune zone ne s’appelle « {name} ». Vouliez-vous dire « {nearest} » ?",
  ],
  "yaml.zone-twice": ["two zones are named “{name}”.", "deux zones s’appellent « {name} »."],
  "yaml.zone-off": [
    "this zone is off the map, or has no room in it: nobody could stand there.",
    "cette zone est hors de la carte, ou sans surface : personne ne pourrait s’y tenir.",
  ],
  "yaml.picture": [
    "“picture” must be the picture itself, as “data:image/png;base64,…” (or JPEG, WebP, GIF, AVIF), and not the name of a file or an address.",
    "« picture » doit être l’image elle-même, sous la forme « data:image/png;base64,… » (ou JPEG, WebP, GIF, AVIF), et non un nom de fichier ou une adresse.",
  ],
  "yaml.no-pieces": ["“{key}” names no piece.", "« {key} » ne désigne aucun élément."],
  "yaml.no-data": [
    "there is no data to carry: the scenario has no data server.",
    "il n’y a pas de données à emporter : le scénario n’a pas de serveur de données.",
  ],
  "yaml.not-usable": [
    "“{name}” cannot be used. Name a console, a device, a beacon, a relay or a data server.",
    "« {name} » ne s’actionne pas. Désignez un pupitre, un dispositif, une balise, un relais ou un serveur de données.",
  ],
  "yaml.not-movable": ["“{name}” can neither move nor be carried.", "« {name} » ne peut ni se déplacer ni s’emporter."],
  "yaml.not-vehicle": ["“{name}” is not a vehicle.", "« {name} » n’est pas un véhicule."],
  "yaml.no-goal": ["“{key}” needs a goal, one of: {goals}.", "« {key} » demande un but, parmi : {goals}."],
  "yaml.endless": [
    "this objective is judged at the end, and the game cannot end. Give the scenario “turns”, or the objective “by”.",
    "cet objectif se juge à la fin, et la partie ne peut pas finir. Donnez « turns » au scénario, ou « by » à l’objectif.",
  ],
  "yaml.not-scenario": ["It is not a Mitraille scenario.", "Ce n’est pas un scénario Mitraille."],

  "also.yaml.bs": ["BS", "TR"],
  "also.yaml.wip": ["WIP", "VOL"],
  "also.yaml.arm": ["ARM", "BLI"],
  "also.yaml.bts": ["BTS", "PB"],
  "also.yaml.wounds": ["W,STR", "blessures"],
  "also.yaml.traits": ["skills", "compétences"],
  "also.yaml.weapons": ["weapon", "armes"],

  "outline.heading": ["{title}: a Campaign scenario", "{title} : un scénario de Campagne"],
  "outline.indoor": ["indoors", "en intérieur"],
  "outline.outdoor": ["outdoors", "en extérieur"],
  "outline.turns": ["{count} {count|turn|turns}", "{count} {count|tour|tours}"],
  "outline.endless": ["no turn limit", "sans limite de tours"],
  "outline.defender": ["defender: {player}", "défenseur : {player}"],
  "outline.objectives": ["Objectives", "Objectifs"],
  "outline.either": ["either side", "les deux camps"],
  "outline.force": ["{player}: {count} {count|trooper|troopers}", "{player} : {count} {count|soldat|soldats}"],
  "outline.pieces": ["On the table", "Sur la table"],
  "outline.rules": ["Changed rules", "Règles modifiées"],
});
