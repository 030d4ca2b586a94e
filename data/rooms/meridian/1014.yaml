name: Lost Dogs Office
description: >-
  The Pest Office has the room where strays were once kept for collection. The forms have been altered by
  crossing out one word.
area: Meridian Station
map_symbol: P
color: "83"
landmarks: [pest office]
exits:
  west: 1002
objects:
  - name: forms
    description: DESCRIPTION OF ANIMAL. WHERE LAST SEEN. HOW WOULD YOU LIKE IT BACK.
    hidden: true
mobs:
  - pest_officer
