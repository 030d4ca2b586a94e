name: Service Corridor
description: Half the ceiling lights still work. Conduits sag from their brackets.
exits:
  west: 1
  north: 3
objects:
  # A local object: scenery that exists only in this room.
  - name: conduits
    description: Stripped of everything worth carrying, long ago.
    hidden: true
