name: spar crank
description: It steps the telescope along the wing, three spars at a time.
toggle:
  cases:
    - condition: {player_flag: scope_spar, value: 6}
      action:
        message: The dial clicks over to spar 9.
        set_player_flags: {scope_spar: 9}
    - condition: {player_flag: scope_spar, value: 9}
      action:
        message: The dial clicks over to spar 12.
        set_player_flags: {scope_spar: 12}
    - condition: {player_flag: scope_spar, value: 12}
      action:
        message: The dial clicks over to spar 3.
        set_player_flags: {scope_spar: 3}
    - action:
        message: The dial clicks over to spar 6.
        set_player_flags: {scope_spar: 6}
