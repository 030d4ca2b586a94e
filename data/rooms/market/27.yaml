name: The Last Peach
description: >-
  A canteen with tables made of cable drums and a still behind the bar. Over the still, in a wire cage, sits
  one unopened tin.
area: Central Market
map_symbol: "c"
color: "D1"
exits:
  south: 9
  west: 17
objects:
  - name: tin
    aliases: [cage, peach]
    description: >-
      The last of the company's peaches. Whoever opens it has to buy everyone a drink, so it is safe for
      ever.
    hidden: true
  - name: still
    description: Made from a dialysis machine. Regulars say it comes to the same thing.
    hidden: true
mobs:
  - barkeep
