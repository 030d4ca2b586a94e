name: Wrights' Rest
description: >-
  A wall of small brass plates, each with a name. These are the ones who fell from the Wings too far out for
  the Steward to fetch.
area: Foundry Row
map_symbol: "+"
color: "AD"
exits:
  east: 830
  west: 813
objects:
  - name: plates
    aliases: [wall]
    description: There are sixty-one. The last has been screwed up blank, and polished anyway.
    hidden: true
