name: Physic Garden
description: >-
  Herbs grow in the compartments of a giant cutlery tray from the old works canteen. The air is sharp with
  ductmint.
area: The Allotments
map_symbol: ","
color: "71"
exits:
  south: 103
  west: 107
objects:
  - id: herb_patch
  - name: tray
    description: Ductmint in FORKS, sootwort in KNIVES. SPOONS has a lid on it and a drawing of a skull.
    hidden: true
