name: Wax Kitchen
description: >-
  Scrapings sent up from the market are melted down in a copper and strained through a sock. It replaces about
  a fiftieth of the loss.
area: The Wings
map_symbol: "#"
color: "FB"
exits:
  west: 1504
objects:
  - wax_drift
  - name: copper
    aliases: [sock]
    description: Candle ends, crayons and a quantity of something from ears. People do want to help.
    hidden: true
