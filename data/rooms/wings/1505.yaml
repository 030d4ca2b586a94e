name: Tool Crib
description: Every spanner has a string on it, and so does the bank clerk. Deposits are put in a net.
area: The Wings
map_symbol: B
color: "E2"
landmarks: [bank]
exits:
  east: 1504
objects:
  - bank_booth
  - name: strings
    aliases: [net]
    description: >-
      The one unfilled outline on the board is a 19 millimetre. It comes past the window on Thursdays.
    hidden: true
