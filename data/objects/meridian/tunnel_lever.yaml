name: tunnel lever
description:
  - text: It works the points inside the tunnel. It is forward.
    condition: {player_flag: tunnel_forward}
  - text: It works the points inside the tunnel. It is back.
toggle:
  cases:
    - condition: {all_of: [{quest_stage: {the_four_twelve: levers}}, {player_flag: crossover_forward}]}
      action:
        message: It will not move while the crossover lever is forward.
    - condition: {all_of: [{quest_stage: {the_four_twelve: levers}}, {player_flag: tunnel_forward}]}
      action:
        message: The tunnel lever thumps back.
        set_player_flags: {tunnel_forward: false}
    - condition: {quest_stage: {the_four_twelve: levers}}
      action:
        message: The tunnel lever comes forward.
        set_player_flags: {tunnel_forward: true}
  blocked_message: '"Hands off the frame!" calls the signaller, from upstairs.'
