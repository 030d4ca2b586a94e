name: Allotment Gate
description: >-
  A bed frame on hinges keeps the goats in, in theory. Past it, plots run north and west in a patchwork of
  fences.
area: The Allotments
map_symbol: "+"
color: "6B"
exits:
  east: 16
  west: 102
objects:
  - name: frame
    aliases: [bed]
    description: The rules are wired to the springs. Rule 1 is SHUT THE GATE. Rules 2 to 40 concern marrows.
    hidden: true
