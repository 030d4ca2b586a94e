name: The Dish
description: >-
  An aerial sixty metres across points at a gap between two stars. It is full to the brim with snow.
area: Nightside
map_symbol: "!"
color: "99"
landmarks: [dish]
exits:
  north: 624
  south: 630
  east: 620
objects:
  - id: dish_crank
  - name: aerial
    aliases: [stars]
    description: >-
      The motors have kept it on the same faint dot for 212 years. The dot is blue, if you are told so.
    hidden: true
mobs:
  - dish_snow
  - dish_snow
hazard: cold
