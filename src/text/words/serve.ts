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
    "Le port {port} vous est interdit. Choisissez-en un autre avec --port.",
  ],
});
