name: Pump House
description: >-
  Six pumps stand in a row and one of them is going. A ladder leads up to the mains, where the young people
  of the village run laps.
area: The Cistern
map_symbol: "P"
color: "4A"
landmarks: [pipes]
exits:
  south: 208
  west: 205
  up: 228
objects:
  - name: pumps
    description: The working one is called Margaret. The other five are called Spares.
    hidden: true
mobs:
  - pumpman
