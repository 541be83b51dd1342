/** Two riflemen a side, in each other's sight. */
export const DUEL = `format: 1
kind: scenario
game: campaign
title: Duel
players: { a: Red, b: Blue }
turns: 2
map:
  size: [48, 24]
  walls:
    - { line: [[24, 0], [24, 4]] }
forces:
  a:
    - { name: Ann, at: [9, 9] }
    - { name: Al, at: [9, 17] }
  b:
    - { name: Bo, at: [39, 9], facing: 180 }
    - { name: Bea, at: [39, 17], facing: 180 }
`;
