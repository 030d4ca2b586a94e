name: Inspection Walk
description: A railed gangway runs past a row of dials. A clipboard hangs at the end on a string.
area: The Drains
environment: tunnel
map_symbol: "+"
color: "65"
exits:
  north: 914
  west: 901
objects:
  - name: clipboard
    description: >-
      The last proper entry says ALL NORMAL. It has been initialled by every passer-by since, as a charm.
    hidden: true
  - name: dials
    description: FLOW, LEVEL and one simply marked CONCERN.
    hidden: true
