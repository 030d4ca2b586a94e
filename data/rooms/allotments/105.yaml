name: Bean Rows
description: Beans climb a forest of radio aerials. In a breeze the whole crop picks up a faint dance band.
area: The Allotments
map_symbol: ","
color: "6B"
exits:
  north: 108
  west: 109
objects:
  - id: hedge_gap_back
  - id: vegetable_patch
  - name: aerials
    description: >-
      Put an ear close. It is the same four tunes, and between them a voice apologising for the interruption
      to service.
    hidden: true
mobs:
  - gardener
