name: Smokehouse
description: >-
  Split fish hang in tiers up the inside of a rocket stage. The stove at the bottom is free to anyone who
  brings their own supper.
area: The Cistern
map_symbol: "R"
color: "D1"
landmarks: [smokehouse]
exits:
  north: 206
  south: 209
objects:
  - id: smoker
  - id: range
  - name: stage
    aliases: [rocket]
    description: The top tiers are out of reach of the ladder. Those kippers are considered an investment.
    hidden: true
