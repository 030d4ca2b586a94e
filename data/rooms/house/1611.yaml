name: Plate Safe
description: >-
  Silver stands on green baize, shelf over shelf. It has been polished until the tureens are as thin as
  leaves.
area: The House
map_symbol: "#"
color: "FF"
exits:
  west: 1610
objects:
  - family_vault
  - name: silver
    aliases: [tureens]
    description: The spoons went altogether about the year 150. Their places are still polished.
    hidden: true
