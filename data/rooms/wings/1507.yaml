name: Starboard Tip
description: >-
  The wing ends in a red lamp, eleven kilometres from anything. Wreckage that has been drifting round the rock
  for centuries fetches up against it.
area: The Wings
map_symbol: "%"
color: "89"
hazard: vacuum
exits:
  north: 1522
  east: 1509
objects:
  - wing_spar
  - wing_spar
  - name: lamp
    description: It is there to warn other traffic, and has had a restful life.
    hidden: true
