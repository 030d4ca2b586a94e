name: level gauge
description: A float on a chain works a pointer. FALL SINCE LAST NOON, it says, and points to 14 hands.
on_look: {set_player_flags: {read_level_gauge: true}}
