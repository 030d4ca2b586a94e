name: chewed collar
description:
  - text: >-
      Bitten through from the inside, which takes planning. A curl of white bark is caught in the buckle,
      printed with a bar code.
    condition: {quest_active: lost_goat}
on_look: {set_player_flags: {goat_collar_seen: true}}
