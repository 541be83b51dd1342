import { addWords } from "../../catalogue.ts";

addWords({
  "plan.title": ["the plan", "le plan"],
  "plan.ask": ["advise me on the ways (spoils)", "me conseiller les chemins (dévoile)"],
  "plan.stop": ["stop advising", "ne plus conseiller"],
  "plan.terms": ["goal and assumptions", "but et hypothèses"],
  "plan.goal": ["goal", "but"],
  "plan.pick-on-map": [
    "To aim at a paragraph, tap it in the notebook.",
    "Pour viser un paragraphe, touchez-le dans le carnet.",
  ],
  "plan.to-reach": ["chance to reach {goal}", "chances d’atteindre {goal}"],
  "plan.out-of-reach": [
    "The notebook knows no way there from here.",
    "Le carnet ne connaît aucun chemin pour y aller d’ici.",
  ],
  "plan.solving": ["Working it out: {share:percent}", "Calcul en cours : {share:percent}"],
  "plan.assumes-notebook": [
    "Each paragraph goes as the notebook says, and every later choice is the best one.",
    "Chaque paragraphe se passe comme le dit le carnet, et tous les choix suivants sont les meilleurs.",
  ],
  "plan.drop": ["leave out: {name}", "laisser de côté : {name}"],
  "plan.count-again": ["count again: {name}", "compter de nouveau : {name}"],
  "plan.dose-first": [
    "Now, before you go on. Without it: {without:percent}.",
    "Maintenant, avant de continuer. Sinon : {without:percent}.",
  ],
  "plan.planning-for": [
    "best play counts on up to {fights} more {fights|fight|fights}",
    "le meilleur jeu prévoit jusqu’à {fights} {fights|autre combat|autres combats}",
  ],
  "plan.how-many": ["fights that may follow this one", "combats qui peuvent suivre celui-ci"],
  "plan.usual-foe": [
    "Each is taken to be against one foe of {skill}/{points}. Points, rockets and Luck are spent so as to get through them all.",
    "Chacun vous oppose, par hypothèse, à un adversaire de {skill}/{points}. Points, roquettes et Chance servent à les passer tous.",
  ],
  "plan.worth-ahead": ["with the fights ahead {chance:percent}", "avec les combats à venir {chance:percent}"],
  "plan.worth-goal": ["to reach the goal {chance:percent}", "pour atteindre le but {chance:percent}"],
  "plan.luck-ahead": [
    "Chances of getting through the fights ahead too.",
    "Chances de passer aussi les combats à venir.",
  ],
  "plan.luck-goal": ["Chances of reaching the goal.", "Chances d’atteindre le but."],
  "plan.release-rockets": ["free the rockets in reserve ({kept})", "libérer les roquettes en réserve ({kept})"],
  "plan.release-luck": ["free the LUCK in reserve ({kept})", "libérer la CHANCE en réserve ({kept})"],
});
