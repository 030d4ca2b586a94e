name: Practice Yard
description: >-
  Crash dummies hang from a gantry, much patched. The sand underneath is raked every morning by whoever lost
  the day before.
area: Central Market
map_symbol: "x"
color: "A7"
landmarks: [yard]
exits:
  north: 9
  west: 19
objects:
  - name: dummies
    description: >-
      Each has a calm, moulded face and a target on its temple. They were built for worse than you.
    hidden: true
  - name: gantry
    description: >-
      Painted along the beam: WIELD IT FIRST. EAT BEFORE YOU NEED TO. RUNNING IS A TECHNIQUE.
    hidden: true
mobs:
  - yard_master
  - crash_dummy
  - crash_dummy
