import { addWords } from "../catalogue.ts";

addWords({
  "notebook.loaded": [
    "a notebook of {pages} {pages|paragraph|paragraphs}",
    "un carnet de {pages} {pages|paragraphe|paragraphes}",
  ],
  "notebook.named": [
    "the notebook “{name}”, of {pages} {pages|paragraph|paragraphs}",
    "le carnet « {name} », de {pages} {pages|paragraphe|paragraphes}",
  ],
  "notebook.page-set": ["notebook: paragraph {paragraph} edited", "carnet : paragraphe {paragraph} modifié"],
  "notebook.page-dropped": ["notebook: paragraph {paragraph} forgotten", "carnet : paragraphe {paragraph} oublié"],
  "notebook.ending": ["the adventure ends in paragraph {paragraph}", "l’aventure s’achève au paragraphe {paragraph}"],
  "notebook.win": ["You have won. The adventure ends here.", "Vous avez gagné. L’aventure s’achève ici."],
  "notebook.lose": ["You have failed. The adventure ends here.", "Vous avez échoué. L’aventure s’achève ici."],
  "notebook.gave-up": ["a new attempt", "une nouvelle tentative"],
  "notebook.finds": ["you find: {text}", "vous trouvez : {text}"],
  "notebook.loses": ["you lose: {text}", "vous perdez : {text}"],
  "notebook.roll": ["roll {notation}", "lancer {notation}"],
  "refusal.nothing-due": [
    "The notebook has nothing to play here: turn to a paragraph.",
    "Le carnet n’a rien à jouer ici : rendez-vous à un paragraphe.",
  ],
  "refusal.way-shut": [
    "Your sheet does not open the way to paragraph {paragraph}.",
    "Votre feuille d’aventure n’ouvre pas le chemin du paragraphe {paragraph}.",
  ],
  "refusal.notebook-full": [
    "A notebook holds at most {pages} paragraphs.",
    "Un carnet contient au plus {pages} paragraphes.",
  ],
});
