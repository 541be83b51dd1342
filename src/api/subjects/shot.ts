import { shotQuestion } from "../../questions/shot.ts";
import { ACCESSORY_IDS } from "../../rules/firearms/armoury.ts";
import { idOf } from "../../text/names.ts";
import { BASE_FLAGS, baseIn } from "./blast.ts";
import { numberIn } from "./flags.ts";
import type { Subject } from "./subject.ts";

function bystanderIn(text: string): { destiny: number; cover: boolean } {
  const destiny = text.replace(/[,+:\s]*(cover|couvert)$/i, "");
  return { destiny: numberIn("--bystander", destiny), cover: destiny !== text };
}

export const subject: Subject = {
  flags: [
    ["weapon", "arme", "ID"],
    ["mode", "mode", "ID"],
    ["ammo", "munition", "ID"],
    ["with", "avec", "ID,ID"],
    ["aim", "viser", "limb|vital|tiny"],
    ["skill", "competence", "N"],
    ["gm-bonus", "bonus-mj", "N"],
    ["condition", "etat", "N"],
    ["target-condition", "etat-cible", "N"],
    ["distance", "distance", "METRES"],
    ["on-vehicle", "sur-vehicule"],
    ["guidance", "guidage", "N"],
    ["instinct", "instinct", "N"],
    ["defence", "defense", "N"],
    ["destiny", "destin", "N"],
    ["armour", "armure", "N"],
    ["plating", "blindage", "N"],
    ["cover", "couvert"],
    ["shield", "bouclier"],
    ["bystander", "passant", "N[,cover]"],
    ["courage", "courage", "N"],
    ...BASE_FLAGS,
  ],
  flagsOf: { roll: [["results", "resultats", "3,0,1"]] },
  examples: [
    "--weapon assault-rifle --mode short-burst --skill 4 --armour 1",
    "--weapon sniper-rifle --mode aimed --with bipod,silencer --aim vital --distance 300",
    "--weapon submachine-gun --mode long-burst --bystander 3 --bystander 2,cover",
  ],
  question: (typed, _, tables) =>
    shotQuestion(
      {
        weapon: typed.requiredName("weapon"),
        mode: typed.name("mode"),
        ammo: typed.name("ammo"),
        with: typed.list("with").map((name) => idOf("accessory", ACCESSORY_IDS, name)),
        aim: typed.name("aim"),
        skill: typed.number("skill"),
        gmBonus: typed.number("gm-bonus"),
        distance: typed.number("distance"),
        onVehicle: typed.has("on-vehicle"),
        guidance: typed.number("guidance"),
        instinct: typed.number("instinct"),
        defence: typed.number("defence"),
        destiny: typed.number("destiny"),
        armour: typed.number("armour"),
        plating: typed.number("plating"),
        cover: typed.has("cover"),
        shield: typed.has("shield"),
        bystanders: typed.all("bystander").map(bystanderIn),
        courage: typed.number("courage"),
        condition: typed.number("condition"),
        targetCondition: typed.number("target-condition"),
        ...baseIn(typed),
      },
      typed.has("results"),
      tables,
    ),
};
