name: Dodgers' Arch
description: >-
  People who have never paid a fare live under this viaduct, on principle. They drop on to the tram from above
  and are proud of their ankles.
area: Meridian Station
map_symbol: x
color: "83"
exits:
  north: 1023
  south: 1021
  west: 1033
objects:
  - name: viaduct
    aliases: [arch]
    description: A tally of fares saved is painted up one pier. It would have bought the tram.
    hidden: true
mobs:
  - fare_dodger
  - fare_dodger
  - fare_dodger
