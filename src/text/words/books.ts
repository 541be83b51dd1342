import { addWords } from "../catalogue.ts";

addWords({
  "supply.potion-of-skill": ["Potion of Skill", "Potion d’Adresse"],
  "supply.potion-of-strength": ["Potion of Strength", "Potion de Vigueur"],
  "supply.potion-of-fortune": ["Potion of Fortune", "Potion de Bonne Fortune"],
  "supply.libra": ["Libra’s help", "aide de Libra"],
  "road.use-libra": ["call on Libra", "invoquer Libra"],
  "road.use": ["use: {what}", "utiliser : {what}"],
  "road.several": ["{text} × {count}", "{text} × {count}"],
  "road.undone": [
    "Your {score} has reached {current}. The adventure ends here.",
    "Votre total de {score} atteint {current}. L’aventure s’achève ici.",
  ],
  "series.cure": ["{score} {before} → {current}{waste:aside}", "{score} {before} → {current}{waste:aside}"],
  "series.cure-raised": [
    "{score} {before} → {current}, initial value {initial}",
    "{score} {before} → {current}, total de départ {initial}",
  ],
  "refusal.no-such-book": [
    "We have no book called “{book}”. Give its rules with it.",
    "Nous n’avons pas de livre « {book} ». Joignez ses règles.",
  ],
  "refusal.no-remedy": ["This book has no remedy.", "Ce livre n’a pas de remède."],
  "refusal.not-a-remedy": ["{Name} is no remedy on this sheet.", "{Name} n’est pas un remède de cette feuille."],
  "refusal.no-effect": ["It would change nothing.", "Cela ne changerait rien."],
});
