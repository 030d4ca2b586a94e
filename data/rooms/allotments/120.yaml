name: Charcoal Clearing
description: >-
  Turf mounds leak smoke among the birches. The burner sleeps on a one-legged stool, so as to fall off if he
  dozes.
area: The Allotments
map_symbol: "T"
color: "FF"
exits:
  south: 121
  east: 119
objects:
  - id: birch_tree
  - id: birch_tree
  - id: campfire
  - name: stool
    description: The ground beside it has a deep, comfortable dent.
    hidden: true
  - name: mounds
    description: Five days to a burn. Potatoes have been pushed into the vents.
    hidden: true
