name: light lever
description: Its two positions are marked BRIGHT and GLOOMY.
toggle:
  cases:
    - condition: {player_flag: cell_gloomy}
      action:
        message: The lamps next door come up. The cell is bright.
        set_player_flags: {cell_gloomy: false}
    - action:
        message: The lamps next door sink to the colour of dishwater. The cell is gloomy.
        set_player_flags: {cell_gloomy: true}
