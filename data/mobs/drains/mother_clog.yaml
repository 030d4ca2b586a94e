name: Mother Clog
aliases: [clog, fatberg]
description: >-
  Ninety tonnes of cooking fat, rag and escaped digester culture, filling the outfall from wall to wall. She
  has a pram in her, and a look of contentment.
color: "C4"
hitpoints: 110
attack: 30
strength: 30
defense: 20
science: 10
stats: {attack: 20, crush_defense: 50, stab_defense: 20, ranged_defense: 20}
attack_type: crush
speed: 5
max_hit: 5
attack_verbs: [slaps, slumps on, smears]
respawn_ticks: 100
death_message: >-
  Mother Clog splits down the middle. With a noise like the end of a bath, the Drains begin to drain.
always_drops: [{item: wax, quantity: 3}]
drops:
  - {table: boss_clog, quantity: 2}
boss:
  cover_message: Grease oozes round both sides of the sluice gate and squeezes you out.
  phases:
    - at_percent: 100
      specials:
        - warning: An arm of grease draws back with a paving stone in it.
          delay: 6
          damage: 5-9
          answer: {verb: duck}
          hit_message: The stone catches you, and so does the arm.
          avoid_message: The stone goes over your head and sticks in the wall.
        - warning: >-
            Mother Clog swells until she touches the roof. Quick: {command}hide{/} behind the sluice gate!
          delay: 6
          damage: 8-13
          answer: {hide: true}
          hit_message: She lets go, and a week of the market's washing-up goes over you.
          avoid_message: The wave breaks on the sluice gate and goes round.
    - at_percent: 60
      message: A piece the size of a sofa drops off Mother Clog, shakes itself and joins in.
      summon: fat_lump
      specials:
        - warning: The water starts to run towards her, taking the floor with it.
          delay: 6
          damage: 6-11
          answer: {verb: brace}
          hit_message: You are dragged in to the shoulder, and something in there bites.
          avoid_message: You hold on to a rung while everything else goes past.
        - warning: >-
            Mother Clog swells until she touches the roof. Quick: {command}hide{/} behind the sluice gate!
          delay: 6
          damage: 8-13
          answer: {hide: true}
          hit_message: She lets go, and a week of the market's washing-up goes over you.
          avoid_message: The wave breaks on the sluice gate and goes round.
    - at_percent: 25
      message: Her crust gives way. What is underneath is runnier, and a good deal quicker.
      speed: 4
      special_every: 3
      specials:
        - warning: >-
            Mother Clog swells until she touches the roof. Quick: {command}hide{/} behind the sluice gate!
          delay: 6
          damage: 8-13
          answer: {hide: true}
          hit_message: She lets go, and a week of the market's washing-up goes over you.
          avoid_message: The wave breaks on the sluice gate and goes round.
        - warning: An arm of grease draws back with a paving stone in it.
          delay: 6
          damage: 5-9
          answer: {verb: duck}
          hit_message: The stone catches you, and so does the arm.
          avoid_message: The stone goes over your head and sticks in the wall.
        - warning: The water starts to run towards her, taking the floor with it.
          delay: 6
          damage: 6-11
          answer: {verb: brace}
          hit_message: You are dragged in to the shoulder, and something in there bites.
          avoid_message: You hold on to a rung while everything else goes past.
