name: Print Room
description: >-
  Nozzles hang over a row of shallow baths, and a chute leads off towards the market fountain. The spoiled
  copies are meant to go in the bin.
area: The House
map_symbol: x
color: "83"
exits:
  west: 1629
objects:
  - name: bin
    aliases: [baths, nozzles]
    description: The lid has been pushed off from underneath.
    hidden: true
mobs:
  - misprint
  - misprint
