name: Air Pocket
description: >-
  A cracked duct lets a thread of clean air into a bend of the tunnel. The gang eats its lunch here, in turns,
  facing the crack.
area: The Drains
environment: tunnel
map_symbol: "+"
color: "65"
exits:
  north: 923
  east: 922
objects:
  - dosing_tank
  - name: duct
    aliases: [crack]
    description: It smells of pine. It must come from the Windbreak.
    hidden: true
