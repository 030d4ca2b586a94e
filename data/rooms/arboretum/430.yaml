name: Top of the Wire
description: >-
  A wire slants north to the gallery with a pram wheel on it. There is a mattress at the far end, and a dent
  beside the mattress.
area: The Arboretum
map_symbol: "^"
color: "4D"
exits:
  north: 425
  east: 429
objects:
  - id: pram_wheel
  - name: mattress
    aliases: [dent]
    description: The mattress is as good as new.
    hidden: true
