name: Drone Roost
description: >-
  Cutting drones hang by their feet from a crane jib. They were told to break up anything that has stopped
  moving.
area: Breakers' Field
map_symbol: "x"
color: "89"
exits:
  south: 520
  east: 515
objects:
  - id: survey_probe
  - name: jib
    aliases: [crane]
    description: They have left the crane alone because it sways.
    hidden: true
mobs:
  - cutting_drone
  - cutting_drone
  - cutting_drone
