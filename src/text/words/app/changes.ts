import { addWords } from "../../catalogue.ts";

addWords({
  "table.change": ["{what}: {from} → {to}", "{what} : {from} → {to}"],
  "table.secret-change": ["something that is secret from you", "quelque chose qui vous est caché"],
  "change.weapon": ["{Weapon}: capacity {capacity}, {fittings}", "{Weapon} : capacité {capacity}, {fittings}"],
  "change.weapons": ["weapons", "armes"],
  "change.living": ["living", "vivant"],
  "change.machine": ["machine", "machine"],
  "change.structure": ["structure", "structure"],
  "change.mov": ["MOV", "MOV"],
  "change.stun": ["loaded with Stun", "chargé en munitions étourdissantes"],
  "change.possessed": ["possessed by", "possédé par"],
  "change.engines": ["engines started in turn", "moteurs lancés au tour"],
  "change.engaged": ["in close combat with", "au corps à corps avec"],
  "change.line": ["length of the grapple line", "longueur du filin"],
  "change.players": ["players", "joueurs"],
  "change.objectives": ["objectives", "objectifs"],
  "change.objective": ["{text} {points:signed}{for:aside}", "{text} {points:signed}{for:aside}"],
  "change.regular": ["regular orders", "ordres réguliers"],
  "change.irregular": ["irregular orders", "ordres irréguliers"],
  "change.impetuous": ["impetuous orders", "ordres impétueux"],
  "change.lieutenant": ["the lieutenant's order", "l’ordre du lieutenant"],
});
