name: Fire Court
description: >-
  An open hearth where the Row lights its furnaces from a flame that has not been out since the Outage. Logs
  are stacked round it by kind.
area: Foundry Row
map_symbol: f
color: "D0"
landmarks: [campfire]
exits:
  north: 829
  west: 832
objects:
  - campfire
  - name: hearth
    aliases: [flame]
    description: >-
      It was started with volume one of the maintenance manual. The index is kept in a case, as a warning.
    hidden: true
