name: Parasol Stall
description: A trader sells to those going out and buys from those coming back. It is often the same sword.
area: The Glass
map_symbol: "$"
color: "D6"
exits:
  south: 1301
objects:
  - name: parasols
    aliases: [stall]
    description: Tin, with a wooden handle. The handle is sold separately, and more often.
    hidden: true
mobs:
  - parasol_seller
