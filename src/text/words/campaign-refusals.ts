import { addWords } from "../catalogue.ts";

addWords({
  "refusal.moved": ["{Who} no longer stands where this path begins.", "{Who} n’est plus au départ de ce trajet."],
  "refusal.started": ["The game has already begun.", "La partie a déjà commencé."],
  "refusal.not-over": ["The game is not over.", "La partie n’est pas finie."],
  "refusal.not-playing": ["The game has not begun, or is over.", "La partie n’a pas commencé, ou elle est finie."],
  "refusal.no-force": ["{Player} has no model yet.", "{Player} : aucune figurine pour l’instant."],
  "refusal.too-big": [
    "{Who}: TAGs and motorcycles are barred indoors.",
    "{Who} : les TAG et les motos sont interdits en intérieur.",
  ],
  "refusal.group-size": [
    "{Player}, group {group}: a combat group holds {most} models at most.",
    "{Player}, groupe {group} : un groupe de combat compte {most} figurines au plus.",
  ],
  "refusal.inside-itself": ["{Who} would be inside itself.", "{Who} se contiendrait soi-même."],
  "refusal.mid-order": ["Finish the order under way first.", "Terminez d’abord l’ordre en cours."],
  "refusal.not-that-stage": ["The order is not waiting for that.", "Ce n’est pas ce que l’ordre attend."],
  "refusal.one-each": [
    "Each model declares one skill at a time, and one ARO an order.",
    "Chaque figurine déclare une compétence à la fois, et une seule ORA par ordre.",
  ],
  "refusal.unison": [
    "Models in one order use the same skill, on one target.",
    "Les figurines d’un même ordre utilisent la même compétence, sur une même cible.",
  ],
  "refusal.synchronised": [
    "{Who} acts only on its controller's order.",
    "{Who} n’agit que sur l’ordre de son contrôleur.",
  ],
  "refusal.duty": [
    "{Who}: the rules decide when that happens.",
    "{Who} : ce sont les règles qui décident de ce moment.",
  ],
  "refusal.duty-first": ["{Who} must move first.", "{Who} doit d’abord se déplacer."],
  "refusal.not-now": ["{Who}: the turn is ending.", "{Who} : le tour s’achève."],
  "refusal.not-yours": [
    "{Who} takes no orders from the active player.",
    "{Who} ne reçoit pas d’ordres du joueur actif.",
  ],
  "refusal.impetuous-first": [
    "{Who} has an impetuous order, which comes first. Holding it back costs an order.",
    "{Who} a un ordre impétueux, qui passe en premier. Y renoncer coûte un ordre.",
  ],
  "refusal.too-many": [
    "{Who}: a coordinated order takes {most} models at most.",
    "{Who} : un ordre coordonné réunit {most} figurines au plus.",
  ],
  "refusal.no-order": ["No such order is left for {who}.", "Il ne reste aucun ordre de ce type pour {who}."],
  "refusal.no-skill": ["{Who} cannot do that: {skill}.", "{Who} ne peut pas faire cela : {skill}."],
  "refusal.cannot-act": ["{Who} is in no state to act.", "{Who} n’est pas en état d’agir."],
  "refusal.immobile": [
    "{Who} is immobilised, and can neither move nor attack.",
    "{Who} ne peut ni bouger ni attaquer, étant immobilisé.",
  ],
  "refusal.possessed": [
    "{Who} is possessed: its owner can only order a reset, and its captor cannot.",
    "{Who} est possédé[e] : son propriétaire ne peut lui ordonner qu’un reset, et lui seul le peut.",
  ],
  "refusal.aboard": ["{Who} must get out first.", "{Who} doit d’abord débarquer."],
  "refusal.engaged": [
    "{Who} is in close combat: fight, or dodge to break away.",
    "{Who} est au corps à corps : il faut se battre, ou esquiver pour se dégager.",
  ],
  "refusal.on-line": [
    "{Who} hangs on a line, and can only follow it.",
    "{Who} est sur un filin, et ne peut que le suivre.",
  ],
  "refusal.burdened": [
    "With a large object, {who} can only move without a roll, or dodge in an ARO. Dropping it is free.",
    "Avec un gros objet, {who} ne peut que bouger sans jet, ou esquiver en ORA. Le lâcher est gratuit.",
  ],
  "refusal.no-aro": [
    "{Who}: that skill cannot be used in an ARO.",
    "{Who} : cette compétence ne s’utilise pas en ORA.",
  ],
  "refusal.neutral": [
    "{Who} may only change facing, discover or dodge.",
    "{Who} ne peut qu’affronter, détecter ou esquiver.",
  ],
  "refusal.aro-target": [
    "{Who}: an ARO is aimed at the active model only.",
    "{Who} : une ORA ne vise que la figurine active.",
  ],
  "refusal.no-aro-earned": ["{Who} has earned no ARO.", "{Who} n’a pas droit à une ORA."],
  "refusal.two-skills": [
    "{Who}: an order buys one long skill, or two short ones of which one is movement.",
    "{Who} : un ordre paie une compétence longue, ou deux courtes dont une de mouvement.",
  ],
  "refusal.must-move": [
    "{Who}: this order starts with a move, then moves, attacks or dodges.",
    "{Who} : cet ordre commence par un déplacement, puis bouge, attaque ou esquive.",
  ],
  "refusal.heading": ["{Who} moves {way}.", "{Who} se déplace {way}."],
  "refusal.nearest": ["{Who} goes for the nearest model.", "{Who} va vers la figurine la plus proche."],
  "refusal.marker": ["{Who} must be discovered first.", "{Who} doit d’abord être détecté."],
  "refusal.wrong-target": ["That cannot be done to {who}.", "Cela ne s’applique pas à {who}."],
  "refusal.not-measured": ["Say how far away {who} is.", "Indiquez à quelle distance se trouve {who}."],
  "refusal.no-contact": ["That takes base contact with {who}.", "Il faut être au contact de {who}."],
  "refusal.enemy-vehicle": ["The enemy holds {who}.", "L’ennemi tient {who}."],
  "refusal.far-from-line": ["{Who} cannot reach the line.", "{Who} ne peut pas atteindre le filin."],
  "refusal.no-sight": ["There is no line of fire to {who}.", "Il n’y a pas de ligne de vue sur {who}."],
  "refusal.out-of-range": ["At {range} cm, {who} is out of reach.", "À {range} cm, {who} est hors de portée."],
  "refusal.impassable": ["{Who} cannot enter that terrain.", "{Who} ne peut pas entrer dans ce terrain."],
  "refusal.one-move": [
    "{Who}: very difficult terrain allows one move an order.",
    "{Who} : un terrain très difficile ne permet qu’un mouvement par ordre.",
  ],
  "refusal.far-from-edge": [
    "{Who} is too far from any way off the table.",
    "{Who} est trop loin d’un bord de table accessible.",
  ],
  "refusal.too-far": ["{Who} can go {most} cm at most.", "{Who} ne peut faire que {most} cm."],
  "refusal.ceiling-height": [
    "{Who}: indoors, nothing exists from {ceiling} cm up.",
    "{Who} : en intérieur, rien n’existe à partir de {ceiling} cm de haut.",
  ],
  "refusal.one-floor": ["{Who} changes one floor at a time.", "{Who} ne change que d’un étage à la fois."],
  "refusal.top-floor": ["{Who} has no floor above floor {top}.", "{Who} n’a pas d’étage au-dessus de l’étage {top}."],
  "refusal.into-air": [
    "{Who} would walk off its floor: it must jump, climb or change floor.",
    "{Who} marcherait dans le vide : il faut sauter, escalader ou changer d’étage.",
  ],
  "refusal.no-sidestep": ["{Who} has no free move to make.", "{Who} n’a pas de mouvement gratuit à faire."],
  "refusal.off-map": ["That place is off the map.", "Cet endroit est hors de la carte."],
  "refusal.collapsed": ["{Who}: that floor has collapsed.", "{Who} : cet étage s’est effondré."],
  "refusal.no-weapon": [
    "{Who} has no such weapon in working order for that.",
    "{Who} n’a pas cette arme en état de servir à cela.",
  ],
  "refusal.wrong-magazine": ["{Who} must change magazines first.", "{Who} doit d’abord changer de chargeur."],
  "refusal.no-stun": [
    "{Who}: that weapon has no Stun magazine to change.",
    "{Who} : cette arme n’a pas de chargeur étourdissant à changer.",
  ],
  "refusal.split": [
    "{Who}: an active model alone may share out its burst of {burst}, all of it.",
    "{Who} : seule une figurine active, et seule, répartit sa rafale de {burst}, en entier.",
  ],
  "refusal.no-template": ["{Who}: that weapon has no template.", "{Who} : cette arme n’a pas de gabarit."],
  "refusal.friend-under": [
    "A direct template may not cover a friend: {who}.",
    "Un gabarit direct ne peut pas couvrir un allié : {who}.",
  ],
  "refusal.parabolic": [
    "{Who}: the ceiling stops parabolic fire.",
    "{Who} : le plafond empêche les tirs paraboliques.",
  ],
  "refusal.drive-and-shoot": [
    "{Who} cannot drive and shoot in one order.",
    "{Who} ne peut pas conduire et tirer dans le même ordre.",
  ],
  "refusal.passenger-dodge": [
    "{Who}: a jeep's passengers cannot dodge.",
    "{Who} : à bord d’une jeep, on n’esquive pas.",
  ],
  "refusal.blind-dodge": [
    "{Who} cannot dodge without seeing the attacker.",
    "{Who} ne peut pas esquiver sans voir l’attaquant.",
  ],
  "refusal.baffled": [
    "{Who} has already failed to discover that marker this turn.",
    "{Who} a déjà échoué à détecter ce marqueur pendant ce tour.",
  ],
  "refusal.watched": ["{Who} must be out of every enemy's sight.", "{Who} doit être hors de vue de tout ennemi."],
  "refusal.not-indoors": [
    "{Who}: that skill does not exist indoors.",
    "{Who} : cette compétence n’existe pas en intérieur.",
  ],
  "refusal.alien": ["{Who} cannot be possessed by this hacker.", "Ce hacker ne peut pas posséder {who}."],
  "refusal.not-at-server": [
    "{Who}: an engineer defends only a server that it touches.",
    "{Who} : un ingénieur ne défend qu’un serveur à son contact.",
  ],
  "refusal.silent": ["{Who} is silent.", "{Who} n’émet plus."],
  "refusal.held": ["It is held by {who}.", "Cet objet est retenu par {who}."],
  "refusal.tag-fingers": [
    "{Who}: a TAG cannot handle small objects. Its pilot can step out.",
    "{Who} : un TAG ne manipule pas de petits objets. Son pilote peut sortir.",
  ],
  "refusal.one-burden": ["{Who} already carries a large object.", "{Who} porte déjà un gros objet."],
  "refusal.not-carried": ["Nobody carries {who}.", "Personne ne porte {who}."],
  "refusal.locked": ["{Who} is under lock.", "{Who} est sous clé."],
  "refusal.no-cube": ["{Who} has no Cube.", "{Who} n’a pas de Cube."],
  "refusal.called": ["{Who}: the shuttle has already been called.", "{Who} : la navette a déjà été appelée."],
  "refusal.no-landing": [
    "The defender must first choose where the shuttle lands.",
    "Le défenseur doit d’abord choisir où se pose la navette.",
  ],
  "refusal.no-call": ["No shuttle is waiting for a landing place.", "Aucune navette n’attend de point d’atterrissage."],
  "refusal.full": ["{Who} has no room left.", "Il n’y a plus de place dans {who}."],
  "refusal.cargo-only": ["{Who} takes crates only.", "{Who} n’embarque que des caisses."],
  "refusal.big-base": [
    "{Who}: only small bases fit in a jeep.",
    "{Who} : seuls les petits socles entrent dans une jeep.",
  ],
  "refusal.no-wheel": [
    "{Who} cannot take the wheel: it is taken, or this is equipment.",
    "{Who} ne peut pas prendre le volant : il est pris, ou c’est un équipement.",
  ],
  "refusal.engines-off": ["{Who} must start its engines first.", "{Who} doit d’abord démarrer ses moteurs."],
  "refusal.engines-cold": [
    "{Who} cannot take off in the turn in which its engines start.",
    "{Who} ne peut pas décoller le tour où ses moteurs démarrent.",
  ],
  "refusal.no-line": ["{Who} must fire a grapple first.", "{Who} doit d’abord lancer un grappin."],
  "refusal.too-low": [
    "{Who}: the grapple reaches one floor down at most.",
    "{Who} : le grappin descend d’un niveau au plus.",
  ],
  "refusal.window-from-below": [
    "{Who} cannot break through a window from a lower floor.",
    "{Who} ne peut pas passer par une fenêtre en partant de plus bas.",
  ],
  "refusal.not-their-objective": ["That objective is not for {player}.", "Cet objectif n’est pas pour {player}."],
});
