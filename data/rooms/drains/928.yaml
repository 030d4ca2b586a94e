name: Lock School
description: >-
  Forty doors stand in frames with nothing behind them. Practice strongboxes are bolted to a bench, in order
  of spite.
area: The Drains
environment: tunnel
map_symbol: "#"
color: "61"
exits:
  north: 927
objects:
  - practice_lock
  - practice_lock
  - name: doors
    description: The last has never been opened. It is not locked; it pulls.
    hidden: true
