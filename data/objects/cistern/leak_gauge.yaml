name: leak gauge
description: >-
  A notched plate under the crack, with a trickle going over it. Since last Noon the dam has lost 2 hands.
on_look: {set_player_flags: {read_leak_gauge: true}}
