name: Snagged Tender
description: >-
  A supply boat hangs in the rigging by one leg. It was the last to call, and has been about to dock for some
  time.
area: The Wings
map_symbol: "%"
color: "89"
hazard: vacuum
exits:
  west: 1507
objects:
  - wing_spar
  - wing_actuator
  - name: boat
    aliases: [leg]
    description: A clipboard floats in the cabin. It only needs a signature.
    hidden: true
