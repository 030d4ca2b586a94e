name: low mirror
description: It turns on a millstone.
toggle:
  cases:
    - condition: {quest_stage: {second_sunrise: mirrors}}
      action:
        message: The low mirror takes the sun and throws it east, at a scaffold.
        set_player_flags: {mirrors_lit: 1}
  blocked_message: It is chocked in place. The Precentor decides when it moves.
