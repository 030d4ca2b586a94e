name: the Stoker
aliases: [stoker]
description: >-
  Six metres of boilerplate in the shape of a man with a bad back. He was told to keep the charge in until it
  was called for, by someone who outranks you.
color: "C4"
hitpoints: 300
attack: 90
strength: 90
defense: 75
science: 55
stats: {attack: 90, defense: 60, stab_defense: -35}
attack_type: crush
speed: 5
max_hit: 17
attack_verbs: [shovels, backhands, stamps on]
respawn_ticks: 150
death_message: The Stoker leans on his shovel, looks at the clock and knocks off.
always_drops: [{item: core, quantity: 2}]
drops:
  - {table: boss_stoker, quantity: 2}
boss:
  cover_message: The shovel comes down behind the bunker and scoops you out.
  phases:
    - at_percent: 100
      specials:
        - warning: The Stoker's shovel goes back until it touches the far wall.
          delay: 6
          damage: 18-28
          answer: {verb: duck}
          hit_message: You are picked up with the next load and thrown at the door.
          avoid_message: The shovel goes over with a sound like a tram.
        - warning: The Stoker takes hold of the firebox door. Get behind the bunker and {command}hide{/}!
          delay: 6
          damage: 24-36
          answer: {hide: true}
          hit_message: The door opens. For a moment you can see your own bones.
          avoid_message: White light goes by on both sides and leaves the bunker smoking.
    - at_percent: 65
      message: The Stoker bangs on a pipe for his mate, steps back and starts throwing clinker.
      attack_type: ranged
      summon: fireman
      specials:
        - warning: The Stoker takes hold of the firebox door. Get behind the bunker and {command}hide{/}!
          delay: 6
          damage: 24-36
          answer: {hide: true}
          hit_message: The door opens. For a moment you can see your own bones.
          avoid_message: White light goes by on both sides and leaves the bunker smoking.
        - warning: The Stoker begins to whistle, higher and higher. There is a valve on his hip.
          delay: 6
          damage: 20-30
          answer: {verb: vent}
          hit_message: He blows off at every seam.
          avoid_message: You knock the valve open, and he sags in a cloud of steam.
    - at_percent: 30
      message: The Stoker opens his own chest and shovels that instead. His plates turn white.
      attack_type: science
      speed: 4
      max_hit: 19
      special_every: 3
      specials:
        - warning: The Stoker begins to whistle, higher and higher. There is a valve on his hip.
          delay: 6
          damage: 20-30
          answer: {verb: vent}
          hit_message: He blows off at every seam.
          avoid_message: You knock the valve open, and he sags in a cloud of steam.
        - warning: The Stoker's shovel goes back until it touches the far wall.
          delay: 6
          damage: 18-28
          answer: {verb: duck}
          hit_message: You are picked up with the next load and thrown at the door.
          avoid_message: The shovel goes over with a sound like a tram.
        - warning: The Stoker takes hold of the firebox door. Get behind the bunker and {command}hide{/}!
          delay: 6
          damage: 24-36
          answer: {hide: true}
          hit_message: The door opens. For a moment you can see your own bones.
          avoid_message: White light goes by on both sides and leaves the bunker smoking.
