import { addWords } from "../catalogue.ts";

addWords({
  "league.score": ["{A} {x} – {y} {b}", "{A} {x} – {y} {b}"],
  "league.under-way": ["{A} against {b}, under way", "{A} contre {b}, en cours"],
  "league.recorded": ["game: {result}", "partie : {result}"],
  "league.corrected": ["corrected: {result}", "correction : {result}"],
  "league.enrolled": ["{Names} {count|joins|join}", "{Names} {count|s’inscrit|s’inscrivent}"],
  "league.renamed": ["{Was} is now {name}", "{Was} devient {name}"],
  "league.removed": ["deleted: {name}", "suppression : {name}"],
  "league.force-added": [
    "{Player} fields “{name}”, {count} {count|trooper|troopers}",
    "{Player} aligne « {name} », {count} {count|figurine|figurines}",
  ],
  "league.terms-set": [
    "what lasts: {lasts}. Win {win}, draw {draw}, loss {loss}",
    "ce qui dure : {lasts}. Victoire {win}, nul {draw}, défaite {loss}",
  ],
  "league.lasts-nothing": ["nothing", "rien"],
  "league.lasts-losses": ["losses", "pertes"],
  "league.lasts-items": ["losses and items", "pertes et objets"],
  "league.joined": ["{Result}: counted in “{name}”.", "{Result} : la partie compte pour « {name} »."],
  "league.updated": ["This copy updates the game: {result}.", "Cette copie met la partie à jour : {result}."],
  "league.counted": ["This game is already counted: {result}.", "Cette partie est déjà comptée : {result}."],
  "league.gone": [
    "That player, force or game is no longer in the campaign.",
    "Ce joueur, cette force ou cette partie n’est plus dans la campagne.",
  ],
  "league.no-name": ["A name is needed.", "Il faut un nom."],
  "league.name-taken": ["The name “{name}” is taken.", "Le nom « {name} » est déjà pris."],
  "league.same-player": ["A game takes two different players.", "Il faut deux joueurs différents."],
  "league.wiped-out": [
    "“{name}” has nobody left. Choose another force, or correct its losses.",
    "« {name} » n’a plus personne. Choisissez une autre force, ou corrigez ses pertes.",
  ],
  "league.most-players": ["A campaign holds {most} players at most.", "Une campagne compte au plus {most} joueurs."],
  "league.most-forces": ["A campaign holds {most} forces at most.", "Une campagne compte au plus {most} forces."],
  "league.most-results": ["A campaign holds {most} games at most.", "Une campagne compte au plus {most} parties."],
  "league.forces-named": ["{count} {count|force|forces} ({forces})", "{count} {count|force|forces} ({forces})"],
  "league.results-named": [
    "{count} {count|result|results}, which will count for neither player ({games})",
    "{count} {count|résultat, qui ne comptera|résultats, qui ne compteront} plus pour personne ({games})",
  ],
  "league.player-in-use": [
    "Deleting {name} also deletes {what}. It can be undone.",
    "Supprimer {name} supprime aussi {what}. Vous pourrez annuler.",
  ],
  "league.force-in-use": [
    "“{name}” is in {count} {count|game|games} ({games}). Scores stay, but no force will keep those losses and items. It can be undone.",
    "« {name} » figure dans {count} {count|partie|parties} ({games}). Les scores restent, mais aucune force ne gardera ces pertes et ces objets. Vous pourrez annuler.",
  ],
});
