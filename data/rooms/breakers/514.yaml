name: Nose Cones
description: >-
  Cockpits have been sawn off and stood in rows like eggs. The instruments are the valuable part, and some of
  them scream PULL UP.
area: Breakers' Field
map_symbol: "%"
color: "89"
landmarks: [avionics]
exits:
  north: 515
  south: 513
  east: 508
  west: 520
objects:
  - id: cockpit_wreck
  - id: cockpit_wreck
  - id: cockpit_wreck
  - name: cockpits
    aliases: [instruments]
    description: A photograph is tucked behind nearly every altimeter. The breakers leave those.
    hidden: true
