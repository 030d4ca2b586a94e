name: Intake Tower
description: >-
  A concrete tower stands in the middle of the Cistern with pontoons tied to three sides. Its door is above
  head height, where the water used to be.
area: The Cistern
map_symbol: "O"
color: "4A"
exits:
  north: 222
  east: 220
  west: 223
objects:
  - id: hydrologist
  - name: door
    description: >-
      A brass plate reads HYDROLOGIST. A basket hangs from the handle on a string, with a note asking for
      tea.
    hidden: true
