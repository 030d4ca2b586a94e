name: Dose Office
description: >-
  The bank does business through a window a foot thick. Deposits are passed in with tongs and kept away from
  the other money.
area: The Boiler
map_symbol: B
color: "E2"
landmarks: [bank]
exits:
  west: 1402
objects:
  - bank_booth
  - name: window
    aliases: [tongs]
    description: The glass has turned the colour of tea. So has the clerk.
    hidden: true
