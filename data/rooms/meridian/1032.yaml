name: The Loop
description:
  - text: The tunnel meets a circle of track, empty and slowly cooling.
    condition: {quest_reached: {the_four_twelve: arrival}}
  - text: >-
      The tunnel meets a circle of track with no way off it that is presently set. A lit tram goes by at
      intervals, with the blinds down.
area: Meridian Station
map_symbol: x
color: "83"
exits:
  west: 1027
objects:
  - name: track
    aliases: [circle]
    description: The outer rail has been worn as thin as a knife.
    hidden: true
on_enter:
  - message: The rails begin to sing.
    condition: {quest_stage: {the_four_twelve: loop}}
  - message: >-
      A tram comes round the bend, polished and blazing with light. The board on the front says 4:12 HOUSE
      GATES.
    condition: {quest_stage: {the_four_twelve: loop}}
    delay: 3
  - message: >-
      On the back step a tin conductor looks at his watch, shakes it, and is carried away round the curve.
    condition: {quest_stage: {the_four_twelve: loop}}
    delay: 3
    set_player_flags: {saw_four_twelve: true}
