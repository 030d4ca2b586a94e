name: Plotting Room
description: >-
  A glass table shows the tram lines in dots of light. It was built to show something much bigger, and the
  whole network fits under a saucer.
area: Meridian Station
map_symbol: "#"
color: "27"
exits:
  west: 1028
objects:
  - plotting_table
  - name: saucer
    aliases: [dots]
    description: Lift it, and one more line curves away from Platform One, off the table and round the sun.
    hidden: true
