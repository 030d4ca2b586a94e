name: Moulting Chamber
description: >-
  Worn cutting teeth lie in heaps, each as long as an arm. Smaller borers nose among them, trying them on.
area: The Diggings
map_symbol: "x"
color: "83"
exits:
  south: 327
  east: 325
objects:
  - name: teeth
    description: Stamped with a part number and GUARANTEED 90 DAYS.
    hidden: true
mobs:
  - borer
  - borer
  - borer
