name: Old Ninety
description: >-
  Tunnelling Unit 90 is four metres across and most of that is teeth. It has worn out every part but the
  order. When it backs up, {command}sidestep{/}; when it tilts at the roof, {command}duck{/}.
inroom_description: >-
  {mob}Old Ninety{/} is grinding into the far wall, as it has since the Tuesday.
color: "C4"
hitpoints: 220
attack: 68
strength: 66
defense: 55
stats: {stab_defense: 50, slash_defense: 70, crush_defense: 15, ranged_defense: 50, science_defense: 20}
speed: 5
max_hit: 10
attack_verbs: [grinds, rams, gouges]
respawn_ticks: 100
death_message: >-
  Old Ninety's cutter runs down through every note there is, and stops. Small arms come out of its sides and
  begin the repairs.
always_drops: [processor]
drops:
  - {table: boss_ninety, weight: 1}
boss:
  cover_message: Old Ninety comes round the pillar the long way, through the rock.
  phases:
    - specials:
        - warning: >-
            Old Ninety backs up, beeping, and lines itself up on you. It cannot turn; {command}sidestep{/}!
          damage: 14-20
          answer: {verb: sidestep, hide: true}
          hit_message: Old Ninety goes over you and some way into the wall.
          avoid_message: Old Ninety thunders past and makes a new tunnel.
    - at_percent: 60
      message: Old Ninety sheds a ring of teeth. A borer comes running for them.
      summon: borer
      specials:
        - warning: >-
            Old Ninety tilts its cutter at the roof, and splinters begin to fly at head height;
            {command}duck{/}!
          damage: 10-16
          answer: {verb: duck, hide: true}
          hit_message: A sheet of metal shavings takes you in the face.
          avoid_message: The shavings go over you and stick in the pillar.
        - warning: Old Ninety backs up again, beeping faster; {command}sidestep{/}!
          damage: 16-22
          avoid_message: Old Ninety thunders past, close enough to read the part numbers.
          answer: {verb: sidestep, hide: true}
    - at_percent: 25
      message: A plate falls off. Old Ninety finds that it is behind schedule, and speeds up.
      speed: 4
      max_hit: 12
      special_every: 3
      specials:
        - warning: Old Ninety backs up without troubling to beep; {command}sidestep{/}!
          delay: 4
          damage: 18-26
          avoid_message: Old Ninety thunders past, dropping bolts.
          answer: {verb: sidestep, hide: true}
