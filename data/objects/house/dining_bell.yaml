name: dining bell
description: A silver handle, shaped like a fish.
toggle:
  cases:
    - condition: {all_of: [{quest_stage: {the_refusal: bells}}, {player_flag: bells_rung, value: 2}]}
      action:
        message: A gong sounds, and the third flag goes up. "The pantry, if you would," says the ceiling.
        quest_stage: {the_refusal: pantry}
    - condition: {quest_stage: {the_refusal: bells}}
      action:
        message: The bell jangles and all three flags drop back. That is not how her day went.
        set_player_flags: {bells_rung: 0}
  blocked_message: It rings in an empty room.
