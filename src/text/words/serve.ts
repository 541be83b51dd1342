import { addWords } from "../catalogue.ts";

addWords({
  "field.port": ["the port", "le port"],
  "serve.ready": ["Mitraille is at {url} (Ctrl+C stops it)", "Mitraille vous attend sur {url} (Ctrl+C pour arrêter)"],
  "serve.busy": [
    "Port {port} is in use, perhaps by Mitraille itself. Open it in your browser, or choose another with --port; a browser keeps separate games for each port.",
    "Le port {port} est pris, peut-être par Mitraille. Ouvrez-le dans votre navigateur, ou choisissez-en un autre avec --port ; le navigateur garde des parties distinctes pour chaque port.",
  ],
  "serve.forbidden": [
    "You may not listen on port {port}. Choose another with --port.",
    "Vous n’avez pas le droit d’utiliser le port {port}. Choisissez-en un autre avec --port.",
  ],
  "serve.bad-address": [
    "--address takes the address of a whole site, with no path, such as https://table.example.org. “{given}” is not one.",
    "--address attend l’adresse d’un site entier, sans chemin, comme https://table.example.org. « {given} » n’en est pas une.",
  ],
  "serve.host": [
    "Share games from {host} and keep that link to yourself.",
    "Partagez vos parties depuis {host} et gardez ce lien pour vous.",
  ],
  "serve.seat": ["{table}, {name}: {link}", "{table}, {name} : {link}"],
  "serve.no-network": [
    "This machine is on no network, so no phone can reach it yet.",
    "Cette machine n’est sur aucun réseau : aucun téléphone ne peut encore la joindre.",
  ],
  "serve.locked": [
    "Another Mitraille (process {pid}) is using this folder. Stop it, or choose another folder with --data. If none is running, delete {path}.",
    "Une autre instance de Mitraille (processus {pid}) utilise ce dossier. Arrêtez-la, ou choisissez un autre dossier avec --data. Si aucune ne tourne, supprimez {path}.",
  ],
  "serve.no-folder": [
    "Tables cannot be kept in {folder}: {cause}",
    "Impossible de garder les tables dans {folder} : {cause}",
  ],
  "serve.damaged-table": [
    "{path} is damaged, or from a later version. It is left as it is, and its table stays closed.",
    "{path} est abîmé, ou vient d’une version plus récente. Il reste tel quel, et sa table n’est pas ouverte.",
  ],
  "serve.not-written": [
    "A command was refused because it could not be written: {cause}",
    "Une action a été refusée, faute d’avoir pu l’enregistrer : {cause}",
  ],
});
