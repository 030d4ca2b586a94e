name: Trial Cell
description: >-
  A glass box the size of a lift holds one bed of black soil. Nozzles, lamps and coils point at it from every
  side, like an interview.
area: The Arboretum
map_symbol: ","
color: "1C"
exits:
  west: 414
objects:
  - id: trial_bed
  - name: nozzles
    aliases: [coils]
    description: The last setting anyone wrote down is EARTH, SURREY, A BANK HOLIDAY.
    hidden: true
on_enter:
  - message: Cold drizzle runs down your neck in the half dark. It goes on, and then it goes on.
    condition: &november
      quest_stage: {oak: november}
      all_of: [{player_flag: cell_cold}, {player_flag: cell_gloomy}, {player_flag: cell_wet}]
  - message: Under the soil there is a very small click, as of something that feels at home.
    condition: *november
    delay: 6
    set_player_flags: {acorn_wintered: true}
  - message: Warm rain falls through bright light. The soil steams.
    condition: &april
      quest_stage: {oak: april}
      all_of: [{player_flag: cell_cold, not: true}, {player_flag: cell_gloomy, not: true}, {player_flag: cell_wet}]
  - message: The cell's clock whirs through six weeks. A crumb of earth tips over.
    condition: *april
    delay: 4
  - message: A red thread stands up, and opens a leaf with no straight edge and no number on it.
    condition: *april
    delay: 5
    set_player_flags: {acorn_sprouted: true}
  - message: Nothing stirs in the bed. This is not the weather on the packet.
    condition:
      any_of:
        - quest_stage: {oak: november}
          any_of: [{player_flag: cell_cold, not: true}, {player_flag: cell_gloomy, not: true}, {player_flag: cell_wet, not: true}]
        - quest_stage: {oak: april}
          any_of: [{player_flag: cell_cold}, {player_flag: cell_gloomy}, {player_flag: cell_wet, not: true}]
