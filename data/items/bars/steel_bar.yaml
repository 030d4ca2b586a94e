name: steel bar
description: It rings when dropped. Apprentices drop it more than they need to.
value: 49
color: "FA"
craft:
  - type: smelt
    level: 20
    xp: 24
    inputs: [iron_ore, carbon_ore]
    station: furnace
    ticks: 5
  - type: smelt
    level: 20
    xp: 24
    inputs: {iron_ore: 1, charcoal: 2}
    station: furnace
    ticks: 5
