name: duct crawler
description: A cleaning robot the size of a boot, missing two of its legs.
hitpoints: 3
respawn_ticks: 30
drops:
  - item: cable
