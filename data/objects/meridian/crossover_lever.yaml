name: crossover lever
description:
  - text: It takes a tram across to Platform Two. It is forward.
    condition: {player_flag: crossover_forward}
  - text: It takes a tram across to Platform Two. It is back.
toggle:
  cases:
    - condition:
        all_of: [{quest_stage: {the_four_twelve: levers}}, {player_flag: siding_forward, not: true}]
      action:
        message: It will not move while the siding lever is back.
    - condition: {all_of: [{quest_stage: {the_four_twelve: levers}}, {player_flag: crossover_forward}]}
      action:
        message: The crossover lever thumps back.
        set_player_flags: {crossover_forward: false}
    - condition: {quest_stage: {the_four_twelve: levers}}
      action:
        message: The crossover lever comes forward.
        set_player_flags: {crossover_forward: true}
  blocked_message: '"Hands off the frame!" calls the signaller, from upstairs.'
