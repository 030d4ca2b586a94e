name: dials
description:
  - text: Cold, gloomy and wet.
    condition: {all_of: [{player_flag: cell_cold}, {player_flag: cell_gloomy}, {player_flag: cell_wet}]}
  - text: Cold, gloomy and dry.
    condition: {all_of: [{player_flag: cell_cold}, {player_flag: cell_gloomy}]}
  - text: Cold, bright and wet.
    condition: {all_of: [{player_flag: cell_cold}, {player_flag: cell_wet}]}
  - text: Warm, gloomy and wet.
    condition: {all_of: [{player_flag: cell_gloomy}, {player_flag: cell_wet}]}
  - text: Cold, bright and dry.
    condition: {player_flag: cell_cold}
  - text: Warm, gloomy and dry.
    condition: {player_flag: cell_gloomy}
  - text: Warm, bright and wet.
    condition: {player_flag: cell_wet}
  - text: Warm, bright and dry.
