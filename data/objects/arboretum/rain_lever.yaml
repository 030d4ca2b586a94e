name: rain lever
description: Its two positions are marked DRY and WET.
toggle:
  cases:
    - condition: {player_flag: cell_wet}
      action:
        message: The nozzles next door drip and stop. The cell is dry.
        set_player_flags: {cell_wet: false}
    - action:
        message: A fine, tireless drizzle sets in next door. The cell is wet.
        set_player_flags: {cell_wet: true}
