name: Pinion Joint
description: >-
  The outer wing hinges on a pin as thick as a gasometer. Sunlight has been falling on the bare metal so long
  that it has started to grow a crust.
area: The Wings
map_symbol: "*"
color: "75"
hazard: vacuum
exits:
  north: 1516
  south: 1507
  west: 1521
objects:
  - wing_actuator
  - wing_actuator
  - name: pin
    aliases: [crust]
    description: It moves one degree a week, with a groan that comes up through the knees.
    hidden: true
