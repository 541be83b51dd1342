import { addWords } from "../catalogue.ts";

addWords({
  "pack.at": ["{where}: {Cause}", "{where} : {Cause}"],
  "pack.unknown": [
    "There is no “{name}” in our rules, or earlier in the pack.",
    "« {name} » n’existe ni dans nos règles, ni plus haut dans le pack.",
  ],
  "pack.given-and-removed": [
    "“{name}” is both given a value and listed under “without”.",
    "« {name} » reçoit une valeur tout en figurant sous « without ».",
  ],
  "pack.order": ["The numbers must be in increasing order.", "Les nombres doivent être croissants."],
  "pack.slowest-first": [
    "The columns go from the slowest rate to the fastest.",
    "Les colonnes vont de la cadence la plus lente à la plus rapide.",
  ],
  "pack.cells": [
    "Each row needs {count} cells, one for each column.",
    "Chaque ligne doit avoir {count} cases, une par colonne.",
  ],
  "pack.twice": ["“{name}” is both a weapon and an explosive.", "« {name} » est à la fois une arme et un explosif."],
  "pack.no-score": ["This book has no score called “{name}”.", "Ce livre n’a pas de caractéristique « {name} »."],
  "pack.no-stock": [
    "This book has no stock called “{name}”. Add it under “stocks”.",
    "Ce livre n’a pas de réserve « {name} ». Ajoutez-la sous « stocks ».",
  ],
  "pack.no-part": [
    "The book that it is like has no “{name}” to go without.",
    "Le livre qui sert de modèle n’a pas de « {name} » à retirer.",
  ],
  "pack.score-and-stock": [
    "“{name}” is both a score and a stock.",
    "« {name} » est à la fois une caractéristique et une réserve.",
  ],
  "pack.no-roll": [
    "A new score needs its “roll”, such as 1d6+6.",
    "Une nouvelle caractéristique demande son « roll », comme 1d6+6.",
  ],
  "pack.no-fight": ["A book needs at least one kind of fight.", "Il faut au moins un type de combat par livre."],
  "pack.deadly": [
    "Restoring {score} in full would kill the hero. Give “by” a negative number.",
    "Rétablir {score} en entier tuerait le héros. Donnez à « by » un nombre négatif.",
  ],
  "pack.used": ["house rules: {name}", "règles maison : {name}"],
  "pack.dropped": ["no house rules", "pas de règles maison"],
  "refusal.pack-in-use": [
    "“{name}” is in use, and these rules do not have it.",
    "« {name} » est en jeu, et ces règles ne le connaissent pas.",
  ],
  "refusal.not-in-rules": [
    "The rules of this game have no “{name}”.",
    "Les règles de cette partie ne connaissent pas « {name} ».",
  ],
  "pack.choice": ["House rules", "Règles maison"],
  "pack.none": ["None", "Aucune"],
  "pack.own-copy": ["{name} (this game’s copy)", "{name} (copie de cette partie)"],
});
