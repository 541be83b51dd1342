import { addWords } from "../catalogue.ts";
import "./journal.ts";

addWords({
  "field.games": ["the number of games", "le nombre de parties"],
  "field.margin": ["the margin", "la marge"],
  "field.workers": ["the number of workers", "le nombre de fils d’exécution"],
  "kind.playtest-level": ["level", "niveau"],
  "playtest-level.random": ["random", "au hasard"],
  "playtest-level.greedy": ["greedy", "glouton"],
  "playtest-level.easy": ["easy", "facile"],
  "playtest-level.normal": ["normal", "normal"],
  "playtest-level.hard": ["hard", "difficile"],
  "also.playtest-level.random": ["rand", "hasard,aléatoire"],

  "playtest.no-sides": [
    "A {game} game has no two sides to set against each other. Playtest a Campaign or a Firefight.",
    "Une partie de {game} n’a pas deux camps à opposer. Testez une Campagne ou une Fusillade.",
  ],
  "playtest.one-side": [
    "A playtest needs two sides, each with someone to fight.",
    "Il faut deux camps pour un test, chacun avec au moins un combattant.",
  ],
  "playtest.over": [
    "This game is over: nothing is left to play.",
    "Cette partie est finie : il n’y a plus rien à jouer.",
  ],
  "playtest.endless": [
    "With no limit of turns, a game may never end. Give the scenario one, such as “turns: 4”.",
    "Sans limite de tours, une partie peut ne jamais finir. Donnez-en une au scénario, comme « turns: 4 ».",
  ],
  "playtest.unlike": [
    "Two variants must be of the same game, with as many sides.",
    "Deux variantes doivent être du même jeu, avec autant de camps.",
  ],
  "playtest.one-level-each": [
    "Give {count} players, one for each side: {names}.",
    "Donnez {count} joueurs, un pour chaque camp : {names}.",
  ],
  "playtest.all-by-hand": [
    "Every objective is ticked by hand (free text, or a place with no map), so the computer can neither play for it nor score it. Instead, {otherwise}.",
    "Tous les objectifs se cochent à la main (texte libre, ou lieu sans carte) : l’ordinateur ne peut ni les viser ni les compter. À la place, {otherwise}.",
  ],
  "playtest.no-objective": ["There is no objective, so {otherwise}.", "Il n’y a aucun objectif : {otherwise}."],
  "playtest.by-losses": [
    "a side scores 1 for each enemy trooper who is down",
    "un camp marque 1 point par soldat ennemi à terre",
  ],
  "playtest.last-standing": ["the last side standing wins", "le dernier camp debout l’emporte"],
  "playtest.no-side": ["no side", "sans camp"],
  "playtest.some-by-hand": [
    "{count} {count|objective is|objectives are} ticked by hand (free text, or a place with no map), and never scored here.",
    "{count} {count|objectif se coche|objectifs se cochent} à la main (texte libre, ou lieu sans carte), et {count|ne compte|ne comptent} jamais ici.",
  ],

  "playtest.progress": [
    "{games} {games|game|games}, ±{margin:percent}",
    "{games} {games|partie|parties}, ±{margin:percent}",
  ],
  "playtest.played": [
    "{games} {games|game|games} from seed {seed}. These are estimates, with 95% margins.",
    "{games} {games|partie|parties}, graine {seed}. Ce sont des estimations, avec leur marge à 95 %.",
  ],
  "playtest.stopped": [
    "Stopped after {games} {games|game|games} from seed {seed}. These are estimates, with 95% margins.",
    "Arrêt après {games} {games|partie|parties}, graine {seed}. Ce sont des estimations, avec leur marge à 95 %.",
  ],
  "playtest.with-pack": ["{Title}, with {pack}", "{Title}, avec {pack}"],
  "playtest.first": ["original: {title}", "original : {title}"],
  "playtest.variant": ["variant: {title}", "variante : {title}"],
  "playtest.wins": ["who wins", "qui gagne"],
  "playtest.draws": ["Draws: {draws:percent}.", "Parties nulles : {draws:percent}."],
  "playtest.length-turns": [
    "A game lasts {mean} {mean|turn|turns} on average{range:aside}.",
    "Une partie dure {mean} {mean|tour|tours} en moyenne{range:aside}.",
  ],
  "playtest.length-rounds": [
    "A game lasts {mean} {mean|round|rounds} on average{range:aside}.",
    "Une partie dure {mean} {mean|round|rounds} en moyenne{range:aside}.",
  ],
  "playtest.range": ["from {min} to {max}", "de {min} à {max}"],
  "playtest.objectives": ["objectives", "objectifs"],
  "playtest.by-hand": ["by hand", "à la main"],
  "playtest.pieces": ["pieces", "pièces"],
  "playtest.pieces-note": [
    "Wounds dealt and rivals felled are means for one game.",
    "Les blessures infligées et les adversaires abattus sont des moyennes par partie.",
  ],
  "playtest.heat": ["where pieces fall", "où tombent les pièces"],
  "playtest.no-fall": ["Nobody fell on the map.", "Personne n’est tombé sur la carte."],
  "playtest.shade": ["up to {falls}", "jusqu’à {falls}"],
  "playtest.shades": ["falls in 100 games", "chutes pour 100 parties"],
  "playtest.heat-key": ["North is up. + is a wall.", "Le nord est en haut. + marque un mur."],
  "playtest.difference": ["what the variant changes", "ce que change la variante"],
  "playtest.clear": ["The change in wins is beyond its margin.", "L’écart de victoires dépasse sa marge."],
  "playtest.unclear": [
    "The change in wins is within its margin: it may be chance.",
    "L’écart de victoires reste dans sa marge : il peut tenir au hasard.",
  ],
  "playtest.column-side": ["side", "camp"],
  "playtest.column-player": ["player", "joueur"],
  "playtest.column-wins": ["wins", "victoires"],
  "playtest.column-margin": ["margin", "marge"],
  "playtest.column-score": ["score", "score"],
  "playtest.column-objective": ["objective", "objectif"],
  "playtest.column-points": ["points", "points"],
  "playtest.column-met": ["met", "atteint"],
  "playtest.column-piece": ["piece", "pièce"],
  "playtest.column-dealt": ["deals", "inflige"],
  "playtest.column-felled": ["fells", "abat"],
  "playtest.column-survives": ["survives", "survit"],
  "playtest.column-first": ["original", "original"],
  "playtest.column-variant": ["variant", "variante"],
  "playtest.column-change": ["change", "écart"],

  "playtest.failed": [
    "{count} {count|game|games} went wrong, and {count|is|are} left out. To play one again, ask for 1 game with its seed.",
    "{count} {count|partie a|parties ont} échoué, et {count|n’est pas comptée|ne sont pas comptées}. Pour en rejouer une, demandez 1 partie avec sa graine.",
  ],
  "playtest.in-variant": ["variant", "variante"],
  "playtest.exception": [
    "Seed {seed}{where:aside}: an error. {message}",
    "Graine {seed}{where:aside} : une erreur. {message}",
  ],
  "playtest.illegal": [
    "Seed {seed}{where:aside}: an illegal choice. {message}",
    "Graine {seed}{where:aside} : un choix interdit. {message}",
  ],
  "playtest.stall": [
    "Seed {seed}{where:aside}: the game stalls, and does not end.",
    "Graine {seed}{where:aside} : la partie s’enlise, et ne finit pas.",
  ],
});
