name: The Working Face
description: >-
  The tunnel ends in a cavern chewed out of solid metal. One pillar has been left standing, scored on every
  side.
area: The Diggings
map_symbol: "X"
color: "C4"
multi_combat: true
exits:
  north: 331
objects:
  - id: scored_pillar
  - id: face_speaker
  - name: cavern
    aliases: [metal]
    description: >-
      The order was to dig until told to stop. A speaker on the wall, which would have told it, hangs by one
      wire.
    hidden: true
mobs:
  - old_ninety
