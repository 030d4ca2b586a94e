name: The Observatory
description: >-
  A drum of a room, lagged with mattresses and nearly warm. One chair faces a loudspeaker, and the floor round
  it is worn into a dish.
area: Nightside
map_symbol: "h"
color: "99"
landmarks: [observatory]
exits:
  south: 623
  east: 621
objects:
  - id: receiver
  - name: mattresses
    aliases: [log]
    description: >-
      A log hangs from a nail. Every line for 212 years says NOTHING, in eleven successive handwritings.
    hidden: true
mobs:
  - listener
on_enter:
  - message: The loudspeaker has stopped hissing. It is playing a tune, on something like a xylophone.
    condition: &tuned {quest_stage: {listener: signal}, player_flag: dish_trimmed}
  - message: >-
      The tune stops. "Thank you for calling Interplanetary Breakdown," says a woman on Earth. "Your call is
      important to us."
    condition: *tuned
    delay: 5
  - message: There is a click. "You are number... two... in the queue." The Listener's pencil snaps.
    condition: *tuned
    delay: 5
  - message: Another click. "You are number... one... in the queue." The xylophone begins again.
    condition: *tuned
    delay: 7
    set_player_flags: {heard_earth: true}
