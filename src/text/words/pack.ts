import { addWords } from "../catalogue.ts";

addWords({
  "pack.at": ["{where}: {Cause}", "{where} : {Cause}"],
  "pack.unknown": [
    "There is no “{name}” in our rules, or earlier in the pack.",
    "« {name} » n’existe ni dans nos règles, ni plus haut dans le pack.",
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
