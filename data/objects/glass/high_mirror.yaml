name: high mirror
description: A long pole tilts it from the ground.
toggle:
  cases:
    - condition: {all_of: [{quest_stage: {second_sunrise: mirrors}}, {player_flag: mirrors_lit, value: 1}]}
      action:
        message: The high mirror catches the beam and sends it south, humming.
        set_player_flags: {mirrors_lit: 2}
    - condition: {quest_stage: {second_sunrise: mirrors}}
      action:
        message: >-
          There is no light on this mirror yet. It swings, knocks the beam off the others, and you must begin
          again.
        set_player_flags: {mirrors_lit: 0}
  blocked_message: It is chocked in place. The Precentor decides when it moves.
