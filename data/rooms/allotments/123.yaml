name: Show Ground
description: >-
  A marquee stands permanently ready for the annual show. The trestles are bare except for a set of scales,
  chained and sealed.
area: The Allotments
map_symbol: "+"
color: "6B"
exits:
  north: 124
  south: 114
  east: 122
objects:
  - name: scales
    description: Sealed after the year of the lead-filled marrow. The culprit's rosette is nailed underneath.
    hidden: true
