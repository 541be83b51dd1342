import { addWords } from "../../catalogue.ts";
import "../map.ts";

addWords({
  "tab.map": ["map", "carte"],
  "editor.keys": [
    "Arrows move the cursor, N jumps to the next token, and Enter taps. R turns, Delete erases, + and − zoom.",
    "Les flèches déplacent le curseur, N saute au pion suivant, Entrée touche. R fait pivoter, Suppr efface, + et − zooment.",
  ],
  "editor.zoom-in": ["zoom in", "zoomer"],
  "editor.zoom-out": ["zoom out", "dézoomer"],
  "editor.fit": ["show the whole map", "voir toute la carte"],
});
