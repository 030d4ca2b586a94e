name: Long Pontoon
description: >-
  Oil drums lashed in pairs carry a walkway out over deep water. It dips at each step and takes a while to
  forgive you.
area: The Cistern
map_symbol: "="
color: "4A"
exits:
  east: 207
  west: 221
objects:
  - name: drums
    description: Each is tuned differently by its leak. Regulars can tell who is coming.
    hidden: true
