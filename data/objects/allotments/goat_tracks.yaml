name: tracks
aliases: [hoofprints]
hidden: true
description:
  - text: >-
      Small, neat and deeper than they should be. They go west to the hedge and turn north, towards the
      brambles.
    condition: {quest_active: lost_goat}
on_look: {set_player_flags: {goat_tracks_seen: true}}
