format: 1
kind: scenario
game: firefight
title: { en: The Pump House, fr: La station de pompage }
briefing:
  en: >-
    It has not rained since March, and one pump still works. The dockers come from the west and the hill farmers
    from the east, each with the deeds to it. Whoever stands in the pump house at nightfall has the water; the two
    valves decide whose pipes it fills. A move takes the turn, so pick the moment to stop running and shoot.
  fr: >-
    Il n’a pas plu depuis mars, et une seule pompe marche encore. Les dockers arrivent par l’ouest et les fermiers
    par l’est, chacun avec son titre de propriété. Qui tient la station à la nuit tombée a l’eau ; les deux vannes
    décident des tuyaux qu’elle remplit. Se déplacer prend le tour : choisissez le moment de vous arrêter pour tirer.
players:
  a: { en: Dockers, fr: Dockers }
  b: { en: Farmers, fr: Fermiers }
rounds: 6
objectives:
  - { text: { en: Hold the pump house, fr: Tenir la station }, points: 3, hold: Pump house }
  - { text: { en: Hold the north valve, fr: Tenir la vanne nord }, points: 2, hold: North valve }
  - { text: { en: Hold the south valve, fr: Tenir la vanne sud }, points: 2, hold: South valve }
  - text: { en: Put the other side's leader out of action, fr: Mettre le chef adverse hors de combat }
    points: 2
    destroy: [Foreman, Bailiff]
    count: 1
# One side moves first, and the other last.
characters:
  - {
      name: { en: Foreman, fr: Contremaître },
      side: a,
      weapons: heavy-pistol,
      war: 4,
      armour: 1,
      grenades: 1,
      at: [3.5, 18.5],
    }
  - {
      name: { en: Bailiff, fr: Régisseur },
      side: b,
      weapons: heavy-pistol,
      war: 4,
      armour: 1,
      grenades: 1,
      at: [56.5, 17.5],
      facing: 180,
    }
  - {
      name: { en: Poacher, fr: Braconnier },
      side: b,
      weapons: submachine-gun,
      armour: 1,
      at: [56.5, 21.5],
      facing: 180,
    }
  - { name: { en: Smuggler, fr: Contrebandier }, side: a, weapons: submachine-gun, armour: 1, at: [3.5, 14.5] }
  - {
      name: Docker,
      side: a,
      group: Dockers,
      count: 3,
      weapons: { weapon: shotgun, capacity: 6 },
      armour: 1,
      at: [[2.5, 28.5], [2.5, 7.5], [1.5, 10.5]],
    }
  - {
      name: { en: Herder, fr: Berger },
      side: b,
      group: { en: Herders, fr: Bergers },
      count: 3,
      weapons: { weapon: shotgun, capacity: 6 },
      armour: 1,
      at: [[57.5, 7.5], [57.5, 28.5], [58.5, 25.5]],
      facing: 180,
    }
map:
  size: [60, 36]
  walls:
    # The pump house, with a doorway on each side.
    - { line: [[25, 15], [25, 13], [35, 13], [35, 19]] }
    - { line: [[35, 21], [35, 23], [25, 23], [25, 17]] }
    - { kind: low, line: [[30, 16], [30, 20]] }
    # Sheds.
    - { line: [[11, 4], [16, 4], [16, 12], [11, 12], [11, 4]] }
    - { line: [[49, 32], [44, 32], [44, 24], [49, 24], [49, 32]] }
    - { line: [[12, 23], [17, 23], [17, 31], [12, 31], [12, 23]] }
    - { line: [[48, 13], [43, 13], [43, 5], [48, 5], [48, 13]] }
    # Tanks, between the valves' two halves.
    - { line: [[29, 3], [31, 3], [31, 7], [29, 7], [29, 3]] }
    - { line: [[31, 33], [29, 33], [29, 29], [31, 29], [31, 33]] }
    - { kind: low, line: [[22, 2], [22, 8]] }
    - { kind: low, line: [[38, 34], [38, 28]] }
    - { kind: low, line: [[22, 27], [22, 33]] }
    - { kind: low, line: [[38, 9], [38, 3]] }
    - { kind: low, line: [[19, 15], [19, 20]] }
    - { kind: low, line: [[41, 21], [41, 16]] }
  zones:
    - { name: { en: Pump house, fr: Station }, kind: building, outline: [[25, 13], [35, 13], [35, 23], [25, 23]] }
    - { name: { en: North valve, fr: Vanne nord }, outline: [[26, 1], [34, 1], [34, 9], [26, 9]] }
    - { name: { en: South valve, fr: Vanne sud }, outline: [[26, 27], [34, 27], [34, 35], [26, 35]] }
    - { kind: building, outline: [[11, 4], [16, 4], [16, 12], [11, 12]] }
    - { kind: building, outline: [[49, 32], [44, 32], [44, 24], [49, 24]] }
    - { kind: building, outline: [[12, 23], [17, 23], [17, 31], [12, 31]] }
    - { kind: building, outline: [[48, 13], [43, 13], [43, 5], [48, 5]] }
