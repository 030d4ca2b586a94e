name: Stores
description: Bare racks stand in rows. Something ticks along the floor behind them.
exits:
  south: 2
mobs:
  - crawler # mobs/crawler.yaml
spawns:
  - id: cable # items/cable.yaml
    quantity: 1
    respawn_ticks: 50
