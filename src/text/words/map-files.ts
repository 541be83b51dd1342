import { addWords } from "../catalogue.ts";
import "./journal.ts";

addWords({
  "uvtt.foreign": ["It is not a Universal VTT map.", "Ce n’est pas une carte Universal VTT."],
  "uvtt.broken": [
    "The map is cut short, or its JSON is broken. Export it again.",
    "La carte est tronquée, ou son JSON est invalide. Exportez-la de nouveau.",
  ],
  "uvtt.damaged": [
    "The map is damaged: “{where}” is missing or wrong.",
    "La carte est abîmée : « {where} » est absent ou incorrect.",
  ],
  "uvtt.picture": [
    "The map's picture is damaged, or is not a PNG, JPEG, WebP, GIF or AVIF.",
    "L’image de la carte est abîmée, ou n’est pas au format PNG, JPEG, WebP, GIF ou AVIF.",
  ],
  "uvtt.wide": [
    "The map is over the limit of {max} squares a side.",
    "La carte dépasse la limite de {max} cases de côté.",
  ],
  "uvtt.walls": [
    "The map is over the limit of {max} walls and doors.",
    "La carte dépasse la limite de {max} murs et portes.",
  ],
  "uvtt.heading": [
    "A Universal VTT map of {width} × {height} squares",
    "Une carte Universal VTT de {width} × {height} cases",
  ],
  "uvtt.wall-count": ["{count} {count|wall|walls}", "{count} {count|mur|murs}"],
  "uvtt.door-count": ["{count} {count|door|doors}", "{count} {count|porte|portes}"],
  "uvtt.window-count": ["{count} {count|window|windows}", "{count} {count|fenêtre|fenêtres}"],
  "uvtt.pictured": ["with a picture", "avec image"],
  "uvtt.bare": ["no picture", "sans image"],
});
