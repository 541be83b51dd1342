import { addWords } from "../../catalogue.ts";

addWords({
  "send.title": ["Send “{name}”", "Envoyer « {name} »"],
  "send.share": ["Share the file", "Partager le fichier"],
  "send.download": ["Download the file", "Télécharger le fichier"],
  "send.then-import": [
    "On the other device, open the file with Import, on the home screen.",
    "Sur l’autre appareil, ouvrez le fichier avec Importer, à l’accueil.",
  ],
  "send.no-sheet": [
    "This browser has no share sheet here. Download the file, and open it on the other device with Import, on the home screen.",
    "Ce navigateur n’a pas de menu de partage ici. Téléchargez le fichier, puis ouvrez-le sur l’autre appareil avec Importer, à l’accueil.",
  ],
  "send.share-failed": [
    "The browser would not share this file. Download it instead.",
    "Le navigateur a refusé de partager ce fichier. Téléchargez-le plutôt.",
  ],
  "send.link": ["Link, with everything in it", "Lien, qui contient tout"],
  "send.copy": ["Copy the link", "Copier le lien"],
  "send.copied": ["Copied.", "Copié."],
  "send.no-clipboard": [
    "The clipboard is not available here. Select the link above.",
    "Le presse-papiers n’est pas disponible ici. Sélectionnez le lien ci-dessus.",
  ],
  "send.code": ["QR code of the link", "Code QR du lien"],
  "send.no-code": [
    "No QR code: it is too large for a camera to read.",
    "Pas de code QR : il serait trop dense pour un appareil photo.",
  ],
  "send.no-link": [
    "No link or QR code: it is too large for either.",
    "Ni lien ni code QR : le contenu est trop volumineux.",
  ],
  "send.this-machine": [
    "No QR code: the app is open at an address that only this computer can reach, and so is the link.",
    "Pas de code QR : l’application est ouverte à une adresse que seul cet ordinateur peut joindre, et le lien aussi.",
  ],
  "send.no-address": [
    "No link or QR code: this copy of the app is a file, with no address that another device could open.",
    "Ni lien ni code QR : cette copie de l’application est un fichier, sans adresse qu’un autre appareil puisse ouvrir.",
  ],
  "send.received": ["Sent to you", "Envoi reçu"],
  "send.ask": [
    "Open “{name}” on this device? It replaces nothing that you have.",
    "Ouvrir « {name} » sur cet appareil ? Rien de ce que vous avez ne sera remplacé.",
  ],
  "send.accept": ["Open it", "Ouvrir"],
  "send.decline": ["No, thank you", "Non, merci"],
  "send.nothing": [
    "Nothing is waiting. Open the link or the file again.",
    "Rien n’est en attente. Ouvrez de nouveau le lien ou le fichier.",
  ],
  "send.damaged": [
    "This link was cut short or changed on its way. Ask for it again, or for the file.",
    "Ce lien a été coupé ou modifié en route. Redemandez-le, ou demandez le fichier.",
  ],
  "send.oversize": [
    "This link holds more than a link may. Ask for the file instead.",
    "Ce lien dépasse la taille permise. Demandez plutôt le fichier.",
  ],
});
