import { addWords } from "../../catalogue.ts";
import "../evening.ts";

addWords({
  "scenes.about": [
    "One party goes through several scenes, with its wounds and ammunition. The table as it stands becomes the first scene.",
    "Une même équipe traverse plusieurs scènes, avec ses blessures et ses munitions. La table telle qu’elle est devient la première.",
  ],
  "scenes.first": ["make it the first scene", "en faire la première scène"],
  "scenes.add": ["new scene", "nouvelle scène"],
  "scenes.nth": ["Scene {n}", "Scène {n}"],
  "scenes.copy-name": ["{name}, copy {n}", "{name}, copie {n}"],
  "scenes.party-side": ["the party’s side", "camp de l’équipe"],
  "scenes.on-table": ["on the table", "sur la table"],
  "scenes.open": ["open", "ouvrir"],
  "scenes.open-one": ["open {name}", "ouvrir {name}"],
  "scenes.earlier": ["move {name} earlier", "avancer {name}"],
  "scenes.empty": ["nothing in it yet", "encore vide"],
  "scenes.no-fight": ["no fight", "pas de combat"],
  "scenes.estimate": [
    "The party wins {wins:percent} ± {margin:percent}, with {fallen} of {size} down",
    "L’équipe l’emporte à {wins:percent} ± {margin:percent}, avec {fallen} sur {size} à terre",
  ],
  "scenes.method": [
    "Estimates are sampled with the party as it now stands, at {distance} m, with late foes there from the start and no barrage.",
    "Estimations tirées au sort avec l’équipe dans son état actuel, à {distance} m, renforts présents d’emblée et sans tir de barrage.",
  ],
  "scenes.rate": ["rate it in the playtester", "l’évaluer au banc d’essai"],
  "scenes.unrated": [
    "It takes a party and a foe who both stand.",
    "Il faut une équipe et un adversaire encore debout.",
  ],
  "scenes.copy": ["copy", "copier"],
  "scenes.delete-ask": ["Delete “{name}”?", "Supprimer « {name} » ?"],
  "scenes.delete-undo": [
    "The party stays, and Undo brings the scene back.",
    "L’équipe reste, et Annuler rétablit la scène.",
  ],
  "scenes.keep": ["keep it", "la garder"],
  "scenes.notes": ["notes, for the GM alone", "notes, pour le MJ seul"],
  "scenes.remark": ["a note, for the GM alone", "une note, pour le MJ seul"],
  "scenes.write": ["note it", "noter"],

  "scenes.arrivals": ["arrivals", "arrivées"],
  "scenes.arrival": ["arrival", "arrivée"],
  "scenes.there": ["already there", "déjà là"],
  "scenes.at-round": ["at a round", "à un tour donné"],
  "scenes.on-call": ["when I say", "à mon signal"],
  "scenes.round": ["round", "tour"],
  "scenes.due": ["at round {round}", "au tour {round}"],
  "scenes.bring": ["bring on", "faire entrer"],
  "scenes.bring-one": ["bring on {name}", "faire entrer {name}"],

  "scenes.party": ["the party", "l’équipe"],
  "scenes.medic": ["who treats and searches", "qui soigne et qui fouille"],
  "scenes.treat": ["first aid for {name}", "soigner {name}"],
  "scenes.by": ["treated by {name}", "soins par {name}"],
  "scenes.rest": ["rest", "repos"],
  "scenes.rest-mends": [
    "A rest ends pain, and takes off on average: {items}.",
    "Un repos ôte la douleur, et efface en moyenne : {items}.",
  ],
  "scenes.mends": ["{name} {count}", "{name} {count}"],
  "scenes.resupply": ["resupply", "ravitailler"],
  "scenes.search": ["search {name}", "fouiller {name}"],
  "scenes.search-all": ["search them all", "tous les fouiller"],
  "scenes.tests": ["tests", "jets"],
  "scenes.bonus": ["bonus to these tests: {gmBonus}", "bonus à ces jets : {gmBonus}"],
});
