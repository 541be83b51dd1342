import { addWords } from "../../catalogue.ts";

addWords({
  "table.title": ["Shared tables", "Tables partagées"],
  "table.how-to": [
    "To join a table, scan the QR code that its host shows you. To host one, run this command on a computer on your network, and open the link that it prints.",
    "Pour rejoindre une table, scannez le code QR que vous montre l’hôte. Pour en héberger une, lancez cette commande sur un ordinateur du réseau, puis ouvrez le lien affiché.",
  ],
  "table.needs-server": [
    "A shared table needs the server. This copy of the app is a file, which cannot host one: export your game, and import it there.",
    "Une table partagée a besoin du serveur. Cette copie de l’application est un fichier, qui ne peut pas en héberger : exportez votre partie, puis importez-la là-bas.",
  ],
  "table.unreachable": [
    "The host does not answer. Is “mitraille serve --lan” running?",
    "L’hôte ne répond pas. « mitraille serve --lan » est-il lancé ?",
  ],
  "table.reconnecting": [
    "Connection lost. Trying again; nothing is lost.",
    "Connexion perdue. Nouvel essai en cours ; rien n’est perdu.",
  ],
  "table.held": [
    "The table does not answer yet. {count} {count|action is|actions are} kept on this device, to be sent when it is back.",
    "La table ne répond pas encore. Cet appareil garde {count} {count|action, qui partira|actions, qui partiront} dès son retour.",
  ],
  "table.joining": ["Joining the table…", "Connexion à la table…"],
  "table.busy": ["Waiting for another seat’s dice or answer.", "Quelqu’un d’autre doit lancer les dés, ou répondre."],
  "table.asks": ["{by} asks: {what}", "{by} demande : {what}"],
  "table.awaited": ["Your request waits for consent: {what}", "Votre demande attend un accord : {what}"],
  "table.declined": ["Your request was declined: {what}", "Votre demande a été refusée : {what}"],
  "table.lapsed": [
    "The game has moved on, and your request no longer applies: {what}",
    "La partie a avancé, et votre demande ne s’applique plus : {what}",
  ],
  "table.agree": ["Agree", "Accepter"],
  "table.decline": ["Decline", "Refuser"],
  "table.withdraw": ["Withdraw", "Retirer"],
  "table.you": ["Your seat: {name}", "Votre place : {name}"],
  "table.share-one": ["Share a game", "Partager une partie"],
  "table.share": ["Share {name}", "Partager {name}"],
  "table.none-to-share": [
    "Start a Firefight or a Campaign game first, then come back here.",
    "Commencez d’abord une fusillade ou une campagne, puis revenez ici.",
  ],
  "table.copy-stays": [
    "The table plays on its own copy. Bringing it back adds that copy to your games.",
    "La table joue sur sa propre copie. La reprendre ajoute cette copie à vos parties.",
  ],
  "table.real-dice": ["Faces from real dice may be typed in", "Autoriser les vrais dés"],
  "table.bring-back": ["Close and bring back", "Fermer et reprendre"],
  "table.sure-to-close": [
    "Close this table? Its links stop working, and the game comes back to this device.",
    "Fermer cette table ? Ses liens cessent de fonctionner, et la partie revient sur cet appareil.",
  ],
  "table.add-seat": ["Add a seat", "Ajouter une place"],
  "table.role": ["Role", "Rôle"],
  "table.force": ["Force", "Camp"],
  "table.characters": ["Characters", "Personnages"],
  "table.revoke": ["Revoke {name}", "Révoquer {name}"],
  "table.sit": ["Open this seat", "Ouvrir cette place"],
  "table.code": ["QR code for {name}", "Code QR pour {name}"],
  "table.veils": ["What players see", "Ce que voient les joueurs"],
  "table.usual-veil": ["Foes, unless set below", "Les adversaires, sauf réglage ci-dessous"],
  "table.revealed": [
    "Given away by attacking: tap to hide again",
    "Trahis par leur attaque : toucher pour les cacher de nouveau",
  ],
  "veil.usual": ["as the others", "comme les autres"],
  "veil.ally": ["as the players’ side", "comme le camp des joueurs"],
  "veil.shown": ["everything", "tout"],
  "veil.figures": ["the foe, not its figures", "l’adversaire, sans ses chiffres"],
  "veil.hidden": ["nothing", "rien"],
});
