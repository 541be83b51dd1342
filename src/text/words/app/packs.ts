import { addWords } from "../../catalogue.ts";
import "../pack-file.ts";

addWords({
  "packs.about": [
    "A pack says how your rules differ from ours. Choose it in a game's settings, or try it in the odds lab.",
    "Un pack décrit en quoi vos règles diffèrent des nôtres. Choisissez-le dans les réglages d’une partie, ou essayez-le au labo des chances.",
  ],
  "packs.invalid": [
    "{where}: this value is missing or not allowed.",
    "{where} : cette valeur est absente ou interdite.",
  ],
  "packs.new": ["new pack", "nouveau pack"],
  "packs.untitled": ["my rules", "mes règles"],
  "packs.example": ["add the example", "ajouter l’exemple"],
  "packs.deleted": ["“{name}” is deleted.", "« {name} » est supprimé."],
  "packs.export": ["export: {what}", "exporter : {what}"],
  "packs.add": ["add: {what}", "ajouter : {what}"],
  "packs.copies": [
    "Changes are kept as you go. A game that already uses this pack keeps its own copy.",
    "Les changements sont enregistrés au fur et à mesure. Une partie qui utilise déjà ce pack en garde sa propre copie.",
  ],
  "packs.firefight": ["for Firefight games", "pour la Fusillade"],
  "packs.road": ["for Road games", "pour la Route"],
  "packs.my-book": ["My book", "Mon livre"],
  "packs.campaign": ["for Campaign games", "pour la Campagne"],
  "packs.which": ["entry to change", "entrée à modifier"],
  "packs.new-entry": ["a new one…", "une nouvelle entrée…"],
  "packs.like": ["based on", "d’après"],
  "packs.taken": ["This name is taken.", "Ce nom est déjà pris."],
  "packs.usual": ["{What} · was {value}", "{What} · avant : {value}"],
  "packs.needed": ["Another entry of this pack needs “{name}”.", "Une autre entrée de ce pack a besoin de « {name} »."],
  "packs.reset": ["back to ours", "revenir aux valeurs d’origine"],
  "packs.text": ["edit as text", "modifier le texte"],
  "packs.yaml": ["YAML or JSON", "YAML ou JSON"],
  "packs.sound": ["No mistakes. Comments are not kept.", "Aucune erreur. Les commentaires ne sont pas conservés."],
  "packs.as-list": ["range bands", "tranches de portée"],
  "packs.as-choice": ["no range", "sans portée"],
  "packs.as-number": ["fixed", "fixes"],
  "packs.as-fields": ["added to PH", "ajoutés au PH"],
  "packs.way": ["{What}: kind", "{What} : type"],
  "packs.nth": ["no. {n}", "nº {n}"],
});
