import { addWords } from "../../catalogue.ts";

addWords({
  "tab.read": ["read", "lecture"],
  "tab.kit": ["kit", "sac"],
  "tab.notebook": ["notebook", "carnet"],

  "reading.fight": ["fight", "combat"],
  "reading.more": ["more", "autres"],
  "reading.folded": ["§ {paragraph}: scores and dice", "§ {paragraph} : caractéristiques et dés"],
  "reading.ready": ["Ready to start.", "Prêt à engager."],
  "reading.change-fight": ["change this fight", "modifier ce combat"],
  "reading.ways": ["known ways", "chemins connus"],
  "reading.turn-to": ["turn to {paragraph}", "aller au {paragraph}"],
  "reading.shut": ["Shut.", "Fermé."],
  "reading.needs": ["Needs: {items}.", "Il faut : {items}."],
  "reading.without": ["Only without: {items}.", "Seulement sans : {items}."],
  "reading.one": ["{what}", "{what}"],
  "reading.at-least": ["{what} {count} or more", "{what} {count} ou plus"],
  "reading.died": ["{count} {count|death|deaths} here", "{count} {count|mort|morts} ici"],
  "reading.died-there": ["{count} {count|death|deaths} there.", "{count} {count|mort|morts} là-bas."],
  "reading.ends-here": ["the adventure ends here", "l’aventure s’achève ici"],
  "reading.won": ["I have won", "j’ai gagné"],
  "reading.lost": ["I have lost", "j’ai perdu"],
  "reading.give-up": ["neither: start again", "ni l’un ni l’autre : recommencer"],
  "reading.try-again": ["try again", "rejouer"],
  "reading.other-hero": ["another sheet…", "une autre feuille…"],
  "reading.notebook-kept": ["Your notebook is kept.", "Vous gardez votre carnet."],
  "reading.about-notebook": [
    "As you turn the pages, the notebook draws the book's map, and remembers its fights for your next attempt.",
    "Au fil des pages, le carnet dessine le plan du livre et retient ses combats pour la prochaine tentative.",
  ],
  "reading.blank-notebook": ["a blank notebook", "un carnet vierge"],
  "reading.notebook-of": [
    "{name} ({pages} {pages|paragraph|paragraphs})",
    "{name} ({pages} {pages|paragraphe|paragraphes})",
  ],
  "reading.a-file": ["a file", "un fichier"],
});
