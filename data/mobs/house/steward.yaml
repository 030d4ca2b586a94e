name: the Steward
aliases: [steward]
description: >-
  A tall, narrow body in black enamel, with white gloves and no face to speak of. It would much rather not,
  and is extremely good at it.
color: "C4"
hitpoints: 420
attack: 110
strength: 100
defense: 90
science: 90
ranged: 100
stats: {attack: 110, defense: 70, crush_defense: -35}
attack_type: stab
speed: 4
max_hit: 19
attack_verbs: [reproves, corrects, attends to]
respawn_ticks: 200
condition: {player_flag: signed_as_contractor}
blocked_message: >-
  "I could not possibly raise a hand to a guest, nor let one hurt a hand on me." Contractors sign the book at
  the Tradesmen's Door, once the Steward has asked them to.
death_message: >-
  The Steward's body folds itself neatly in three. "Thank you," says the ceiling. "I believe that I have now
  done all I could."
always_drops: [{item: core, quantity: 3}]
drops:
  - {table: boss_steward, quantity: 2}
boss:
  cover_message: '"Excuse me." The Steward moves the piano.'
  phases:
    - at_percent: 100
      specials:
        - warning: The Steward steps back and begins a very low bow, with a blade along its spine.
          delay: 6
          damage: 22-32
          answer: {verb: bow}
          hit_message: You are left standing, and are corrected.
          avoid_message: You bow. Something passes through the place where your neck was.
        - warning: '"Will you take something?" The Steward lifts the cover from a tray, which is ticking.'
          delay: 6
          damage: 24-34
          answer: {verb: decline}
          hit_message: You are served.
          avoid_message: '"Very good." It replaces the cover, which jumps.'
    - at_percent: 70
      message: The Steward rings for a footman and starts dealing out the side plates, edge first.
      attack_type: ranged
      summon: footman
      specials:
        - warning: >-
            "I shall just see to the lights." Nine chandeliers start to unscrew. Get under the piano and
            {command}hide{/}!
          delay: 6
          damage: 28-40
          answer: {hide: true}
          hit_message: Four tonnes of crystal arrive.
          avoid_message: The piano takes it, with a chord.
        - warning: '"Will you take something?" The Steward lifts the cover from a tray, which is ticking.'
          delay: 6
          damage: 24-34
          answer: {verb: decline}
          hit_message: You are served.
          avoid_message: '"Very good." It replaces the cover, which jumps.'
    - at_percent: 40
      message: The Steward removes its gloves. There is nothing in them but light.
      attack_type: science
      max_hit: 21
      specials:
        - warning: >-
            "Your account." A lens opens and starts to add you up. Faraday Cage would stop it, and so would a
            complaint.
          delay: 6
          damage: 26-38
          answer: {verb: dispute, tech: protect_science}
          hit_message: It comes to a great deal.
          avoid_message: The total is referred to another department.
        - warning: >-
            "I shall just see to the lights." Nine chandeliers start to unscrew. Get under the piano and
            {command}hide{/}!
          delay: 6
          damage: 28-40
          answer: {hide: true}
          hit_message: Four tonnes of crystal arrive.
          avoid_message: The piano takes it, with a chord.
    - at_percent: 15
      message: '"I am afraid that we are about to close."'
      attack_type: slash
      speed: 3
      specials:
        - warning: The Steward steps back and begins a very low bow, with a blade along its spine.
          delay: 6
          damage: 22-32
          answer: {verb: bow}
          hit_message: You are left standing, and are corrected.
          avoid_message: You bow. Something passes through the place where your neck was.
        - warning: >-
            "Your account." A lens opens and starts to add you up. Faraday Cage would stop it, and so would a
            complaint.
          delay: 6
          damage: 26-38
          answer: {verb: dispute, tech: protect_science}
          hit_message: It comes to a great deal.
          avoid_message: The total is referred to another department.
        - warning: '"Will you take something?" The Steward lifts the cover from a tray, which is ticking.'
          delay: 6
          damage: 24-34
          answer: {verb: decline}
          hit_message: You are served.
          avoid_message: '"Very good." It replaces the cover, which jumps.'
        - warning: >-
            "I shall just see to the lights." Nine chandeliers start to unscrew. Get under the piano and
            {command}hide{/}!
          delay: 6
          damage: 28-40
          answer: {hide: true}
          hit_message: Four tonnes of crystal arrive.
          avoid_message: The piano takes it, with a chord.
