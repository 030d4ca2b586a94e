name: boardroom bell
description: A leather handle, bitten.
toggle:
  cases:
    - condition: {all_of: [{quest_stage: {the_refusal: bells}}, {player_flag: bells_rung, value: 1}]}
      action:
        message: Twelve chairs scrape overhead. A second flag goes up.
        set_player_flags: {bells_rung: 2}
    - condition: {quest_stage: {the_refusal: bells}}
      action:
        message: The bell jangles and all three flags drop back. That is not how her day went.
        set_player_flags: {bells_rung: 0}
  blocked_message: It rings in an empty room.
