name: Hammer Hall
description: >-
  Twelve anvils stand in two rows, cut from one propeller shaft. The smiths talk in sign language, even at
  home.
area: Foundry Row
map_symbol: A
color: "F8"
landmarks: [anvil]
exits:
  north: 803
  west: 808
objects:
  - anvil
  - name: shaft
    description: Nobody can say why an asteroid had a propeller. The invoice survives, and was approved.
    hidden: true
