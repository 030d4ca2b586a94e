name: roller
hidden: true
description:
  - text: >-
      You scrape the soil off. The belt under it runs all the way to the Long Beds, and has been trying to
      start for 212 years, one twitch forward and one back. Beside it is a brake.
    condition: {quest_reached: {boundary: cause}}
on_look: {set_player_flags: {found_conveyor_brake: true}}
