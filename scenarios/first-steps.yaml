format: 1
kind: scenario
game: campaign
title: { en: First Steps, fr: Premiers pas }
briefing:
  en: |
    Start here: four troopers a side, three turns, one yard. You play the Recruits, and the computer plays the Instructors at the easy level.

    1. Start the game. On your turn each trooper who is standing gives you one order, and you may spend them all on the same one.

    2. Choose a trooper and move it toward the yard. An order is two short skills: move twice, or move and shoot.

    3. Stop against a low wall. Cover makes you harder to hit and to wound.

    4. An enemy who sees you act may react: that is an ARO. You get yours on their turn. Shoot back, or dodge.

    5. Read the odds before you roll. The star marks the best choice. On your own turn a rifle fires three dice against one, so that is the time to attack.

    6. Touch the console and operate it: 2 points, which are yours for good.

    7. Have more troopers standing in the yard than the enemy when turn 3 ends: 3 points. The score keeps itself, and any step can be undone.
  fr: |
    Commencez ici : quatre soldats par camp, trois tours, une cour. Vous jouez les Recrues, et l’ordinateur joue les Instructeurs, au niveau facile.

    1. Lancez la partie. À votre tour, chaque soldat debout vous donne un ordre, et vous pouvez tous les dépenser sur le même.

    2. Choisissez un soldat et avancez vers la cour. Un ordre, ce sont deux compétences courtes : deux mouvements, ou un mouvement et un tir.

    3. Arrêtez-vous contre un muret. À couvert, vous êtes plus difficile à toucher et à blesser.

    4. Un ennemi qui vous voit agir peut réagir : c’est un ORA. Vous aurez les vôtres pendant son tour. Ripostez, ou esquivez.

    5. Lisez les chances avant de lancer les dés. L’étoile marque le meilleur choix. À votre tour, un fusil tire trois dés contre un : c’est le moment d’attaquer.

    6. Touchez le pupitre et actionnez-le : 2 points, acquis pour de bon.

    7. Ayez plus de soldats debout dans la cour que l’ennemi à la fin du tour 3 : 3 points. Le score se tient tout seul, et chaque étape peut être annulée.
players:
  a: { en: Recruits, fr: Recrues }
  b: { en: Instructors, fr: Instructeurs }
turns: 3
deployment:
  a: { edge: south, depth: 10 }
  b: { edge: north, depth: 10 }
objectives:
  - { points: 2, use: Console, text: { en: Operate the console, fr: Actionner le pupitre } }
  - { points: 3, hold: Yard, text: { en: Hold the yard at the end, fr: Tenir la cour à la fin } }
  - {
      side: a,
      points: 1,
      destroy: b,
      count: 2,
      text: { en: Two Instructors are down, fr: Deux Instructeurs sont à terre },
    }
  - { side: b, points: 1, destroy: a, count: 2, text: { en: Two Recruits are down, fr: Deux Recrues sont à terre } }
rules:
  endsWithoutOrders: false

forces:
  a:
    - { name: Alpha, bs: 12, weapons: [rifle, pistol], traits: [lieutenant], at: [24, 54], facing: 270 }
    - { name: Bravo, bs: 12, weapons: [rifle, pistol], at: [20, 53], facing: 270 }
    - { name: Charlie, bs: 12, weapons: [rifle, pistol], at: [36, 54], facing: 270 }
    - { name: Delta, bs: 12, weapons: [rifle, pistol], at: [40, 53], facing: 270 }
  b:
    - { name: Whisky, bs: 12, weapons: [rifle, pistol], traits: [lieutenant], at: [36, 6], facing: 90 }
    - { name: Victor, bs: 12, weapons: [rifle, pistol], at: [40, 7], facing: 90 }
    - { name: Yankee, bs: 12, weapons: [rifle, pistol], at: [24, 6], facing: 90 }
    - { name: Zulu, bs: 12, weapons: [rifle, pistol], at: [20, 7], facing: 90 }

pieces:
  - { kind: console, name: { en: Console, fr: Pupitre }, at: [30, 30], size: 3 }

map:
  size: [60, 60]
  walls:
    # What each side starts behind, with a way through the middle
    - { line: [[16, 49], [27, 49]] }
    - { line: [[33, 49], [44, 49]] }
    - { line: [[16, 11], [27, 11]] }
    - { line: [[33, 11], [44, 11]] }
    # A screen before each way through
    - { line: [[26, 42], [34, 42]] }
    - { line: [[26, 18], [34, 18]] }
    # Cover in the yard, and on its flanks
    - { kind: low, line: [[19, 35], [27, 35]] }
    - { kind: low, line: [[33, 35], [41, 35]] }
    - { kind: low, line: [[19, 25], [27, 25]] }
    - { kind: low, line: [[33, 25], [41, 25]] }
    - { kind: low, line: [[5, 40], [13, 40]] }
    - { kind: low, line: [[47, 20], [55, 20]] }
  zones:
    - { name: { en: Yard, fr: Cour }, outline: [[18, 21], [42, 21], [42, 39], [18, 39]] }
