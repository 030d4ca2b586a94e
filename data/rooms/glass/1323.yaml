name: Great Mirror
description: >-
  The dish of a radio telescope has been silvered with sweet wrappers. Anyone in front of it sees only sun,
  from edge to edge.
area: The Glass
map_symbol: m
color: "DC"
pvp: true
exits:
  south: 1328
  west: 1322
objects:
  - great_mirror
  - name: wrappers
    description: Forty thousand of them. The Choir has very few teeth.
    hidden: true
