name: Kitchen
description: >-
  A lean-to with a flue hole and a stone floor that slopes to the door. The window sill is just wide enough
  for a pie.
area: Home
map_symbol: K
color: "B4"
exits:
  east: 1701
home:
  spots: [stove, table]
  craft:
    type: build
    level: 5
    xp: 70
    inputs: {pine_plank: 4, brick: 2, nails: 8}
    tools: [hammer, saw]
    ticks: 19
