import { addWords } from "../catalogue.ts";

addWords({
  "campaign.leaderless": [
    "{Player}: the lieutenant has fallen, and most orders are lost.",
    "{Player} : le lieutenant est tombé, et la plupart des ordres sont perdus.",
  ],
  "campaign.withdraws": [
    "{Player} is in retreat: its troopers first make for the table's edge.",
    "{Player} bat en retraite : ses soldats courent d’abord vers le bord de la table.",
  ],
  "campaign.appoints": ["{Player} names a new lieutenant", "{Player} nomme un nouveau lieutenant"],
  "campaign.rallies": ["{Player} stops the retreat for this turn", "{Player} arrête la retraite pour ce tour"],
  "choice.appoint": ["Name {who} lieutenant", "Nommer {who} lieutenant"],
  "refusal.no-heir": [
    "Naming a lieutenant takes the loss of the last one, {orders} regular orders, and a trooper on its feet that is no remote.",
    "Pour nommer un lieutenant, il faut avoir perdu le précédent, {orders} ordres réguliers, et un soldat debout qui ne soit pas un DCD.",
  ],
  "refusal.no-rally": [
    "Stopping a retreat takes a lieutenant, and {orders} regular orders.",
    "Pour arrêter une retraite, il faut un lieutenant et {orders} ordres réguliers.",
  ],
  "setting.lossOfLieutenant": ["losing the lieutenant costs orders", "perdre le lieutenant coûte des ordres"],
  "setting.retreatWithdraws": ["a force in retreat makes for the edge", "un camp en retraite court vers le bord"],
  "setting.steadfastShareOrders": [
    "with no lieutenant, Religious Troops and Morats share their orders",
    "sans lieutenant, Troupes religieuses et Morats partagent leurs ordres",
  ],

  "campaign.ask-dogged": ["{Who} is Dogged, and has no wound left.", "{Who} est Tenace, et n’a plus de blessure."],
  "campaign.falls-unconscious": ["falls unconscious", "tombe inconscient"],
  "campaign.goes-on": ["goes on, then dies", "continue, puis meurt"],
  "campaign.dogged-dies": ["{Who} stops at last, and dies.", "{Who} s’arrête enfin, et meurt."],
  "status.dying": ["dies when it stops", "mourra en s’arrêtant"],

  "modifier.link-team": ["link team", "équipe liée"],
  "status.team": ["link team {n}", "équipe liée {n}"],
  "forces.team": ["link team (0: none)", "équipe liée (0 : aucune)"],
  "refusal.team-follows": [
    "{Who} follows its team's leader, and may only move or dodge.",
    "{Who} suit son chef d’équipe, et ne peut que bouger ou esquiver.",
  ],
  "refusal.team-size": ["A link team has at most {most} members.", "Une équipe liée compte au plus {most} membres."],
  "refusal.team-apart": ["{Who} is not with its team's leader.", "{Who} n’est pas avec son chef d’équipe."],
});
