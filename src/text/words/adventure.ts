import { addWords } from "../catalogue.ts";

addWords({
  "adventure.win": ["win {win:percent}, with best play", "victoire {win:percent}, en jouant au mieux"],
  "adventure.mean": ["over all these sheets: win {win:percent}", "sur toutes ces feuilles : victoire {win:percent}"],
  "adventure.unexplored": [
    "ends where the notebook does: {chance:percent}",
    "s’arrête avec le carnet : {chance:percent}",
  ],
  "adventure.deadliest": ["paragraphs where attempts are lost", "paragraphes où l’aventure se perd"],
  "adventure.needs": [
    "This adventure uses {score}: give {flag}.",
    "Cette aventure fait appel à {score} : indiquez {flag}.",
  ],
  "adventure.set": [
    "--set takes a name and a number, as in gold=5, not “{text}”.",
    "--set attend un nom et un nombre, comme or=5, et non « {text} ».",
  ],
  "adventure.value": [
    "{name} must be a whole number from {least} to {most}.",
    "{name} doit être un nombre entier de {least} à {most}.",
  ],
  "adventure.too-large": ["{why} Add --drop {drop}.", "{why} Ajoutez --sans {drop}."],
  "field.paragraph": ["a paragraph", "un paragraphe"],
  "column.car_firepower": ["firepower", "puissance de feu"],
  "column.car_armour": ["armour", "blindage"],
  "column.rockets": ["rockets", "roquettes"],
  "column.med_kits": ["med-kits", "médicaments"],
});
