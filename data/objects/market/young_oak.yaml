name: young oak
description:
  - text: It has a rope of its own, and a Keeper who comes by tram to look at it.
    condition: {player_flag: oak_planted, value: green}
