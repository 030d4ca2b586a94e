name: Bubble Field
description: >-
  Domes of glass as thin as an eggshell swell from the ground. Some have been moved into, and some have been
  fallen into.
area: The Glass
map_symbol: x
color: "E5"
pvp: true
exits:
  south: 1309
  east: 1311
objects:
  - sand_rock
  - sand_rock
  - name: domes
    aliases: [bubbles]
    description: >-
      The air in the unbroken ones is from before the Outage. It is sold by the sniff and smells of carpet.
    hidden: true
