name: Digester
description: >-
  A domed tank gurgles behind a thick door, left ajar. The things that were put in it to eat waste have come
  on tremendously.
area: The Drains
environment: tunnel
map_symbol: x
color: "65"
exits:
  east: 923
objects:
  - name: door
    description: "The notice says CULTURE: DO NOT DISTURB."
    hidden: true
mobs:
  - digester_culture
  - digester_culture
