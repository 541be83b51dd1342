import { addWords } from "../../catalogue.ts";

addWords({
  "tab.read": ["read", "lecture"],
  "tab.kit": ["kit", "sac"],

  "reading.fight": ["fight", "combat"],
  "reading.more": ["more", "autres"],
  "reading.folded": ["paragraph, scores and dice", "paragraphe, caractéristiques et dés"],
});
