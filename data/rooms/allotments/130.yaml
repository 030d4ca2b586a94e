name: Hedge End
description: >-
  The last fence ends at a hedge of wire and hawthorn. To the west, the ribs of the Arboretum rise over
  trees much too large.
area: The Allotments
map_symbol: "+"
color: "6B"
exits:
  north: 129
  east: 112
  west: 401
objects:
  - name: hedge
    description: Laid properly, by someone who treated the barbed wire as one more kind of branch.
    hidden: true
