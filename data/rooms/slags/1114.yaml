name: Skinning Shed
description: >-
  Hides are pegged on frames in a lean-to, and a hatch in the back wall takes deposits for the bank. Flies
  queue for both.
area: The Slags
map_symbol: "$"
color: "D6"
exits:
  west: 1113
objects:
  - bank_booth
  - tanning_vat
  - name: frames
    aliases: [flies]
    description: The biggest frame is empty, and labelled NEXT TIME.
    hidden: true
mobs:
  - skinner
