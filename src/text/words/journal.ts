import { addWords } from "../catalogue.ts";

addWords({
  "game.road": ["Road", "Route"],
  "game.firefight": ["Firefight", "Fusillade"],
  "game.campaign": ["Campaign", "Campagne"],
  "journal.step": ["step", "étape"],
  "journal.free-roll": ["free roll: {notation}", "jet libre : {notation}"],
  "journal.undone": ["undone", "annulé"],
  "journal.undo-of": ["undo: {step}", "annulation : {step}"],
  "journal.redo-of": ["redo: {step}", "rétablissement : {step}"],
  "journal.no-games": ["This file holds no game.", "Ce fichier ne contient aucune partie."],
  "journal.dropped": ["given up", "abandonné"],
  "journal.overridden": ["overridden by the table: {refusal}", "la table a passé outre : {refusal}"],
  "journal.heading": [
    "{name}: {game}, {count} {count|entry|entries}",
    "{name} : {game}, {count} {count|entrée|entrées}",
  ],
  "journal.pending": ["A command is waiting for its dice.", "Une action attend ses dés."],
  "by.app": ["the app's dice", "dés de l’appli"],
  "by.table": ["real dice", "vrais dés"],
  "by.both": ["real dice and the app's", "vrais dés et dés de l’appli"],
  "refusal.stale": [
    "The game has just changed in another window. Nothing was done: look, then try again.",
    "La partie vient de changer dans une autre fenêtre. Rien n’a été fait : regardez, puis réessayez.",
  ],
  "refusal.busy": [
    "Finish the roll under way first, or cancel it.",
    "Terminez d’abord le jet en cours, ou annulez-le.",
  ],
  "refusal.gone": ["That is no longer in the game.", "Cela ne fait plus partie du jeu."],
  "error.command": [
    "A value is missing or out of range{field:aside}.",
    "Une valeur manque ou sort des limites{field:aside}.",
  ],
  "error.in-file": ["Cannot open “{name}”. {Cause}", "Impossible d’ouvrir « {name} ». {Cause}"],
  "error.file-size": ["It is over the limit of {megabytes} MB.", "Ce fichier dépasse la limite de {megabytes} Mo."],
  "error.empty-file": ["It is empty.", "Ce fichier est vide."],
  "error.broken-json": [
    "It is damaged: its JSON is broken or cut short.",
    "Ce fichier est abîmé : son JSON est invalide ou tronqué.",
  ],
  "error.foreign": ["It is not a Mitraille file.", "Ce n’est pas un fichier Mitraille."],
  "error.later-format": [
    "It is in format {format}, from a later Mitraille; this one reads format {known}. Update to open it.",
    "Il est au format {format}, d’une version plus récente de Mitraille ; celle-ci lit le format {known}. Mettez-la à jour.",
  ],
  "error.unknown-game": [
    "It holds a game that this Mitraille does not know: “{game}”.",
    "Il contient un jeu que cette version ne connaît pas : « {game} ».",
  ],
  "error.damaged": ["It is damaged{where:aside}.", "Ce fichier est abîmé{where:aside}."],
  "error.no-file": ["There is no such file.", "Ce fichier n’existe pas."],
  "error.folder": ["It is a folder, not a file.", "C’est un dossier, et non un fichier."],
  "error.unreadable": ["It cannot be read ({code}).", "Il est illisible ({code})."],
});
