import { addWords } from "../catalogue.ts";

addWords({
  "plan.aimed": ["best play looks to: {items}", "le meilleur jeu vise : {items}"],
  "plan.goal-end": ["the winning end", "la fin victorieuse"],
  "plan.goal-unexplored": ["unexplored ground", "l’inconnu"],
  "plan.goal-paragraph": ["paragraph {paragraph}", "le paragraphe {paragraph}"],
  "plan.fights-ahead": [
    "up to {fights} {fights|fight|fights} ahead",
    "jusqu’à {fights} {fights|combat|combats} à venir",
  ],
  "plan.without": ["leaving out {name}", "sans compter {name}"],
  "plan.why": [
    "{chance:percent} to reach {goal}, with best play.",
    "{chance:percent} de chances d’atteindre {goal}, en jouant au mieux.",
  ],
  "plan.why-ahead": [
    "{why} {chance:percent} with up to {fights} more {fights|fight|fights} after it.",
    "{why} {chance:percent} avec jusqu’à {fights} {fights|autre combat|autres combats} à la suite.",
  ],
  "plan.assumes-lost": [
    "What the notebook does not know counts as lost, so the true chance may be higher.",
    "Ce que le carnet ignore compte comme perdu : les vraies chances peuvent être plus hautes.",
  ],
  "plan.assumes-safe": [
    "The plan stops where the notebook does: nothing is kept for what lies beyond.",
    "Le plan s’arrête avec le carnet : rien n’est gardé pour la suite.",
  ],
  "plan.assumes-dropped": [
    "Left out: {name}. It stays as it is now, and is never spent.",
    "Hors du calcul : {name}. Sa valeur reste celle d’aujourd’hui, sans dépense.",
  ],
  "plan.assumes-most": [
    "Going round a loop gathers no more than {most} of: {name}.",
    "Tourner en rond ne rapporte pas plus de {most} en : {name}.",
  ],
  "plan.assumes-order": [
    "The fight at {paragraph} is too large for a free choice of target, and keeps to the best order found.",
    "Le combat du {paragraph} est trop grand pour un libre choix des cibles, et suit le meilleur ordre trouvé.",
  ],
  "plan.too-large": [
    "This adventure is too large to solve whole. Leave out: {name}.",
    "Cette aventure est trop grande pour être calculée en entier. Laissez de côté : {name}.",
  ],
  "plan.too-long": [
    "This adventure is too large to solve. Aim at a nearer paragraph.",
    "Cette aventure est trop grande pour être calculée. Visez un paragraphe plus proche.",
  ],
});
