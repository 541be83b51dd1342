import { addWords } from "../catalogue.ts";
import "./odds.ts";

addWords({
  "kind.seat": ["seat", "place"],
  "not-a-game.pack": ["a pack of house rules", "un pack de règles maison"],
  "not-a-game.roster": ["a roster", "un effectif"],
  "not-a-game.map": ["a map", "une carte"],
  "error.no-game": [
    "It looks like {kind}, not a game or a scenario.",
    "Cela ressemble à {kind}, et non à une partie ou à un scénario.",
  ],
  "error.one-game": [
    "It holds {count} {count|game|games}: export one game alone.",
    "Ce fichier contient {count} {count|partie|parties} : exportez-en une seule.",
  ],
  "error.not-text": [
    "A game is opened from the text of its file, as a string.",
    "Une partie s’ouvre à partir du texte de son fichier, sous forme de chaîne.",
  ],
  "error.not-a-choice": [
    "A choice is an object with a type, as choices() lists them.",
    "Un choix est un objet doté d’un type, comme ceux que donne choices().",
  ],
  "error.stale-choice": [
    "This choice is stale: it was listed at another moment of the game.",
    "Ce choix est périmé : il a été proposé à un autre moment de la partie.",
  ],

  "choices.heading": ["{name} ({game}): {count} {count|choice|choices}", "{name} ({game}) : {count} choix"],
  "choices.begun": [
    "Play had not begun, so it was begun with seed {seed}: {how}.",
    "La partie n’avait pas commencé : elle a été lancée avec la graine {seed} ({how}).",
  ],
  "choices.pending": [
    "A roll was under way. These are the choices from before it.",
    "Un jet était en cours. Voici les choix qui le précédaient.",
  ],
  "choices.over": ["The game is over.", "La partie est terminée."],
  "choices.none": ["This seat has nothing to decide now.", "Cette place n’a rien à décider pour l’instant."],
  "choices.assumes": ["Then: {steps:apart}", "Ensuite : {steps:apart}"],
  "choices.loses": ["{Toll}; loses {mean} on average", "{Toll} ; perd {mean} en moyenne"],
  "counted.passed": ["Passes: {mean:percent}", "Réussite : {mean:percent}"],
  "counted.lands": ["Lands where aimed: {mean:percent}", "Tombe à l’endroit visé : {mean:percent}"],
  "counted.dares": ["Dares: {mean:percent}", "Ose : {mean:percent}"],
  "counted.cartridges": ["Cartridges: {mean} on average", "Cartouches : {mean} en moyenne"],
  "choices.safe": ["Nothing at stake:", "Sans enjeu :"],
  "choices.alike": ["{Name} (×{count})", "{Name} (×{count})"],
  "choices.more": ["… and {count} more, which --json lists.", "… et {count} de plus, que --json énumère."],
});
