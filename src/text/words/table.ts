import { addWords } from "../catalogue.ts";

addWords({
  "role.gm": ["game master", "meneur de jeu"],
  "role.player": ["player", "joueur"],
  "role.spectator": ["spectator screen", "écran spectateur"],
  "table.one-reader": [
    "Only Firefight and Campaign games can be shared.",
    "Seules les fusillades et les campagnes se partagent.",
  ],
  "table.no-seat": [
    "This link opens no seat: it was revoked, or its table is closed. Ask the host for a new one.",
    "Ce lien n’ouvre aucune place : il a été révoqué, ou sa table est fermée. Demandez-en un autre à l’hôte.",
  ],
  "table.not-host": [
    "Only the host can do this. Run “mitraille serve --lan”, and open the link that it prints.",
    "Seul l’hôte peut le faire. Lancez « mitraille serve --lan », puis ouvrez le lien affiché.",
  ],
  "table.not-yours": ["That is not for this seat to do.", "Ce n’est pas à vous de le faire."],
  "table.gone": ["There is no such table.", "Cette table n’existe pas."],
  "table.too-many": ["There can be no more than {most}.", "Il ne peut pas y en avoir plus de {most}."],
  "table.too-fast": ["Too many commands at once. Wait a moment.", "Trop de commandes à la fois. Patientez un instant."],
  "table.too-large": ["That is too large to send to the table.", "C’est trop volumineux pour être envoyé à la table."],
  "table.bad-message": ["The table does not understand this message.", "La table ne comprend pas ce message."],
  "table.not-written": [
    "The host could not write this to its disk, which may be full. Nothing has changed.",
    "L’hôte n’a pas pu l’écrire sur son disque, peut-être plein. Rien n’a changé.",
  ],
  "table.failed": [
    "The table could not resolve this. Nothing has changed.",
    "La table n’a pas pu résoudre cette commande. Rien n’a changé.",
  ],
  "table.veiled": ["behind the GM’s screen", "derrière l’écran du meneur"],
  "table.no-step": ["There is no such step to undo or redo.", "Il n’y a rien à annuler ni à rétablir."],
  "table.many-requests": [
    "You have {most} requests waiting. Withdraw one first.",
    "Vous avez {most} demandes en attente. Retirez-en une d’abord.",
  ],
  "table.your-undo": ["undo a step", "annuler une étape"],
  "table.your-redo": ["redo a step", "rétablir une étape"],
  "table.to-do": ["{title}", "{title}"],
  "table.to-override": ["{title}, overriding: {overrides}", "{title}, en passant outre : {overrides}"],
  "table.to-undo": ["undo “{title}”", "annuler « {title} »"],
  "table.to-redo": ["redo “{title}”", "rétablir « {title} »"],
});
