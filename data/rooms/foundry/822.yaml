name: Safety Stores
description: >-
  Masks, hard hats and aprons are shelved by what they keep out. A poster by the till shows a worker who did
  not shop here.
area: Foundry Row
map_symbol: "$"
color: "D6"
landmarks: [safety]
exits:
  south: 829
  west: 821
objects:
  - name: poster
    description: He is shown in six panels, and in the last two he is also shown in six pieces.
    hidden: true
mobs:
  - safety_officer
