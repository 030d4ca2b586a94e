name: The Clinic
description: >-
  A waiting room with nobody to wait for, since dying is quicker. The doctor treats those who would rather
  keep the body they have.
area: The Terraces
map_symbol: "#"
color: "FC"
exits:
  north: 720
  east: 713
objects:
  - id: pharmacy_bench
  - name: room
    aliases: [magazines]
    description: The magazines have been copied out by hand as they wore away, crosswords half done.
    hidden: true
mobs:
  - doctor
