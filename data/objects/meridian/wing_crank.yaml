name: wing crank
description:
  - text: It swings the dome from one wing to the other. The pointer is at PORT.
    condition: {player_flag: scope_on_port}
  - text: It swings the dome from one wing to the other. The pointer is at STARBOARD.
toggle:
  cases:
    - condition: {player_flag: scope_on_port}
      action:
        message: The dome grinds round to STARBOARD.
        set_player_flags: {scope_on_port: false}
    - action:
        message: The dome grinds round to PORT.
        set_player_flags: {scope_on_port: true}
