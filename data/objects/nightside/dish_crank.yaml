name: crank
description: A fine adjustment, with a handle made for mittens.
toggle:
  cases:
    - condition: {quest_stage: {listener: signal}}
      action:
        message: Sixty metres of aerial move by the width of a hair. A cry comes from the Observatory.
        set_player_flags: {dish_trimmed: true}
  blocked_message: The dish is pointing where it should, as far as anyone knows.
