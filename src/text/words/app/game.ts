import { addWords } from "../../catalogue.ts";

addWords({
  "tab.journal": ["journal", "journal"],
  "play.close-drawer": ["back to the map", "revenir à la carte"],
  "play.raise-hand": ["all the choices", "tous les choix"],
  "play.panels": ["panels", "volets"],
  "play.not-here": [
    "This game is not on this device. Export it where it was played, then import it here.",
    "Cette partie n’est pas sur cet appareil. Exportez-la de là où elle a été jouée, puis importez-la ici.",
  ],
  "play.unsaved": [
    "The last steps could not be stored: storage is full or unavailable. Export the game to keep them.",
    "Les dernières actions n’ont pas pu être enregistrées : le stockage est plein ou indisponible. Exportez la partie pour les garder.",
  ],
  "play.export": ["export the game", "exporter la partie"],
  "play.undo": ["undo{step:aside}", "annuler{step:aside}"],
  "play.redo": ["redo{step:aside}", "rétablir{step:aside}"],
  "play.override": ["do it anyway", "passer outre"],
  "play.understood": ["leave it", "renoncer"],
  "play.peek-reason": ["why, for {player} alone", "pourquoi, pour {player} seulement"],
  "play.tray": ["dice tray", "piste de dés"],
  "play.number": ["number", "nombre"],
  "play.take-back": ["take back the last die", "reprendre le dernier dé"],
  "play.roll-rest": ["roll for me", "lancer pour moi"],
  "play.roll": ["roll", "lancer"],
  "play.free-roll": ["free roll", "jet libre"],
  "play.notation": ["any dice, such as 3d6+2 or 4d6kh3", "n’importe quels dés, comme 3d6+2 ou 4d6kh3"],
  "play.chances": ["chance of each result, in %", "chances de chaque résultat, en %"],
  "play.empty-journal": [
    "Every step will be written here, with its dice.",
    "Chaque action s’inscrira ici, avec ses dés.",
  ],
  "play.replay": ["replay", "revoir"],
  "play.report": ["battle report", "rapport de bataille"],
  "play.earlier": ["show earlier entries", "voir les entrées plus anciennes"],
  "play.undo-reveal": [
    "This step told a secret, which undoing cannot take back. Undo it all the same?",
    "Cette action a révélé un secret, et l’annuler ne le fera pas oublier. L’annuler quand même ?",
  ],
});
