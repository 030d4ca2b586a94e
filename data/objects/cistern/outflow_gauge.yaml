name: outflow gauge
description: >-
  You move an eel. The dial under it gives the draw for all taps and ditches since last Noon as 3 hands.
on_look: {set_player_flags: {read_outflow_gauge: true}}
