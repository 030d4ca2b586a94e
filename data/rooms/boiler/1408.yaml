name: Turbine Hall
description: >-
  A rotor as long as a street turns over just fast enough not to sag. Its keepers walk up and down on top of
  it, staying in the same place.
area: The Boiler
map_symbol: x
color: "83"
multi_combat: true
exits:
  south: 1413
  west: 1405
objects:
  - name: rotor
    description: At this speed it runs the trams. The dial goes round eleven more times.
    hidden: true
mobs:
  - turbine_keeper
  - turbine_keeper
  - turbine_keeper
