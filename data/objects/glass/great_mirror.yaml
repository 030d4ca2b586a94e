name: great mirror
description: It is balanced so finely that a shoulder will move it.
toggle:
  cases:
    - condition: {all_of: [{quest_stage: {second_sunrise: mirrors}}, {player_flag: mirrors_lit, value: 2}]}
      action:
        message: >-
          The dish fills with fire and pours it into the chapel. Somebody small bumps into you, and leaves a
          note in your hand.
        quest_stage: {second_sunrise: linnet}
    - condition: {quest_stage: {second_sunrise: mirrors}}
      action:
        message: >-
          There is no light on this mirror yet. It swings, knocks the beam off the others, and you must begin
          again.
        set_player_flags: {mirrors_lit: 0}
  blocked_message: It is chocked in place. The Precentor decides when it moves.
