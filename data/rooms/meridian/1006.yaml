name: Charging Hall
description: >-
  The trams' spare current comes out of a row of brass sockets here. People sit along a bench with their
  shirts up, plugged in and reading.
area: Meridian Station
map_symbol: T
color: "2D"
landmarks: [recharger]
exits:
  east: 1007
  west: 1003
objects:
  - charging_post
  - name: sockets
    aliases: [bench]
    description: A card says LIMIT TEN MINUTES. The man at the end has a cushion and a pot plant.
    hidden: true
