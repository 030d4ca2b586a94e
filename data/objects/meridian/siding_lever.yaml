name: siding lever
description:
  - text: It turns a tram off into the thistles. It is forward.
    condition: {player_flag: siding_forward}
  - text: It turns a tram off into the thistles. It is back.
toggle:
  cases:
    - condition: {all_of: [{quest_stage: {the_four_twelve: levers}}, {player_flag: siding_forward}]}
      action:
        message: The siding lever thumps back.
        set_player_flags: {siding_forward: false}
    - condition: {quest_stage: {the_four_twelve: levers}}
      action:
        message: The siding lever comes forward.
        set_player_flags: {siding_forward: true}
  blocked_message: '"Hands off the frame!" calls the signaller, from upstairs.'
