name: study desk
description: A desk with a gem wheel at one end and a deck mat at the other.
color: "B4"
station_type: [gem_wheel, deck_bench]
lends_tools: chisel
furniture:
  spot: desk
  craft:
    type: build
    level: 50
    xp: 168
    inputs: {ironbark_plank: 3, lens: 1, nails: 6}
    tools: [hammer, saw]
    ticks: 17
