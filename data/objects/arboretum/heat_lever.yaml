name: heat lever
description: Its two positions are marked WARM and COLD.
toggle:
  cases:
    - condition: {player_flag: cell_cold}
      action:
        message: The coils next door tick and glow. The cell is warm.
        set_player_flags: {cell_cold: false}
    - action:
        message: Frost creeps up the glass next door. The cell is cold.
        set_player_flags: {cell_cold: true}
