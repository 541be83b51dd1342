import { addWords } from "../catalogue.ts";

// Why the computer does what it does in a firefight.

addWords({
  "squad.shoots": ["It is the best shot to be had.", "C’est le meilleur tir possible."],
  "squad.finishes": ["That foe is hurt already, and may fall.", "Cet ennemi est déjà touché, et peut tomber."],
  "squad.calls": ["A called shot is worth the risk of missing.", "Un tir localisé vaut le risque de manquer."],
  "squad.quarry": ["That foe counts for an objective.", "Cet ennemi compte pour un objectif."],
  "squad.strikes": ["A blow is the best attack left.", "Frapper reste la meilleure attaque."],
  "squad.volley": ["The group has clear shots, and fires as one.", "Le groupe a le champ libre, et tire d’un bloc."],
  "squad.grenade": [
    "A grenade does most here, and no friend is near.",
    "Une grenade fait le plus d’effet, et aucun ami n’est près.",
  ],
  "squad.crowd": ["The foes are bunched, and no friend is near.", "Les ennemis sont groupés, et aucun ami n’est près."],
  "squad.barrage": [
    "Everyone has acted, and it is the barrage’s turn.",
    "Tout le monde a agi : c’est au tour de la mitraille.",
  ],
  "squad.wide": ["It went wide, out of everyone’s reach.", "L’explosif est tombé à côté, loin de tous."],
  "squad.draws": ["The weapon in hand has no rounds left.", "L’arme en main n’a plus de munitions."],
  "squad.switches": ["From here, the other weapon does better.", "D’ici, l’autre arme fait mieux."],
  "squad.sets-up": ["Set up, the weapon shoots better.", "En batterie, l’arme tire mieux."],
  "squad.reloads": ["The magazine is too low for a good shot.", "Le chargeur est trop bas pour bien tirer."],
  "squad.tops-up": ["A lull is the time to reload.", "Une accalmie, c’est le moment de recharger."],
  "squad.aims": ["An aimed shot is worth the wait.", "Un tir visé vaut d’attendre."],
  "squad.to-hold": ["The objective is held by standing in it.", "L’objectif se tient en s’y trouvant."],
  "squad.to-reach": ["The objective must be reached in time.", "Il faut atteindre l’objectif à temps."],
  "squad.to-escort": ["The escort must get there in time.", "L’escorte doit arriver à temps."],
  "squad.escorts": ["The way must be cleared for the escort.", "Il faut ouvrir la voie à l’escorte."],
  "squad.guards": [
    "The foe is heading there, and must be stopped.",
    "L’ennemi se dirige par là, et il faut l’arrêter.",
  ],
  "squad.closes": ["There is no shot from here: closer, then.", "Aucun tir d’ici : il faut se rapprocher."],
  "squad.searches": ["No foe is in sight: time to look for one.", "Aucun ennemi en vue : il faut le chercher."],
  "squad.shelters": ["That place is less exposed.", "Cet endroit est moins exposé."],
  "squad.flanks": ["That place gives a better shot.", "Cet endroit offre un meilleur tir."],
  "squad.holds": ["Nothing beats staying put.", "Rien ne vaut mieux que de rester en place."],
  "squad.waits": ["Safe here, and the foe must come.", "Ici, à l’abri : à l’ennemi de venir."],
});
