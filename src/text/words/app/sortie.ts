import { addWords } from "../../catalogue.ts";

// A firefight's scenario and its score.

addWords({
  "sortie.scenario": ["scenario", "scénario"],
  "sortie.choose": ["or play a scenario", "ou jouez un scénario"],
  "sortie.open": ["open a scenario file", "ouvrir un fichier de scénario"],
  "sortie.make": ["make it a scenario", "en faire un scénario"],
  "sortie.edit": ["edit the scenario", "modifier le scénario"],
  "sortie.export": ["export the scenario", "exporter le scénario"],
  "sortie.unsaved": [
    "This table cannot be a scenario file: {cause}",
    "Cette table ne peut pas faire un fichier de scénario : {cause}",
  ],
  "sortie.put-away": ["play on without a scenario", "continuer sans scénario"],
  "sortie.standing": [
    "{a} {pointsA} · {b} {pointsB} · round {round} of {rounds}",
    "{a} {pointsA} · {b} {pointsB} · tour {round} sur {rounds}",
  ],
  "sortie.due": ["by round {by}", "jusqu’au tour {by}"],
  "sortie.by-hand": ["ticked by hand", "à cocher à la main"],
  "sortie.overruled": ["set by the table", "tranché par la table"],
  "sortie.title": ["title", "titre"],
  "sortie.briefing": ["briefing", "briefing"],
  "sortie.side": ["side {n}", "camp {n}"],
  "sortie.rounds": ["rounds", "tours"],
  "sortie.pace": ["metres a move", "mètres par déplacement"],
  "sortie.pace-rule": [
    "In Shoot, a move takes the turn and covers {pace} m at most. In Map, tokens go anywhere, for free.",
    "Dans Tir, un déplacement prend le tour et couvre {pace} m au plus. Dans Carte, les pions vont partout, sans frais.",
  ],
  "sortie.goal": ["scored", "se marque"],
  "sortie.goal-hand": ["by hand", "à la main"],
  "sortie.goal-hold": ["by holding a zone", "en tenant une zone"],
  "sortie.goal-reach": ["by reaching a zone", "en atteignant une zone"],
  "sortie.goal-escort": ["by escorting someone", "en escortant quelqu’un"],
  "sortie.goal-destroy": ["by putting someone out of action", "en mettant quelqu’un hors de combat"],
  "sortie.goal-survive": ["by keeping someone standing", "en gardant quelqu’un debout"],
  "sortie.zone": ["zone", "zone"],
  "sortie.zone-at": ["{Kind} ({east}, {south})", "{Kind} ({east}, {south})"],
  "sortie.middle": ["middle of the map", "milieu de la carte"],
  "sortie.north": ["north edge", "bord nord"],
  "sortie.east": ["east edge", "bord est"],
  "sortie.south": ["south edge", "bord sud"],
  "sortie.west": ["west edge", "bord ouest"],
  "sortie.who": ["who", "qui"],
  "sortie.count": ["how many", "combien"],
  "sortie.by": ["by round", "jusqu’au tour"],
  "sortie.denied": [
    "scored as long as the other side has not done it",
    "se marque tant que l’autre camp n’y est pas parvenu",
  ],
});
