import { addWords } from "../../catalogue.ts";

addWords({
  "screen.title": ["Screen for the table", "Écran pour la table"],
  "screen.open": ["Open in a second window", "Ouvrir dans une seconde fenêtre"],
  "screen.about": [
    "For a TV or a projector. It follows the game, and shows only what all the players may see.",
    "Pour une télé ou un projecteur. Il suit la partie, et ne montre que ce que tous les joueurs peuvent voir.",
  ],
  "screen.by-link": [
    "On a TV, open the host’s link named “Spectator screen”.",
    "Sur une télé, ouvrez le lien « Écran spectateur » de l’hôte.",
  ],
  "screen.full": ["Full screen", "Plein écran"],
  "screen.sheets": ["Sheets and journal", "Fiches et journal"],
  "screen.round": ["Round {round}", "Tour {round}"],
  "screen.turn": ["Turn {turn}", "Tour {turn}"],
  "screen.turn-of": ["Turn {turn} of {turns}", "Tour {turn} sur {turns}"],
  "screen.gm-plays": ["The GM plays", "Le meneur joue"],
  "screen.set-up": ["Setting up", "Mise en place"],
  "screen.over": ["Game over", "Partie finie"],
  "screen.score": ["Score", "Score"],
  "screen.standing": ["{count} standing", "{count} debout"],
  "screen.points": ["{count} {count|point|points}", "{count} {count|point|points}"],
  "screen.no-side": ["No side", "Sans camp"],
  "screen.more-dice": ["and {count} more {count|die|dice}", "et {count} {count|autre dé|autres dés}"],
  "screen.no-contact": ["Fog: the two forces do not see each other.", "Brouillard : les deux camps ne se voient pas."],
  "screen.no-road": [
    "The Road has one reader, and no screen for a table.",
    "La Route se lit seul, sans écran de table.",
  ],
  "screen.fog": ["Fog", "Brouillard de guerre"],
  "screen.players": ["The players’ side", "Camp des joueurs"],
  "screen.unchosen": ["not chosen", "à choisir"],
  "screen.firefight-fog": [
    "On a map, players see what their standing characters see. Foes in the fog, or not yet placed, are kept from them.",
    "Sur une carte, les joueurs voient ce que voient leurs personnages debout. Les adversaires dans le brouillard, ou pas encore placés, leur sont cachés.",
  ],
  "screen.campaign-fog": [
    "The screen shows a token only while the other force sees it. A player’s own map is only shaded: the rules measure to every token, so all stay on it.",
    "L’écran ne montre un pion que si l’autre camp le voit. La carte d’un joueur est seulement ombrée : les règles mesurent jusqu’à chaque pion, qui y reste donc.",
  ],
});
