# A base game of our own invention, written from docs/base-games.md.
# Pools of d10: a 7 or more is a success, a 10 rolls another die, and each 1 cancels a success.
format: 1
kind: pack
name: Ten-siders
baseGame:
  traits:
    firearms: { usual: 4, name: Firearms }
    brawl: 3
    athletics: 3
    wits: 3
    luck: 3
    nerve: 3
    stamina: 3
  scores:
    shoot: firearms
    melee: brawl
    throw: athletics
    defence: athletics
    instinct: wits
    destiny: luck
    courage: nerve
    firstAid: wits
  # More 1s than successes is a botch.
  attack: { dice: (score+bonus)d10ecs>=7f1, result: roll, fumble: roll<0 }
  defence: { aware: ceil((score+bonus)/3), unaware: 0 }
  margin: attack-defence
  # Armour soaks: a die a point, each 6 or more taking off a wound.
  damage: margin+weapon-(armour)d10cs>=6
  pain: floor(damage/2)+bonus
  test: { dice: (score+bonus)d10ecs>=7f1, result: roll-1, fumble: roll<0 }
  perFailure: 1
  initiative: 1d10+wits
  health:
    levels:
      - { name: hurt, from: stamina-1 }
      - { name: mauled, from: stamina+1, stuns: true }
      - { name: down, from: 2*stamina+1, out: true }
      - { name: dead, from: 3*stamina+1, dead: true }
  condition: -level-2*stunned
  stunTurns: 1
  care: { firstAid: 1, rest: ceil(stamina/2) }
