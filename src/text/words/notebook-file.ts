import { addWords } from "../catalogue.ts";
import "./road.ts";
import "./yaml.ts";

addWords({
  "yaml.not-notebook": [
    "It is not a notebook: it has no “paragraphs”.",
    "Ce n’est pas un carnet : il n’a pas de « paragraphs ».",
  ],
  "yaml.holding": [
    "“{name}” is no score or stock of this sheet. Did you mean {nearest}? Items go under “find” and “lose”.",
    "« {name} » n’est ni un total ni une réserve de cette feuille. Vouliez-vous dire {nearest} ? Les objets vont sous « find » et « lose ».",
  ],
  "yaml.foe": [
    "“{value}” is not a foe. Write its two numbers as 8/14, after its name if it has one.",
    "« {value} » n’est pas un adversaire. Écrivez ses deux nombres ainsi : 8/14, après son nom s’il en a un.",
  ],
  "yaml.invalid": [
    "“{key}” is incomplete, or holds a name that is not allowed.",
    "« {key} » est incomplet, ou contient un nom interdit.",
  ],
  "yaml.sequels": ["sequels go at most {max} deep in a paragraph.", "un paragraphe emboîte au plus {max} suites."],
  "yaml.steps": ["a passage has at most {max} steps.", "un passage compte au plus {max} étapes."],
  "yaml.totals": [
    "“{key}” is not a total of the dice, such as 4 or 1-3.",
    "« {key} » n’est pas un total des dés, comme 4 ou 1-3.",
  ],
  "yaml.overlap": ["“{key}” has a total that is already given.", "« {key} » reprend un total déjà donné."],

  "also.yaml.paragraphs": ["paragraphs", "paragraphes"],
  "also.yaml.foes": ["foe", "adversaires"],
  "also.yaml.points": ["stamina,armour,armor", "endurance,blindage"],
  "also.yaml.skill": ["firepower", "habileté,puissance de feu"],
  "also.end.win": ["won,victory", "victoire,gagné"],
  "also.end.lose": ["lost,death,dead", "défaite,perdu,mort"],
  "also.trial.luck": ["luck", "chance"],
  "also.trial.skill": ["skill", "habileté"],
  "also.trial.opposed": ["opposed", "opposition"],
  "also.trial.race": ["race", "course"],

  "notebook.heading": ["Notebook: {name}", "Carnet : {name}"],
  "notebook.untitled": ["Notebook", "Carnet"],
  "notebook.contents": [
    "{paragraphs} {paragraphs|paragraph|paragraphs}, {fights} {fights|fight|fights}, from paragraph {start}",
    "{paragraphs} {paragraphs|paragraphe|paragraphes}, {fights} {fights|combat|combats}, à partir du paragraphe {start}",
  ],
  "notebook.list-wins": ["Winning endings", "Fins victorieuses"],
  "notebook.list-losses": ["Losing endings", "Fins perdantes"],
  "notebook.list-deaths": ["Attempts lost in", "Tentatives perdues en"],
  "notebook.list-unexplored": ["Unexplored", "Inexplorés"],
  "notebook.list-unreachable": ["No way leads to", "Aucun chemin ne mène à"],
  "notebook.list-neverFound": ["Needed but never found", "Exigés mais jamais trouvés"],
});
