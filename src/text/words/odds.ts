import { addWords } from "../catalogue.ts";

addWords({
  "toll.falls": ["{Who}: down {falls:percent}", "{Who} : hors de combat {falls:percent}"],
  "toll.hurt": ["{Who}: harmed {hurt:percent}", "{Who} : dégâts {hurt:percent}"],
  "toll.both": [
    "{Who}: harmed {hurt:percent}, down {falls:percent}",
    "{Who} : dégâts {hurt:percent}, hors de combat {falls:percent}",
  ],
  "toll.mended": ["{Who}: better off {mended:percent}", "{Who} : amélioration {mended:percent}"],
  "toll.estimate": [
    "An estimate: each chance is right to within {margin:percent}, 19 times in 20.",
    "Estimation : chaque probabilité est juste à {margin:percent} près, 19 fois sur 20.",
  ],
  "toll.guessed": [
    "The figures take a usual trooper for what is secret: {who}.",
    "Les chiffres supposent un combattant ordinaire pour ce qui est secret : {who}.",
  ],
  "choice.order": ["{deeds}{source:aside}", "{deeds}{source:aside}"],
  "choice.to": ["{declaration}, to ({x:length}, {y:length})", "{declaration}, vers ({x:length} ; {y:length})"],
  "choice.no-aro": ["{Who}: no ARO", "{Who} : pas d’ORA"],
  "choice.start": ["begin the game, {player} first", "commencer la partie, {player} en premier"],
  "why.searches": ["It may turn a marker face up, at no risk.", "Cela peut révéler un marqueur, sans risque."],
  "why.trade": [
    "The best trade: on average, {foes} of theirs down for {others} among friends and bystanders.",
    "Le meilleur échange : en moyenne, {foes} hors de combat en face, pour {others} parmi les amis et les tiers.",
  ],
  "why.free": [
    "On average, {foes} of theirs down, and no friend or bystander.",
    "En moyenne, {foes} hors de combat en face, et aucun ami ni tiers.",
  ],
  "why.weakens": ["It weakens the other side most.", "C’est ce qui affaiblit le plus l’adversaire."],
  "why.safest": [
    "No choice gains more than it risks, and this one loses least: {others} down on average.",
    "Aucun choix ne gagne plus qu’il ne risque, et celui-ci perd le moins : {others} hors de combat en moyenne.",
  ],
});
