name: Study
description: An attic with a skylight. The House can be seen from the desk, and presumably the other way about.
area: Home
map_symbol: S
color: "B4"
exits:
  down: 1705
home:
  spots: [desk, seat]
  craft:
    type: build
    level: 50
    xp: 297
    inputs: {ironbark_plank: 6, glass_pane: 2, nails: 16}
    tools: [hammer, saw]
    ticks: 30
