import { addWords } from "../catalogue.ts";

addWords({
  "skill.smoke": ["lay smoke", "poser un fumigène"],
  "skill.suppress": ["suppression fire", "tir de suppression"],
  "skill.observe": ["mark a target", "marquer une cible"],
  "skill.guided": ["guided fire", "tir guidé"],
  "skill.medikit": ["use a MediKit", "utiliser un MédiKit"],
  "skill.recover": ["heal itself", "se soigner"],
  "skill.place-repeater": ["place a repeater", "poser un répétiteur"],
  "skill.fire-repeater": ["fire a repeater", "tirer un répétiteur"],
  "profile.deployed-repeater": ["deployed repeater", "répétiteur posé"],
  "modifier.guided": ["guided shot", "tir guidé"],
  "status.marked": ["marked", "marqué[e]"],
  "status.revealed": ["found under {marker}", "découvert sous {marker}"],
  "status.suppressing": ["suppression fire", "tir de suppression"],
  "measure.smoke": ["through smoke", "à travers la fumée"],
  "measure.zeroV": ["through Zero-V smoke", "à travers la fumée Zéro-V"],
  "measure.suppressed": ["{who} in the corridor of {other}", "{who} dans le couloir que tient {other}"],

  "campaign.cloud": ["Smoke blocks sight until the turn ends.", "La fumée bouche la vue jusqu’à la fin du tour."],
  "campaign.zero-v-cloud": [
    "Zero-V smoke blocks sight, even for visors, until the turn ends.",
    "La fumée Zéro-V bouche la vue, même aux viseurs, jusqu’à la fin du tour.",
  ],
  "campaign.suppresses": [
    "{Who} holds a corridor of fire until its next turn.",
    "{Who} tient un couloir de tir jusqu’à son prochain tour.",
  ],
  "campaign.marked": ["Marked until the turn ends: {who}.", "Cible marquée jusqu’à la fin du tour : {who}."],
  "campaign.turned-away": ["{Who} turns the guided shot away.", "{Who} détourne le tir guidé."],

  "refusal.unmarked": ["No forward observer has marked {who}.", "Aucun observateur d’artillerie n’a marqué {who}."],
  "refusal.blind-smoke": [
    "{Who} needs a line of fire to answer with smoke.",
    "{Who} a besoin d’une ligne de vue pour répondre par un fumigène.",
  ],
  "refusal.place-too-far": [
    "{Who} cannot reach a place {range} cm away.",
    "{Who} ne peut pas atteindre un point situé à {range} cm.",
  ],
  "refusal.place-unseen": ["{Who} has no line of fire to that place.", "{Who} n’a pas de ligne de vue sur ce point."],

  "setting.guidedHacking": ["hacking a guided shot", "piratage d’un tir guidé"],
  "setting.corridorWidth": ["width of suppression fire, cm", "largeur du tir de suppression, en cm"],
  "setting.medikitModifier": ["PH modifier of a MediKit", "modificateur de PH du MédiKit"],
  "setting.failedKitKills": ["a failed MediKit or Regeneration kills", "un échec au MédiKit ou en Régénération tue"],
});
