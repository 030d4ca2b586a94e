name: Sparking Shed
description: >-
  A tin shed built round an old-world machine that nobody could move. Hair stands on end here, and the nails
  in the walls hum.
area: Central Market
map_symbol: "&"
color: "33"
landmarks: [rig]
exits:
  north: 22
  east: 24
objects:
  - id: spark_rig
  - name: nails
    description: Each has a bead of blue light on its head. The pickers dry their socks on them.
    hidden: true
  - name: shed
    description: >-
      Instructions are scratched by the door: bring scrap from the corner, IDENTIFY it, and do not lick the
      result.
    hidden: true
