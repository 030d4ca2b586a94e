name: nail
description: Hand-cut, and no two the same length. Furniture eats them.
value: 1
stackable: true
craft:
  - type: smith
    level: 4
    xp: 13
    inputs: bronze_bar
    tools: hammer
    station: anvil
    ticks: 4
    quantity: 15
  - type: smith
    level: 12
    xp: 16
    inputs: iron_bar
    tools: hammer
    station: anvil
    ticks: 4
    quantity: 30
