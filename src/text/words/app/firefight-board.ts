import { addWords } from "../../catalogue.ts";

addWords({
  "board.how": [
    "Drag a token to move it. Tap a foe: its figure is the chance of felling it.",
    "Glissez un pion pour le déplacer. Touchez un adversaire : son chiffre donne vos chances de l’abattre.",
  ],
  "board.nobody-seen": [
    "No foe is in sight. Drag a token to move it.",
    "Aucun adversaire en vue. Glissez un pion pour le déplacer.",
  ],
  "board.not-placed": [
    "{Who} is not on the map. Place them in the Map tab.",
    "{Who} n’est pas sur la carte. Posez son pion dans l’onglet Carte.",
  ],
  "board.who-acts": ["Tap whoever acts.", "Touchez le personnage qui agit."],
  "board.seen": ["seen", "en vue"],
  "board.in-sight": ["{Who}: in sight", "{Who} : en vue"],
  "board.metres": ["{metres}\u00a0m", "{metres}\u00a0m"],
  "board.harmed": ["harm {hurt:percent}", "dég. {hurt:percent}"],
  "board.caught": ["caught {hurt:percent}", "atteint {hurt:percent}"],
  "board.in-line": ["in the line", "dans l’axe"],
  "board.out-of-sight": ["out of sight", "hors de vue"],
  "board.estimate": ["estimated, ±\u00a0{margin:percent}", "estimation à ±\u00a0{margin:percent}"],
  "board.moves": ["{Who} moves {metres}\u00a0m", "{Who} se déplace de {metres}\u00a0m"],
  "board.seen-by": ["Seen there by {who}.", "En vue de {who}."],
  "board.unseen": ["No known foe sees that place.", "Aucun adversaire connu ne voit cet endroit."],
  "board.crosses": ["Crosses the covering fire of {who}.", "Traverse le tir de couverture de {who}."],
  "board.dares": [
    "Crosses the covering fire of {who}: Courage {dares:percent}.",
    "Traverse le tir de couverture de {who} : Courage {dares:percent}.",
  ],
  "board.go-back": ["go back", "reculer"],
  "board.stays": ["{Who} did not dare to cross.", "{Who} n’a pas osé traverser."],
  "board.spared": ["spared", "à l’abri"],
  "board.is-spared": ["{Who}: spared", "{Who} : à l’abri"],
  "board.tests": ["{Who}: {tests} {tests|test|tests}", "{Who} : {tests} {tests|jet|jets}"],
  "board.catches-nobody": ["It catches nobody.", "Personne n’est à portée."],
  "board.aim-charge": [
    "Tap where it lands, or drag it there from its thrower.",
    "Touchez le point de chute, ou faites-y glisser la charge depuis son lanceur.",
  ],
  "board.run": [
    "{Who}, {metres}\u00a0m in {rounds} {rounds|round|rounds}: hit {hit:percent}",
    "{Who}, {metres}\u00a0m en {rounds} {rounds|round|rounds} : impact {hit:percent}",
  ],
  "board.down": ["down {falls:percent}", "hors de combat {falls:percent}"],
  "board.risk": ["{Who}: hit this round {hit:percent}", "{Who} : impact ce round-ci {hit:percent}"],
});
