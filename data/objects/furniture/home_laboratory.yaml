name: laboratory bench
description: Glassleaf worktops for gems, decks and stims, with a hole in the ceiling above the last.
color: "B4"
station_type: [gem_wheel, deck_bench, pharmacy_bench]
lends_tools: [chisel, mortar]
furniture:
  spot: desk
  craft:
    type: build
    level: 75
    xp: 470
    inputs: {glassleaf_plank: 4, lens: 1, glass_pane: 2}
    tools: [hammer, saw]
    ticks: 30
