name: Evidence
description: >-
  Three lockers stand against the wall of a cold, clean room. Nothing in here has ever been needed for a
  trial.
area: The Pound
map_symbol: "#"
color: "C4"
exits:
  east: 1230
objects:
  - first_locker
  - second_locker
  - third_locker
  - name: wall
    aliases: [shelf]
    description: "A shelf holds the rest of the evidence: a spanner, a slipper and a jar marked SMELL."
    hidden: true
