name: bathroom bell
description: A china handle on a chain.
toggle:
  cases:
    - condition: {quest_stage: {the_refusal: bells}}
      action:
        message: Far upstairs, a bath starts to run. One flag goes up on the board.
        set_player_flags: {bells_rung: 1}
  blocked_message: It rings in an empty room.
