format: 1
kind: scenario
game: firefight
title: { en: The Witness, fr: Le témoin }
briefing:
  en: >-
    The van has died two streets short of the courthouse, and the hearing opens in minutes. The marshals must walk
    their witness across the market to its steps. The gang only has to stop one unarmed person, and a stallholder who
    would not leave is in everyone's way.
  fr: >-
    Le fourgon a rendu l’âme à deux rues du tribunal, et l’audience s’ouvre dans quelques minutes. L’escorte doit
    conduire son témoin à travers le marché, jusqu’au perron. Le gang n’a qu’une personne sans arme à arrêter, et un
    marchand qui n’a pas voulu partir gêne tout le monde.
players:
  a: { en: Marshals, fr: Escorte }
  b: { en: Gang, fr: Gang }
rounds: 10
objectives:
  - text: { en: Bring the witness to the courthouse steps, fr: Conduire le témoin au perron du tribunal }
    points: 4
    side: a
    escort: Witness
    to: Steps
  - text: { en: Keep the witness from the steps, fr: Empêcher le témoin d’atteindre le perron }
    points: 4
    side: b
    escort: Witness
    to: Steps
    denied: true
  - { text: { en: Put the boss out of action, fr: Mettre le caïd hors de combat }, points: 1, side: a, destroy: Boss }
  - { text: { en: Silence the witness, fr: Faire taire le témoin }, points: 2, side: b, destroy: Witness }
characters:
  - {
      name: { en: Sergeant, fr: Sergent },
      side: a,
      weapons: submachine-gun,
      war: 4,
      armour: 2,
      courage: 4,
      at: [6.5, 14.5],
    }
  - { name: { en: Boss, fr: Caïd }, side: b, weapons: submachine-gun, war: 4, armour: 1, at: [57.5, 9.5], facing: 180 }
  - {
      name: { en: Marshal, fr: Gendarme },
      side: a,
      group: { en: Marshals, fr: Gendarmes },
      count: 2,
      weapons: heavy-pistol,
      armour: 2,
      at: [[5.5, 18.5], [6.5, 21.5]],
    }
  - {
      name: { en: Thug, fr: Truand },
      side: b,
      group: { en: Thugs, fr: Truands },
      count: 3,
      weapons: heavy-pistol,
      at: [[47.5, 4.5], [48.5, 31.5], [57.5, 27.5]],
      facing: 180,
    }
  - { name: { en: Witness, fr: Témoin }, side: a, armour: 1, gymnastics: 2, at: [3.5, 16.5] }
  - { name: { en: Lookout, fr: Guetteur }, side: b, weapons: shotgun, at: [36.5, 2.5], facing: 180 }
  - { name: { en: Stallholder, fr: Marchand }, side: none, at: [32.5, 20.5] }
map:
  size: [64, 36]
  walls:
    # The van.
    - { line: [[8, 13], [10, 13], [10, 19], [8, 19], [8, 13]] }
    # Houses.
    - { line: [[14, 0], [14, 9], [24, 9], [24, 0]] }
    - { line: [[13, 36], [13, 26], [22, 26], [22, 36]] }
    - { line: [[39, 0], [39, 8], [45, 8], [45, 0]] }
    - { line: [[38, 36], [38, 28], [46, 28], [46, 36]] }
    # A kiosk, the fountain and a lorry.
    - { line: [[20, 16], [23, 16], [23, 21], [20, 21], [20, 16]] }
    - { line: [[39, 14], [42, 14], [42, 20], [39, 20], [39, 14]] }
    - { line: [[50, 19], [53, 19], [53, 25], [50, 25], [50, 19]] }
    # Stalls.
    - { kind: low, line: [[28, 10], [28, 15]] }
    - { kind: low, line: [[31, 18], [31, 23]] }
    - { kind: low, line: [[27, 26], [33, 26]] }
    - { kind: low, line: [[33, 7], [37, 7]] }
    - { kind: low, line: [[47, 10], [47, 15]] }
    - { kind: low, line: [[55, 7], [55, 12]] }
  zones:
    - { name: { en: Steps, fr: Perron }, outline: [[58, 13], [64, 13], [64, 23], [58, 23]] }
    - { kind: building, outline: [[14, 0], [14, 9], [24, 9], [24, 0]] }
    - { kind: building, outline: [[13, 36], [13, 26], [22, 26], [22, 36]] }
    - { kind: building, outline: [[39, 0], [39, 8], [45, 8], [45, 0]] }
    - { kind: building, outline: [[38, 36], [38, 28], [46, 28], [46, 36]] }
