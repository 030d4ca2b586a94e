name: Blue Heading
description: >-
  Cobalt blooms pink and blue across the end of the tunnel. Miners leave crusts here for whatever knocks.
area: The Diggings
map_symbol: "*"
color: "1B"
exits:
  north: 312
  south: 333
objects:
  - id: cobalt_rock
  - id: cobalt_rock
  - id: cobalt_rock
  - name: crusts
    description: Gone every morning. The knocking is a pump, but the pump does not eat bread.
    hidden: true
on_enter:
  - message: Something knocks in the wall. Knock, knock, knock, knock.
    condition: {quest_active: knocker, all_of: [{quest_reached: {knocker: dig}, not: true}]}
    delay: 2
  - message: There is a pause, about long enough to change hands.
    condition: {quest_active: knocker, all_of: [{quest_reached: {knocker: dig}, not: true}]}
    delay: 4
  - message: Knock, knock, knock, knock, knock, knock, knock. Then, faintly, a cough.
    condition: {quest_active: knocker, all_of: [{quest_reached: {knocker: dig}, not: true}]}
    delay: 4
    set_player_flags: {heard_knocker: true}
