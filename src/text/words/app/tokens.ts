import { addWords } from "../../catalogue.ts";

addWords({
  "token.wounds": ["{count} {count|wound|wounds}", "{count} {count|dégât|dégâts}"],
  "token.choose-picture": ["picture for the token", "image du pion"],
  "token.change-picture": ["change the picture", "changer l’image"],
  "token.remove-picture": ["remove the picture", "retirer l’image"],
  "token.unreadable": [
    "It is not a picture that this browser can read. Try a PNG, a JPEG or a WebP.",
    "Ce navigateur ne peut pas lire cette image. Essayez un PNG, un JPEG ou un WebP.",
  ],
});
